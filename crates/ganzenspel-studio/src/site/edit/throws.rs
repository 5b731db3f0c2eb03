//! A choice among a board's throws: typed numbers for dice, and a box to tick for each card.

use std::ops::Range;

use ganzenspel_core::{Again, Board, BoardBuilder, Card};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Values};

use crate::known::Named;
use crate::site::form::Typed;

pub(super) fn set(values: &mut Values, field: &str, board: &Board, sums: &[u32]) {
    values.set(field, sums.iter().map(u32::to_string).collect::<Vec<_>>().join(", "));
    for (row, places) in places(board.cards()).enumerate() {
        values.tick(format!("{field}-{row}"), sums.iter().any(|sum| places.contains(sum)));
    }
}

pub(super) fn fields(form: Form<'_>, field: &str, named: Named<'_>, label: &str) -> Markup {
    let board = named.board;
    if board.cards().is_empty() {
        return html! { (form.text(field, label).hint(named.language.numbers_hint())) };
    }
    html! {
        fieldset {
            legend { (label) }
            @for (row, card) in board.cards().iter().enumerate() { (form.checkbox(&format!("{field}-{row}"), named.card(card))) }
            (form.error_at(field))
        }
    }
}

/// `before` has the sums that the form showed.
pub(super) fn read(
    typed: Typed<'_>,
    field: &str,
    board: &Board,
    before: &[u32],
) -> Result<Vec<u32>, FormError> {
    let dice = board.dice();
    if board.cards().is_empty() {
        return typed.numbers(field, dice.count()..=dice.count() * dice.sides());
    }

    let mut sums = Vec::new();
    for (_, places) in
        places(board.cards()).enumerate().filter(|(row, _)| typed.has(&format!("{field}-{row}")))
    {
        // A file can choose only some copies of a card, and a tick that was left alone keeps that.
        let some: Vec<u32> = before.iter().copied().filter(|sum| places.contains(sum)).collect();
        sums.extend(if some.is_empty() { places.collect() } else { some });
    }
    Ok(sums)
}

/// The throws that show each of these cards.
pub(super) fn places(cards: &[Card]) -> impl Iterator<Item = Range<u32>> {
    cards.iter().scan(1, |next, card| {
        let first = *next;
        *next += card.count;
        Some(first..*next)
    })
}

/// Gives the board's extra turns and hard squares the throws that `renumbered` makes of theirs.
pub(super) fn carry_over(
    board: &Board,
    mut changed: BoardBuilder,
    renumbered: impl Fn(&[u32]) -> Vec<u32>,
) -> BoardBuilder {
    if let Again::Sums(sums) = board.again() {
        changed = changed.again(Again::Sums(renumbered(sums)));
    }
    for (square, sums) in
        board.effects().filter_map(|(square, _)| Some((square, board.until(square)?)))
    {
        changed = changed.until(square, renumbered(sums));
    }
    changed
}
