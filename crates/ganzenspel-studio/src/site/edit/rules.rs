//! The rules that hold on every square.

use ganzenspel_core::{
    Again, Board, BoardError, Jumps, Occupied, Overshoot, Penalty, Streak, Traps,
};
use maud::{Markup, html};
use spellen_text::listed;
use spellen_web::Fields;
use spellen_web::form::{Form, FormError, Values};

use super::plain::build;
use super::throws;
use crate::site::form::number;

/// A rule's field, its question, and each of its answers.
struct Choice<T: 'static> {
    field: &'static str,
    question: &'static str,
    answers: &'static [(T, &'static str)],
}

const PAST_THE_FINISH: Choice<Overshoot> = Choice {
    field: "past",
    question: "If you would pass the finish",
    answers: &[
        (Overshoot::Finish, "you stop on it, and win"),
        (Overshoot::Stay, "you stay where you are"),
        (Overshoot::Bounce, "you walk the rest backwards"),
    ],
};
const ON_ANOTHER: Choice<Occupied> = Choice {
    field: "meet",
    question: "If you land on another player",
    answers: &[
        (Occupied::Share, "you both stay there"),
        (Occupied::Return, "you go back to where you were"),
        (Occupied::Swap, "they go to where you were"),
        (Occupied::Home, "they go back to the beginning"),
    ],
};
const IN_A_TRAP: Choice<Traps> = Choice {
    field: "rescue",
    question: "If you land on a trapped player",
    answers: &[(Traps::Share, "you can both move"), (Traps::Swap, "you take their place")],
};
const ON_A_JUMP: Choice<Jumps> = Choice {
    field: "onward",
    question: "If a jump ends on another jump",
    answers: &[(Jumps::Once, "you stay there"), (Jumps::Chain, "you take that one too")],
};
const TOO_MANY: Choice<Option<Penalty>> = Choice {
    field: "penalty",
    question: "After too many of those in a row",
    answers: &[
        (None, "nothing happens"),
        (Some(Penalty::Pass), "your turn is over"),
        (Some(Penalty::Home), "you go back to the beginning"),
    ],
};

impl<T: Copy + PartialEq> Choice<T> {
    fn set(&self, values: &mut Values, rule: T) {
        values.set(self.field, self.answers.iter().position(|&(it, _)| it == rule).unwrap_or(0));
    }

    fn field(&self, form: Form<'_>) -> Markup {
        let options = self.answers.iter().map(|&(_, answer)| answer).enumerate();
        html! { (form.text(self.field, self.question).one_of(options)) }
    }

    fn read(&self, typed: &Fields) -> Result<T, FormError> {
        Ok(self.answers[number(typed, self.field, 0..=self.answers.len() - 1)?].0)
    }
}

pub(super) fn values(board: &Board) -> Values {
    let mut values = Values::default();
    PAST_THE_FINISH.set(&mut values, board.overshoot());
    ON_ANOTHER.set(&mut values, board.occupied());
    IN_A_TRAP.set(&mut values, board.traps());
    ON_A_JUMP.set(&mut values, board.jumps());
    TOO_MANY.set(&mut values, board.streak().map(|streak| streak.then));
    throws::set(&mut values, "extra", board, extra_throws(board));
    values.set("row", board.streak().map_or(3, |streak| streak.throws));
    values.tick("alike", *board.again() == Again::Doubles).tick("first", true);
    values
}

pub(super) fn fields(form: Form<'_>, board: &Board) -> Markup {
    let first_throws =
        listed(board.openings().map(|(throw, to)| format!("{throw} leads to {to}")), 6);
    html! {
        (PAST_THE_FINISH.field(form)) (ON_ANOTHER.field(form)) (IN_A_TRAP.field(form)) (ON_A_JUMP.field(form))
        (throws::fields(form, "extra", board, "You get another turn after"))
        @if board.dice().count() > 1 { (form.checkbox("alike", "Or in place of that: when all dice show the same")) }
        (TOO_MANY.field(form))
        (form.number("row", "How many are too many"))
        @if !first_throws.is_empty() { (form.checkbox("first", format!("Special first throws: {first_throws}"))) }
    }
}

pub(super) fn read(typed: &Fields, board: &Board) -> Result<Board, FormError> {
    let sums = throws::read(typed, "extra", board, extra_throws(board))?;
    if typed.has("alike") && !sums.is_empty() {
        return Err(FormError::at(
            "extra",
            "Choose either these numbers, or dice that show the same.",
        ));
    }
    let streak = match TOO_MANY.read(typed)? {
        Some(penalty) => Some(Streak::new(number(typed, "row", 2..=10)?, penalty)),
        None => None,
    };

    let changed = board
        .to_builder()
        .overshoot(PAST_THE_FINISH.read(typed)?)
        .occupied(ON_ANOTHER.read(typed)?)
        .traps(IN_A_TRAP.read(typed)?)
        .jumps(ON_A_JUMP.read(typed)?)
        .again(if typed.has("alike") { Again::Doubles } else { Again::Sums(sums) })
        .streak(streak);
    build(if typed.has("first") { changed } else { changed.no_openings() }, |error| {
        if matches!(error, BoardError::JumpRing { .. }) { ON_A_JUMP.field } else { "extra" }.into()
    })
}

fn extra_throws(board: &Board) -> &[u32] {
    if let Again::Sums(sums) = board.again() { sums } else { &[] }
}
