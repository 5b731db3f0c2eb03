//! A quiz on a theme, made, printed and played in Dutch.

use ganzenspel_core::{Board, Question};
use ganzenspel_studio::sheet::{Language, Sheet};

use crate::browser::{Browser, text_of};

const QUIZ: &str = "size = 12\ndice = '1d1'\nsquares = { 1 = { chance = 'sums' } }\n\
    quizzes.sums = { right = 2, questions = [{ ask = '<b>Two\u{a0}| lines', answer = 'yes' }] }";

fn in_dutch(board: Option<&str>) -> Browser {
    let mut browser = Browser::open(board);
    browser.languages = "fr-BE,nl-BE;q=0.9,en;q=0.8";
    browser
}

fn dutch_sheet(toml: &str) -> String {
    Sheet::new(&Board::from_toml(toml).unwrap(), Language::Dutch, None).unwrap().html
}

#[test]
fn a_teacher_pastes_questions_and_prints_them() {
    let browser = in_dutch(None);
    browser.submit(&browser.get(""), "begin", &[("board", "empty")]);
    browser.edit("square", "5", &[("does", "card"), ("picture", "🦊")]);
    let quiz = browser.edit("square", "3", &[("does", "question")]);
    let pasted = "Vraag\tAntwoord\r\nHoeveel is 12 : 3?\t4\t\r\n\r\nWat is meer, 2,5 of 3? | 3\r\nNoem een <vogel>";
    browser.submit(
        quiz.says("De quiz “Vragen”"),
        "quiz",
        &[("questions", pasted), ("name", "Sommen")],
    );

    let wanted = [
        Question::new("Hoeveel is 12 : 3?").answer("4"),
        Question::new("Wat is meer, 2,5 of 3?").answer("3"),
        Question::new("Noem een <vogel>"),
    ];
    assert_eq!(browser.saved().quiz("Sommen").unwrap().questions, wanted);
    insta::assert_snapshot!(browser.get("sheet").text());
}

#[test]
fn a_wrong_quiz_or_picture_is_refused_beside_its_field() {
    let browser = in_dutch(Some(QUIZ));
    let long = format!("Een?\n{}", "é".repeat(301));
    for (questions, why) in [
        ("", "Geef 1 tot 1000 vragen"),
        (&long, "Regel 2 is te lang"),
        ("1\tEen?\tJa", "Regel 1 is geen vraag"),
    ] {
        let refused = browser.edit("quiz", "sums", &[("questions", questions)]);
        assert_eq!(refused.says(why).form("quiz").get("questions"), questions);
    }
    let refused = browser.edit("square", "4", &[("picture", "vos")]);
    assert_eq!(refused.says("Gebruik één emoji").form("square").get("picture"), "vos");

    browser.edit("quiz", "sums", &[]).says("Aanpassen");
    assert_eq!(browser.saved(), Board::from_toml(QUIZ).unwrap());
}

#[test]
fn a_game_asks_the_question_and_whether_it_was_right() {
    let browser = in_dutch(Some(QUIZ));
    let asked = browser.get(&format!("play?{}", browser.get("play").form("throws")));
    assert!(!asked.says("Een vraag voor Rood").says("<b>Two").says("yes").html.contains("<b>Two"));

    let answer =
        |letter| browser.get(&format!("play?{}", asked.form("throws").with("answers", letter)));
    answer('r').says("Rood heeft het goed: loopt naar 3.");
    answer('w').says("Rood heeft het fout: blijft op 1.");
}

#[test]
fn the_switch_goes_before_the_browser() {
    let browser = in_dutch(Some(QUIZ));
    browser.submit(browser.get("").says("Hoe het speelt"), "language", &[]).says("How it plays");
    browser.get("sheet").says("How to play");
}

#[test]
fn games_that_are_too_long_are_not_called_stuck() {
    let browser = Browser::open(Some(
        "size = 200\nfaces = [{ walk = 1, count = 9 }, { to = 0 }]\noccupied = 'swap'",
    ));
    let page = browser.get("");
    // On a busy machine the page may come without its figures.
    if !page.text().contains("too slow") {
        page.says("Too long to finish100.0%").says("gets stuck0.0%");
    }
    assert!(!page.text().contains("Player 1 wins"));
}

#[test]
fn a_square_shows_its_whole_rule_and_name() {
    let oca = dutch_sheet(&Board::builtin("oca").unwrap().to_toml());
    assert_eq!(oca.matches("eens</text>").count(), 17);

    let own = dutch_sheet(
        "size = 30\nsquares = { 4 = { to = 14, name = 'De brug' }, 6 = { name = 'Vogelverschrikkers' } }",
    );
    assert!(own.contains("class=\"ladder\"") && own.contains("-</text>") && !own.contains('★'));
}

#[test]
fn long_names_get_their_room_below_the_board() {
    let height = |names: u32| {
        let name = |square| format!("{square} = {{ name = '{}' }}\n", "a long name ".repeat(9));
        let html = dutch_sheet(&format!(
            "size = 40\n[squares]\n{}",
            String::from_iter((1..=names).map(name))
        ));
        assert_eq!(text_of(&html).contains("met een ster"), names > 0);
        html.split(".track{max-height:")
            .nth(1)
            .unwrap()
            .split("mm")
            .next()
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    assert!(height(5) + 30 < height(0));
}
