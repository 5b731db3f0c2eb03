//! What the players throw: dice, or cards.

use ganzenspel_core::{Board, Card, Dice, Draw, Face};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Values};

use super::cards;
use super::plain::build;
use super::throws::{carry_over, places};
use crate::known::Named;
use crate::site::form::Typed;

/// Of each number, in the cards that take the place of dice.
const COPIES: u32 = 4;

pub(super) fn values(board: &Board) -> Values {
    let has_dice = board.cards().is_empty();
    let dice = if has_dice { board.dice() } else { Dice::default() };
    let mut values = cards::values(board.cards());
    values.set("with", if has_dice { "dice" } else { "cards" });
    values.set("how-many", dice.count()).set("sides", dice.sides());
    values.tick("aside", has_dice || board.draw() == Draw::Deck);
    values
}

pub(super) fn fields(form: Form<'_>, named: Named<'_>) -> Markup {
    let (board, say) = (named.board, named.language);
    html! {
        (form.error_at("with"))
        (form.radio("with", "dice", say.throw_dice(), html! {
            div.pair { (form.number("how-many", say.how_many())) (form.number("sides", say.sides())) }
        }))
        (form.radio("with", "cards", say.take_cards(), html! {
            (form.checkbox("aside", say.cards_stay_out()))
            @if board.cards().is_empty() { p.note { (say.cards_for_dice()) } }
        }))
        @if !board.cards().is_empty() { (cards::fields(form, named, board.cards())) }
    }
}

pub(super) fn read(typed: Typed<'_>, board: &Board) -> Result<Board, FormError> {
    if typed.get("with") == "dice" {
        return with_dice(typed, board);
    }
    let draw = if typed.has("aside") { Draw::Deck } else { Draw::Replace };
    if !board.cards().is_empty() {
        return cards::read_own(typed, board, board.to_builder().draw(draw));
    }

    let dice = board.dice();
    let sums =
        (dice.count()..=dice.count() * dice.sides()).take((Dice::MAX_SIDES / COPIES) as usize);
    let cards: Vec<Card> =
        sums.map(|sum| Card::new(Face::Walk(sum as i32)).count(COPIES)).collect();
    let as_places = |sums: &[u32]| {
        let of_sum = (dice.count()..).zip(places(&cards));
        of_sum.filter(|(sum, _)| sums.contains(sum)).flat_map(|(_, places)| places).collect()
    };
    let changed = carry_over(board, board.to_builder(), as_places);
    build(changed.cards(cards).draw(draw), typed.say, |_| "with".into())
}

fn with_dice(typed: Typed<'_>, board: &Board) -> Result<Board, FormError> {
    let count = typed.number("how-many", 1..=Dice::MAX_COUNT)?;
    let sides = typed.number("sides", 1..=Dice::MAX_SIDES)?;
    let dice = Dice::new(count, sides).unwrap_or_default();

    let as_sum = |&place: &u32| match board.card(place).map(|card| &card.face) {
        None => Some(place),
        Some(&Face::Walk(squares)) => squares.try_into().ok(),
        Some(_) => None,
    };
    let changed =
        carry_over(board, board.to_builder(), |places| places.iter().filter_map(as_sum).collect());
    build(changed.dice(dice).draw(Draw::Replace), typed.say, |_| "with".into())
}
