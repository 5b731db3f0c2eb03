//! A quiz: its questions as lines of text, and what an answer does.

use ganzenspel_core::{Board, Face, Question, Quiz};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Values};

use super::cards::on_one_line;
use super::plain::build;
use super::{action, pile};
use crate::known::Named;
use crate::site::form::Typed;
use crate::words::Language;

const RIGHT: [&str; 2] = ["right", "right-by"];
const WRONG: [&str; 2] = ["wrong", "wrong-by"];
/// Parts a question from its answer where there is no tab, which cannot be typed in a page.
const BAR: char = '|';
/// A line is left out if its columns are called so.
const HEADINGS: [[&str; 2]; 4] = [
    ["question", "answer"],
    ["questions", "answers"],
    ["vraag", "antwoord"],
    ["vragen", "antwoorden"],
];

pub(super) fn values(board: &Board, name: &str) -> Values {
    let mut values = Values::default();
    if let Some(quiz) = board.quiz(name) {
        let lines: Vec<String> = quiz.questions.iter().map(line_of).collect();
        values.set("name", name).set("knows", quiz.knows).set("questions", lines.join("\n"));
        action::set(&mut values, RIGHT, &quiz.right);
        action::set(&mut values, WRONG, &quiz.wrong);
    }
    values
}

pub(super) fn fields(form: Form<'_>, named: Named<'_>) -> Markup {
    let say = named.language;
    html! {
        (form.text("name", say.quiz_name()))
        (form.text("questions", say.questions()).lines(12).hint(say.questions_hint(BAR)))
        @for ([does, by], label) in [(RIGHT, say.after_a_right_answer()), (WRONG, say.after_a_wrong_answer())] {
            div.action { (form.text(does, label).one_of(action::menu(named))) (form.number(by, say.number())) }
        }
        (form.number("knows", say.percentage_right()).hint(say.percentage_hint()))
    }
}

/// A quiz that no square uses is taken away with its last question.
pub(super) fn read(typed: Typed<'_>, board: &Board, list: &str) -> Result<Board, FormError> {
    let (name, mut changed) = pile::renamed(typed, board, list)?;
    let questions = questions(typed.get("questions"), typed.say)
        .map_err(|why| FormError::at("questions", why))?;
    if !questions.is_empty() || pile::squares_of(board, list).next().is_some() {
        let quiz = Quiz::new(action::read(typed, RIGHT, board)?, questions);
        let quiz =
            quiz.wrong(action::read(typed, WRONG, board)?).knows(typed.number("knows", 0..=100)?);
        changed = changed.quiz(name, quiz);
    }
    build(changed, typed.say, |_| "questions".into())
}

pub(super) fn first_quiz(say: Language) -> Quiz {
    Quiz::new(Face::Walk(2), [Question::new(say.first_question()).answer("4")])
}

fn line_of(question: &Question) -> String {
    let [ask, answer] = [&question.ask, question.answer.as_deref().unwrap_or("")].map(on_one_line);
    match (ask.contains(BAR) || answer.contains(BAR), answer.is_empty()) {
        (true, _) => format!("{ask}\t{answer}"),
        (false, true) => ask,
        (false, false) => format!("{ask} {BAR} {answer}"),
    }
}

/// Fails with what is wrong.
fn questions(text: &str, say: Language) -> Result<Vec<Question>, String> {
    let mut questions = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let mut cells = line.split(if line.contains('\t') { '\t' } else { BAR }).map(str::trim);
        let [ask, answer] = [cells.next(), cells.next()].map(Option::unwrap_or_default);
        if ask.is_empty() || cells.any(|cell| !cell.is_empty()) {
            return Err(say.line_has_other_columns(number));
        }
        if [ask, answer].iter().any(|cell| cell.chars().count() > Board::MAX_TEXT) {
            return Err(say.line_is_too_long(number, Board::MAX_TEXT));
        }
        let is_heading =
            HEADINGS.iter().any(|heading| *heading == [ask, answer].map(str::to_lowercase));
        if !is_heading {
            let question = Question::new(ask);
            questions.push(if answer.is_empty() { question } else { question.answer(answer) });
        }
    }
    Ok(questions)
}
