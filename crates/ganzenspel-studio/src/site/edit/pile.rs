//! A pile of chance cards, and its name.

use ganzenspel_core::{Board, BoardBuilder, Card, Face, Rival};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Values};

use super::cards;
use super::plain::build;
use crate::known::Named;
use crate::site::form::Typed;
use crate::words::Language;

pub(super) fn values(board: &Board, list: &str) -> Values {
    let mut values = cards::values(cards_of(board, list));
    values.set("name", list);
    values
}

pub(super) fn fields(form: Form<'_>, named: Named<'_>, list: &str) -> Markup {
    html! { (form.text("name", named.language.pile_name())) (cards::fields(form, named, cards_of(named.board, list))) }
}

pub(super) fn read(typed: Typed<'_>, board: &Board, list: &str) -> Result<Board, FormError> {
    let (name, changed) = renamed(typed, board, list)?;
    let (rows, cards) = cards::read(typed, board, cards_of(board, list))?;
    let is_gone = cards.is_empty() && squares_of(board, list).next().is_none();
    build(
        if is_gone { changed } else { changed.chances(name, cards) },
        typed.say,
        cards::blame(&rows),
    )
}

/// The name that a pile or a quiz is to have, and the board without it, whose squares have that name.
pub(super) fn renamed<'a>(
    typed: Typed<'a>,
    board: &Board,
    list: &'a str,
) -> Result<(&'a str, BoardBuilder), FormError> {
    let name = match typed.name("name")? {
        name if name == list.trim() => list,
        "" => return Err(FormError::at("name", typed.say.give_a_name())),
        name if called(board, name).is_some_and(|other| other != list) => {
            return Err(FormError::at("name", typed.say.name_is_taken()));
        }
        name => name,
    };
    let without = board.to_builder().no_chances(list);
    Ok((
        name,
        squares_of(board, list).fold(without, |changed, square| changed.chance(square, name)),
    ))
}

/// The pile or quiz with this name, in any letter case.
pub(super) fn called<'a>(board: &'a Board, name: &str) -> Option<&'a str> {
    let lists = || board.chances().map(|(list, _)| list);
    let is_alike = |list: &&str| list.trim().to_lowercase() == name.to_lowercase();
    lists().find(|list| list.trim() == name).or_else(|| lists().find(is_alike))
}

pub(super) fn squares_of(board: &Board, list: &str) -> impl Iterator<Item = u32> {
    board
        .effects()
        .map(|(square, _)| square)
        .filter(move |&square| board.chance(square) == Some(list))
}

pub(super) fn first_cards(say: Language) -> [Card; 5] {
    [
        Card::new(Face::Walk(3)).count(3).text(say.tail_wind()).picture("🌬️"),
        Card::new(Face::Walk(-2)).count(3).text(say.wrong_turn()).picture("🧭"),
        Card::new(Face::Again).count(2).text(say.lucky_day()).picture("🍀"),
        Card::new(Face::Skip(1)).text(say.flat_tyre()).picture("🚲"),
        Card::new(Face::Swap(Rival::Leader)).text(say.magic_trick()).picture("🎩"),
    ]
}

fn cards_of<'a>(board: &'a Board, list: &str) -> &'a [Card] {
    board.chances().find(|&(name, _)| name == list).map_or(&[], |(_, cards)| cards)
}
