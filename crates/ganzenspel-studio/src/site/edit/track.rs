//! A board's title, and its number of squares.

use ganzenspel_core::{Board, BoardBuilder};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Values};

use super::plain::build;
use crate::drawing::MAX_SQUARES;
use crate::known::Named;
use crate::site::form::Typed;

pub(super) fn values(board: &Board) -> Values {
    let mut values = Values::default();
    values.set("title", board.name().unwrap_or("")).set("last", board.finish());
    values
}

pub(super) fn fields(form: Form<'_>, named: Named<'_>) -> Markup {
    let (board, say) = (named.board, named.language);
    html! {
        (form.text("title", say.title()))
        (form.number("last", say.last_square()).hint(say.everyone_begins(board.start())))
    }
}

pub(super) fn read(typed: Typed<'_>, board: &Board) -> Result<Board, FormError> {
    let title = typed.name("title")?;
    let highest = (board.start() + MAX_SQUARES - 1).max(board.finish());
    let finish = typed.number("last", board.start() + 1..=highest)?;

    let mut changed = board.to_builder().size(finish + 1);
    if title != board.name().unwrap_or("").trim() {
        changed = changed.name(title);
    }
    changed = with_finish_moved(changed, board, finish);
    for (colour, squares) in board.colours() {
        changed =
            changed.colour(colour, squares.iter().copied().filter(|&square| square <= finish));
    }
    build(changed, typed.say, |_| "last".into())
}

/// The finish takes its name and its picture along, unless the new one has some of its own.
fn with_finish_moved(mut changed: BoardBuilder, board: &Board, finish: u32) -> BoardBuilder {
    let old = board.finish();
    if board.square_name(finish).or(board.square_picture(finish)).is_some() {
        return changed;
    }
    changed = changed.clear(old).square(old, board.effect(old));
    if let Some(name) = board.square_name(old) {
        changed = changed.square_name(finish, name);
    }
    if let Some(picture) = board.square_picture(old) {
        changed = changed.square_picture(finish, picture);
    }
    changed
}
