//! A list of cards, as a row for each and a few empty ones.

use ganzenspel_core::clauses::Does;
use ganzenspel_core::{Board, BoardBuilder, BoardError, Card, Dice, Face, Rival};
use maud::{Markup, html};
use spellen_web::Fields;
use spellen_web::form::{Form, FormError, Values};

use super::plain::{build, name};
use super::throws::{carry_over, places};
use crate::site::form::number;

const EMPTY_ROWS: usize = 2;
/// Before the name of a colour, in the field that says what a card does.
const COLOUR: &str = "colour ";
const ACTIONS: [(&str, &str); 8] = [
    ("forward", "Walk forward by"),
    ("backward", "Walk back by"),
    ("go", "Go to square"),
    ("miss", "Miss so many turns"),
    ("extra", "Take another turn"),
    ("leader", "Trade with the leader"),
    ("last", "Trade with the last"),
    ("stay", "Stay where you are"),
];

pub(super) fn of_list<'a>(board: &'a Board, list: &str) -> &'a [Card] {
    board.chances().find(|&(name, _)| name == list).map_or(&[], |(_, cards)| cards)
}

pub(super) fn values(cards: &[Card]) -> Values {
    let mut values = Values::default();
    for (row, card) in cards.iter().enumerate() {
        let (action, amount) = match Does::from(&card.face) {
            Does::Forward(squares) => ("forward".into(), Some(squares)),
            Does::Backward(squares) => ("backward".into(), Some(squares)),
            Does::GoTo(square) => ("go".into(), Some(square)),
            Does::Skip(turns) => ("miss".into(), Some(turns)),
            Does::Next { colour, times } => (format!("{COLOUR}{}", colour.trim()), Some(times)),
            Does::Again => ("extra".into(), None),
            Does::SwapWithLeader => ("leader".into(), None),
            Does::SwapWithLast => ("last".into(), None),
            Does::Stay => ("stay".to_owned(), None),
        };
        let [copies, does, by, called] = fields_of(row);
        values
            .set(copies, card.count)
            .set(does, action)
            .set(called, card.name.as_deref().unwrap_or(""));
        values.set(by, amount.map(|amount| amount.to_string()).unwrap_or_default());
    }
    values
}

pub(super) fn fields(form: Form<'_>, board: &Board, cards: &[Card]) -> Markup {
    let of_colour = |(colour, _): (&str, _)| {
        (format!("{COLOUR}{}", colour.trim()), format!("Go to the next {colour}, times"))
    };
    let plain = ACTIONS.iter().map(|&(action, label)| (action.to_owned(), label.to_owned()));
    let actions: Vec<(String, String)> = plain.chain(board.colours().map(of_colour)).collect();
    html! {
        p.note { "For each card: how many there are, what it does, and what it is called. Empty the first box to take a card away." }
        (form.error_at("cards"))
        @for [copies, does, by, called] in (0..cards.len() + EMPTY_ROWS).map(fields_of) {
            div.row {
                (form.compact(&copies, "Copies").keyboard("numeric"))
                (form.compact(&does, "What it does").one_of(actions.iter().cloned()))
                (form.compact(&by, "Number").keyboard("numeric"))
                (form.compact(&called, "What it is called"))
                @for field in [copies, does, by, called] { (form.error_at(&field)) }
            }
        }
    }
}

pub(super) fn read_chances(typed: &Fields, board: &Board, list: &str) -> Result<Board, FormError> {
    let (rows, cards) = read(typed, board, of_list(board, list))?;
    let is_in_use = board.effects().any(|(square, _)| board.chance(square) == Some(list));
    let changed = board.to_builder().no_chances(list);
    build(
        if cards.is_empty() && !is_in_use { changed } else { changed.chances(list, cards) },
        blame(&rows),
    )
}

/// The board's own cards. Each keeps its extra turn and the squares that it leaves.
pub(super) fn read_own(
    typed: &Fields,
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
    build(carry_over(board, changed, renumbered).cards(cards), blame(&rows))
}

/// The fields of a row: its copies, what it does, by how much, and its name.
fn fields_of(row: usize) -> [String; 4] {
    ["copies", "does", "by", "called"].map(|field| format!("{field}-{row}"))
}

fn blame(rows: &[usize]) -> impl Fn(&BoardError) -> String {
    |error| match error {
        BoardError::Card { place, .. } => format!("called-{}", rows[*place]),
        _ => "cards".into(),
    }
}

/// The rows that have a card, and those cards.
fn read(
    typed: &Fields,
    board: &Board,
    shown: &[Card],
) -> Result<(Vec<usize>, Vec<Card>), FormError> {
    let mut found = (Vec::new(), Vec::new());
    for row in 0..shown.len() + EMPTY_ROWS {
        let [copies, does, by, called] = fields_of(row);
        let is_begun = row >= shown.len() && (typed.has(&by) || typed.has(&called));
        if matches!(typed.get(&copies), "" | "0") && !is_begun {
            continue;
        }

        let count = number(typed, &copies, 1..=Dice::MAX_SIDES)?;
        let card = Card::new(face(typed, &does, &by, board)?).count(count);
        let name = name(typed, &called)?;
        found.extend([(row, if name.is_empty() { card } else { card.named(name) })]);
    }
    Ok(found)
}

fn face(typed: &Fields, does: &str, by: &str, board: &Board) -> Result<Face, FormError> {
    let far = Board::MAX_SIZE as i32;
    Ok(match typed.get(does) {
        "forward" => Face::Walk(number(typed, by, 1..=far)?),
        "backward" => Face::Walk(-number(typed, by, 1..=far)?),
        "go" => Face::To(number(typed, by, board.start()..=board.finish())?),
        "miss" => Face::Skip(number(typed, by, 1..=Board::MAX_SKIP)?),
        "extra" => Face::Again,
        "leader" => Face::Swap(Rival::Leader),
        "last" => Face::Swap(Rival::Last),
        "stay" => Face::Walk(0),
        action => {
            let colour =
                board.colours().find(|(it, _)| action.strip_prefix(COLOUR) == Some(it.trim()));
            let (colour, _) =
                colour.ok_or_else(|| FormError::at(does, "Choose what this card does."))?;
            let times = if typed.has(by) { number(typed, by, 1..=Board::MAX_SIZE)? } else { 1 };
            Face::Next { colour: colour.into(), times }
        }
    })
}
