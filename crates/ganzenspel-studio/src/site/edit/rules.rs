//! The rules that hold on every square.

use ganzenspel_core::{
    Again, Board, BoardError, Jumps, Occupied, Overshoot, Penalty, Streak, Traps,
};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Values};

use super::plain::build;
use super::throws;
use crate::known::Named;
use crate::site::form::Typed;
use crate::words::Language;

type Sentence = fn(Language) -> String;

/// A rule's field, its question, and each of its answers.
struct Choice<T: 'static> {
    field: &'static str,
    question: Sentence,
    answers: &'static [(T, Sentence)],
}

const PAST_THE_FINISH: Choice<Overshoot> = Choice {
    field: "past",
    question: Language::if_past_the_finish,
    answers: &[
        (Overshoot::Finish, Language::you_stop_on_it),
        (Overshoot::Stay, Language::you_stay),
        (Overshoot::Bounce, Language::you_bounce),
    ],
};
const ON_ANOTHER: Choice<Occupied> = Choice {
    field: "meet",
    question: Language::if_on_another,
    answers: &[
        (Occupied::Share, Language::you_both_stay),
        (Occupied::Return, Language::you_return),
        (Occupied::Swap, Language::they_swap),
        (Occupied::Home, Language::they_go_home),
    ],
};
const IN_A_TRAP: Choice<Traps> = Choice {
    field: "rescue",
    question: Language::if_on_a_trapped_player,
    answers: &[
        (Traps::Share, Language::you_both_move),
        (Traps::Swap, Language::you_take_their_place),
    ],
};
const ON_A_JUMP: Choice<Jumps> = Choice {
    field: "onward",
    question: Language::if_on_another_jump,
    answers: &[(Jumps::Once, Language::you_stay_there), (Jumps::Chain, Language::you_jump_again)],
};
/// It stands for any square in the menu, and the square has a field of its own.
const TO_A_SQUARE: Penalty = Penalty::To(0);
const TOO_MANY: Choice<Option<Penalty>> = Choice {
    field: "penalty",
    question: Language::after_too_many,
    answers: &[
        (None, Language::nothing_happens),
        (Some(Penalty::Pass), Language::your_turn_is_over),
        (Some(Penalty::Home), Language::you_go_home),
        (Some(TO_A_SQUARE), Language::you_go_to_a_square),
        (Some(Penalty::Stop), Language::you_move_once_more),
        (Some(Penalty::Cancel), Language::those_moves_are_undone),
    ],
};

impl<T: Copy + PartialEq> Choice<T> {
    fn set(&self, values: &mut Values, rule: T) {
        values.set(self.field, self.answers.iter().position(|&(it, _)| it == rule).unwrap_or(0));
    }

    fn field(&self, form: Form<'_>, say: Language) -> Markup {
        let options = self.answers.iter().map(|&(_, answer)| answer(say)).enumerate();
        html! { (form.text(self.field, (self.question)(say)).one_of(options)) }
    }

    fn read(&self, typed: Typed<'_>) -> Result<T, FormError> {
        Ok(self.answers[typed.number(self.field, 0..=self.answers.len() - 1)?].0)
    }
}

pub(super) fn values(board: &Board) -> Values {
    let mut values = Values::default();
    PAST_THE_FINISH.set(&mut values, board.overshoot());
    ON_ANOTHER.set(&mut values, board.occupied());
    IN_A_TRAP.set(&mut values, board.traps());
    ON_A_JUMP.set(&mut values, board.jumps());
    match board.streak().map(|streak| streak.then) {
        Some(Penalty::To(square)) => TOO_MANY.set(values.set("sent", square), Some(TO_A_SQUARE)),
        penalty => TOO_MANY.set(&mut values, penalty),
    }
    throws::set(&mut values, "extra", board, extra_throws(board));
    values.set("row", board.streak().map_or(3, |streak| streak.throws));
    values.tick("alike", *board.again() == Again::Doubles).tick("first", true);
    values
}

pub(super) fn fields(form: Form<'_>, named: Named<'_>) -> Markup {
    let (board, say) = (named.board, named.language);
    let first_throws = say.all_of(board.openings().map(|(throw, to)| say.leads_to(throw, to)), 6);
    html! {
        (PAST_THE_FINISH.field(form, say)) (ON_ANOTHER.field(form, say)) (IN_A_TRAP.field(form, say)) (ON_A_JUMP.field(form, say))
        (throws::fields(form, "extra", named, &say.another_turn_after()))
        @if board.dice().count() > 1 { (form.checkbox("alike", say.when_all_alike())) }
        (TOO_MANY.field(form, say))
        (form.number("sent", say.to_which_square()))
        (form.number("row", say.how_many_are_too_many()))
        @if !first_throws.is_empty() { (form.checkbox("first", say.first_throws(&first_throws))) }
    }
}

pub(super) fn read(typed: Typed<'_>, board: &Board) -> Result<Board, FormError> {
    let sums = throws::read(typed, "extra", board, extra_throws(board))?;
    if typed.has("alike") && !sums.is_empty() {
        return Err(FormError::at("extra", typed.say.numbers_or_doubles()));
    }
    let penalty = match TOO_MANY.read(typed)? {
        Some(TO_A_SQUARE) => {
            Some(Penalty::To(typed.number("sent", board.start()..=board.finish().max(1) - 1)?))
        }
        penalty => penalty,
    };
    let streak = match penalty {
        Some(penalty) => Some(Streak::new(typed.number("row", 2..=10)?, penalty)),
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
    build(if typed.has("first") { changed } else { changed.no_openings() }, typed.say, |error| {
        if matches!(error, BoardError::JumpRing { .. }) { ON_A_JUMP.field } else { "extra" }.into()
    })
}

fn extra_throws(board: &Board) -> &[u32] {
    if let Again::Sums(sums) = board.again() { sums } else { &[] }
}
