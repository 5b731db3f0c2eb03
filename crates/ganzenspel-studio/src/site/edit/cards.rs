//! A list of cards, as a row for each and a few empty ones.

use ganzenspel_core::{Board, BoardBuilder, BoardError, Card, Dice};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Values};

use super::action;
use super::plain::build;
use super::throws::{carry_over, places};
use crate::known::Named;
use crate::site::form::Typed;

const EMPTY_ROWS: usize = 2;

pub(super) fn values(cards: &[Card]) -> Values {
    let mut values = Values::default();
    for (row, card) in cards.iter().enumerate() {
        let [copies, does, by, text, picture, called] = fields_of(row);
        action::set(&mut values, [&does, &by], &card.face);
        values.set(copies, card.count);
        for (field, value) in [(text, &card.text), (picture, &card.picture), (called, &card.name)] {
            values.set(field, on_one_line(value.as_deref().unwrap_or("")));
        }
    }
    values
}

/// A field of one line would drop the line breaks.
pub(super) fn on_one_line(text: &str) -> String {
    text.replace(['\r', '\n', '\t'], " ")
}

pub(super) fn fields(form: Form<'_>, named: Named<'_>, cards: &[Card]) -> Markup {
    let (say, actions) = (named.language, action::menu(named));
    html! {
        p.note { (say.cards_hint()) }
        (form.error_at("cards"))
        @for [copies, does, by, text, picture, called] in (0..cards.len() + EMPTY_ROWS).map(fields_of) {
            div.row {
                (form.compact(&copies, &say.copies()).keyboard("numeric"))
                (form.compact(&does, &say.what_it_does()).one_of(actions.iter().cloned()))
                (form.compact(&by, &say.number()).keyboard("numeric"))
                (form.compact(&text, &say.what_it_says()))
                (form.compact(&picture, &say.emoji()))
                (form.compact(&called, &say.short_name()))
                @for field in [copies, does, by, text, picture, called] { (form.error_at(&field)) }
            }
        }
    }
}

/// The board's own cards. Each keeps its extra turn and the squares that it leaves.
pub(super) fn read_own(
    typed: Typed<'_>,
    board: &Board,
    changed: BoardBuilder,
) -> Result<Board, FormError> {
    let (rows, cards) = read(typed, board, board.cards())?;
    let before: Vec<_> = places(board.cards()).collect();
    let renumbered = |sums: &[u32]| {
        let mut renumbered = Vec::new();
        for (old, new) in
            rows.iter().zip(places(&cards)).filter_map(|(&row, new)| Some((before.get(row)?, new)))
        {
            // A further copy does what the last one did.
            let as_before = |place: &u32| (old.start + place - new.start).min(old.end - 1);
            renumbered.extend(new.clone().filter(|place| sums.contains(&as_before(place))));
        }
        renumbered
    };
    build(carry_over(board, changed, renumbered).cards(cards), typed.say, blame(&rows))
}

fn fields_of(row: usize) -> [String; 6] {
    ["copies", "does", "by", "text", "picture", "called"].map(|field| format!("{field}-{row}"))
}

pub(super) fn blame(rows: &[usize]) -> impl Fn(&BoardError) -> String {
    |error| match error {
        BoardError::Card { place, .. } => format!("called-{}", rows[*place]),
        _ => "cards".into(),
    }
}

/// The rows that have a card, and those cards. A new row counts if anything in it is filled in.
pub(super) fn read(
    typed: Typed<'_>,
    board: &Board,
    shown: &[Card],
) -> Result<(Vec<usize>, Vec<Card>), FormError> {
    let mut found = (Vec::new(), Vec::new());
    for row in 0..shown.len() + EMPTY_ROWS {
        let fields = fields_of(row);
        let is_begun = row >= shown.len() && fields[1..].iter().any(|field| typed.has(field));
        let [copies, does, by, text, picture, called] = &fields;
        if matches!(typed.get(copies), "" | "0") && !is_begun {
            continue;
        }

        let count = typed.number_or_one(copies, Dice::MAX_SIDES)?;
        let mut card = Card::new(action::read(typed, [does, by], board)?).count(count);
        card.text = typed.text(text, Board::MAX_TEXT)?.map(String::from);
        card.picture = typed.picture(picture)?.map(String::from);
        card.name = typed.text(called, Board::MAX_NAME)?.map(String::from);
        found.extend([(row, card)]);
    }
    Ok(found)
}
