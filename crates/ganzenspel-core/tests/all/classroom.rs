//! Quizzes, pictures, and the figures that a teacher plans a lesson by.

use std::ops::ControlFlow::Continue;

use ganzenspel_core::{
    AnalyseOptions, Board, Cup, Figures, Forecast, Game, SimulateOptions, Throw, TuneOptions,
};

const QUIZ: &str = r#"
    size = 12
    dice = "1d3"
    studio = { players = 2, seconds = 7.5 }
    chances.weather = [{ walk = 3, text = "Wind in de rug, ga 3 vooruit!", picture = "🌬️" }, -2]
    squares = { 2 = { chance = "sums" }, 5 = { is = "goose", picture = "🦊" }, 7 = { picture = "🇳🇱" } }
    [quizzes.sums]
    right = 2
    wrong = { skip = 1 }
    questions = [{ ask = "Hoeveel is 12 : 3?", answer = "4" }, { ask = "Noem een \"vogel\"" }]
"#;

fn quiz(knows: u32) -> Board {
    Board::from_toml(&format!("{QUIZ}knows = {knows}")).unwrap()
}

#[test]
fn a_quiz_has_the_odds_of_its_two_cards() {
    let lists = [(75, "2, 2, 2, { skip = 1 }"), (0, "{ skip = 1 }"), (100, "2")];
    for (knows, cards) in lists {
        let track = QUIZ.split("[quizzes").next().unwrap();
        let plain = Board::from_toml(&format!("{track}chances.sums = [{cards}]")).unwrap();
        let [found, wanted] = [quiz(knows), plain].map(|board| board.analyse(2).unwrap());
        assert!((found.win[0] - wanted.win[0]).abs() < 1e-9, "{knows}");

        let sample = quiz(knows).simulate(2, 20_000, 1).unwrap();
        let off = sample.mean_throws.unwrap() - wanted.mean_throws.unwrap();
        assert!(off.abs() < 4.0 * sample.mean_throws_std_error.unwrap(), "{knows}");
    }
}

#[test]
fn either_answer_can_be_given_whatever_its_chance() {
    for (knows, answer, to) in
        [(0, "right", 4), (0, "wrong", 2), (100, "right", 4), (100, "wrong", 2)]
    {
        let mut game = Game::new(&quiz(knows), ["An"]).unwrap();
        game.play(Throw::new([2]).unwrap()).unwrap();
        assert_eq!(game.play(game.throw_named("An", answer).unwrap()).unwrap().to, to);
    }
}

#[test]
fn questions_and_pictures_outlive_both_formats() {
    let board = quiz(70);
    assert_eq!(Board::from_toml(&board.to_toml()).unwrap(), board);
    assert_eq!(Board::from_json(&serde_json::to_string(&board).unwrap()).unwrap(), board);
    assert_eq!(board.to_builder().build().unwrap(), board);
    insta::assert_snapshot!(board.to_toml());
}

#[test]
fn a_picture_is_one_emoji() {
    for emoji in ["🦊", "🌬️", "🌬", "🇳🇱", "👩‍👩‍👧", "👍🏽", "1️⃣", "⭐"]
    {
        assert!(Board::is_picture(emoji), "{emoji}");
    }
    for text in ["", "fox", "x", "1", "é", "🇳", "⭐⚽", "🦊 ", "<"] {
        assert!(!Board::is_picture(text), "{text}");
    }
}

#[test]
fn a_wrong_quiz_is_refused() {
    let long = "é".repeat(301);
    let wrong = [
        format!("{QUIZ}knows = 101"),
        QUIZ.replace("right = 2", "right = { to = 12 }"),
        QUIZ.replace("right = 2", "right = { walk = 2, count = 3 }"),
        QUIZ.replace("chances.weather", "chances.sums"),
        QUIZ.replace("Hoeveel", &long),
        QUIZ.replace("Wind", &long),
        QUIZ.replace('🦊', "fox"),
        QUIZ.replace("players = 2", "players = 0"),
        format!("{}questions = []", QUIZ.split("questions").next().unwrap()),
    ];
    insta::assert_snapshot!(
        wrong.map(|toml| format!("{}\n", Board::from_toml(&toml).unwrap_err())).concat()
    );
}

#[test]
fn skipped_turns_take_no_time() {
    let board = Board::builtin("ganzenbord").unwrap();
    let odds = Forecast::Exact(board.analyse(2).unwrap());
    let figures = Figures::new("ganzenbord", &board, &odds, 0).timed(Some(10.0));
    assert!(figures.to_string().contains("39.24 turns (4.8 minutes)"), "{figures}");
}

/// A lane counts throws in 16 bits.
#[test]
fn the_throws_of_a_very_long_game_are_all_counted() {
    let board = Board::from_toml("size = 8\nfaces = [{ walk = 0, count = 999 }, 1]").unwrap();
    let options = SimulateOptions::new().games(20).max_turns(1_000_000);
    let sample = board.simulate_with(64, &options, |_| Continue(())).unwrap();
    assert!(sample.mean_turns.unwrap() > f64::from(u16::MAX));
    assert_eq!(sample.mean_throws, sample.mean_turns);
}

#[test]
fn games_that_are_cut_off_give_no_estimate() {
    let board = Board::builtin("chutes-and-ladders").unwrap();
    let options = SimulateOptions::new().games(1000).max_turns(40).lengths(true);
    let sample = Forecast::Sample(board.simulate_with(2, &options, |_| Continue(())).unwrap());
    insta::assert_snapshot!(Figures::new("Chutes", &board, &sample, 0));
}

#[test]
fn nobody_starts_where_no_move_ends() {
    let can_start = |rules: &str, square| {
        let squares = "squares = { 0 = { to = 4 }, 3 = { to = 9 }, 5 = 'goose', 9 = { to = 15 } }";
        let board = Board::from_toml(&format!("size = 20\n{rules}\n{squares}")).unwrap();
        board
            .analyse_with(1, &AnalyseOptions::new().starting_from([square]), |_| Continue(()))
            .is_ok()
    };
    assert_eq!([0, 3, 5, 9].map(|square| can_start("", square)), [true, false, false, true]);
    assert!(!can_start("jumps = 'chain'", 9));
    assert_eq!(
        [3, 5].map(|to| can_start(&format!("faces = [1, 2, {{ to = {to} }}]"), to)),
        [false, true]
    );
}

#[test]
fn a_player_who_joins_another_in_a_trap_frees_nobody() {
    let told = |rules: &str| {
        let board =
            Board::from_toml(&format!("size = 12\n{rules}\nsquares = {{ 2 = 'trap' }}")).unwrap();
        let mut game = Game::new(&board, ["Jan", "An"]).unwrap();
        for _ in 0..2 {
            game.play(Throw::new([2]).unwrap()).unwrap();
        }
        game.stories().last().unwrap().to_string()
    };
    assert!(told("").ends_with("joins Jan, so either may get out."));
    assert!(told("traps = 'swap'").ends_with("frees Jan."));
}

#[test]
fn a_tuning_can_aim_at_throws_and_keeps_the_slowest_games_short() {
    let toml = "size = 30\novershoot = 'finish'\n\
                squares = { 3 = { to = 10 }, 6 = { skip = 3, picture = '🐌' }, 13 = { to = 5 }, 17 = { skip = 4 }, 26 = { to = 16 } }";
    let options = TuneOptions::throws(24.0).steps(100_000_000);
    let tuned = Board::from_toml(toml).unwrap().tune_with(3, &options, |_| Continue(())).unwrap();
    assert!((tuned.after.mean_throws().unwrap() / 24.0 - 1.0).abs() <= 0.03);
    assert!(tuned.after.lengths().unwrap().p95 as f64 <= 2.0 * tuned.after.mean_turns().unwrap());

    let (snail, _) = tuned.board.square_pictures().next().unwrap();
    assert_eq!(tuned.board.effect(snail), Some(ganzenspel_core::Effect::Skip(3)));
}

#[test]
fn a_saved_cup_goes_on_with_the_same_throws() {
    let dice = "3d100".parse().unwrap();
    let mut cup = Cup::new(5);
    cup.throw(dice);
    let mut saved: Cup = serde_json::from_str(&serde_json::to_string(&cup).unwrap()).unwrap();
    assert_eq!(saved.throw(dice), cup.throw(dice));
}
