//! The players and the time of a throw. They are saved with the board, and several pages set them.

use ganzenspel_core::{Board, Pace};
use maud::{Markup, html};
use spellen_web::form::{Form, Values, hidden};

use super::desk::Scene;
use super::document::{Document, Outcome};
use super::edit::build;
use super::form::{Typed, posting};
use crate::drawing::PAWNS;
use crate::words::Language;

/// The action of the form that sets nothing else.
pub(super) const PACE: &str = "pace";
/// The most players in the studio: one for each colour of pawn.
pub(super) const MAX_PLAYERS: usize = PAWNS.len();

pub(super) fn pace_of(board: &Board) -> Pace {
    let pace = board.pace().unwrap_or_default();
    Pace { players: pace.players.min(MAX_PLAYERS), ..pace }
}

pub(super) fn values(board: &Board, say: Language) -> Values {
    let Pace { players, seconds } = pace_of(board);
    let mut values = Values::default();
    values.set("players", players).set("seconds", say.figure(seconds));
    values
}

pub(super) fn fields(form: Form<'_>, say: Language) -> Markup {
    html! { div.pair { (form.number("players", say.players())) (form.number("seconds", say.seconds_a_throw())) } }
}

/// The pace in a sentence, which unfolds to its form. That leads back to this page.
pub(super) fn folded(scene: &Scene, board: &Board, page: &str, button: &str) -> Markup {
    let (say, Pace { players, seconds }) = (scene.say, pace_of(board));
    let (values, refusal, seconds) =
        (values(board, say), scene.refusal_of(PACE), say.figure(seconds));
    html! {
        details open[refusal.is_some()] {
            summary { @if players == 1 { (say.for_one_player(seconds)) } @else { (say.for_players(players, seconds)) } }
            (posting(PACE, &scene.version, html! {
                (hidden("page", page)) (fields(Form::new(refusal).showing(&values), say)) button { (button) }
            }))
        }
    }
}

/// Saves what a form has changed in the pace. It is no work that could be lost, so the last word wins.
pub(super) fn save(document: &mut Document, typed: Typed<'_>) -> Outcome {
    let players = typed.number("players", 1..=MAX_PLAYERS)?;
    let seconds = (10.0 * typed.number("seconds", 1.0..=600.0f64)?).round() / 10.0;

    document.follow_the_file();
    let Some(now) = document.board() else { return Ok(Vec::new()) };
    let (shown, current) = (pace_of(document.shown_by(typed.fields).unwrap_or(now)), pace_of(now));
    let pace = Pace {
        players: if players == shown.players { current.players } else { players },
        seconds: if seconds == shown.seconds { current.seconds } else { seconds },
    };
    if pace == current {
        return Ok(Vec::new());
    }
    let board = build(now.to_builder().pace(pace), typed.say, |_| "players".into())?;
    document.put(board, typed.say)
}
