//! A board's title, and its number of squares.

use ganzenspel_core::Board;
use maud::{Markup, html};
use spellen_web::Fields;
use spellen_web::form::{Form, FormError, Values};

use super::plain::{build, name};
use crate::drawing::MAX_SQUARES;
use crate::site::form::number;

pub(super) fn values(board: &Board) -> Values {
    let mut values = Values::default();
    values.set("title", board.name().unwrap_or("")).set("last", board.finish());
    values
}

pub(super) fn fields(form: Form<'_>, board: &Board) -> Markup {
    html! {
        (form.text("title", "Title"))
        (form.number("last", "Number of the last square").hint(format!("Everyone begins on {}.", board.start())))
    }
}

pub(super) fn read(typed: &Fields, board: &Board) -> Result<Board, FormError> {
    let title = name(typed, "title")?;
    let highest = (board.start() + MAX_SQUARES - 1).max(board.finish());
    let finish = number(typed, "last", board.start() + 1..=highest)?;

    let mut changed = board.to_builder().size(finish + 1);
    if title != board.name().unwrap_or("").trim() {
        changed = changed.name(title);
    }
    for (colour, squares) in board.colours() {
        changed =
            changed.colour(colour, squares.iter().copied().filter(|&square| square <= finish));
    }
    build(changed, |_| "last".into())
}
