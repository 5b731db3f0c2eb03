//! What one square does, is called and looks like.

use ganzenspel_core::{Board, BoardBuilder, BoardError, Card, Effect, Face, Rival};
use maud::{Markup, html};
use spellen_web::Fields;
use spellen_web::form::{Form, FormError, Values};

use super::plain::{build, name};
use super::throws;
use crate::known::{COLOURS, Named};
use crate::site::form::number;
use crate::words::Language;

/// In place of a colour: those that the square has, if it has several.
const AS_IT_IS: &str = "*";

pub(super) fn values(board: &Board, square: u32) -> Values {
    let mut values = Values::default();
    values.set("then-miss", 1).set("miss", 1);
    let does = match board.effect(square) {
        Some(Effect::Goose) => "goose",
        Some(Effect::Back) => "reverse",
        Some(Effect::Trap) => "trap",
        Some(Effect::Again) => "extra",
        Some(Effect::Until) => "hold",
        Some(Effect::Chance) => "card",
        Some(effect @ (Effect::Skip(turns) | Effect::Relief(turns))) => {
            values.set("miss", turns).tick("freed", effect == Effect::Relief(turns));
            "miss"
        }
        Some(Effect::JumpAndSkip { turns, .. }) => {
            values.set("then", "miss").set("then-miss", turns);
            "jump"
        }
        Some(Effect::JumpAndAgain(_)) => {
            values.set("then", "extra");
            "jump"
        }
        Some(Effect::Jump(_)) => "jump",
        _ => "nothing",
    };
    if let Some(to) = board.effect(square).and_then(Effect::destination) {
        values.set("where", to);
    }
    throws::set(&mut values, "only", board, board.until(square).unwrap_or_default());

    let colours = colours_of(board, square);
    let pile = board.chance(square).or(board.chances().next().map(|(list, _)| list));
    values.set("does", does).set("pile", pile.unwrap_or("Chance"));
    values.set("called", Named::new(board, Language::English).square(square).unwrap_or(""));
    values.set(
        "colour",
        if colours.len() > 1 { AS_IT_IS } else { colours.first().map_or("", |it| it.trim()) },
    );
    values
}

pub(super) fn fields(form: Form<'_>, board: &Board, square: u32) -> Markup {
    let is_finish = square == board.finish();
    let is_an_end = is_finish || square == board.start();
    let option = |value, label, details| form.radio("does", value, label, details);
    let afterwards = [("", "nothing more"), ("extra", "take another turn"), ("miss", "miss turns")];
    html! {
        fieldset {
            legend { "Whoever lands here" }
            (form.error_at("does"))
            (option("nothing", if is_finish { "wins" } else { "just stays" }, html! {}))
            (option("jump", "takes a ladder or a chute", html! {
                (form.number("where", "To square"))
                @if !is_an_end {
                    div.then { (form.text("then", "And then").one_of(afterwards)) div { (form.number("then-miss", "How many")) } }
                }
            }))
            @if !is_an_end {
                (option("miss", "misses turns", html! {
                    (form.number("miss", "How many"))
                    (form.checkbox("freed", "Another player who lands here ends the wait"))
                }))
                (option("extra", "takes another turn", html! {}))
                (option("card", "takes a chance card", html! {
                    (form.text("pile", "From the pile").hint("A new pile comes with cards that you can change."))
                }))
                (option("goose", "walks as far once more (a goose)", html! {}))
                (option("reverse", "walks as far backwards", html! {}))
                (option("trap", "is trapped until another player comes", html! {}))
            }
            @if !is_finish {
                (option("hold", "needs a certain throw to leave", throws::fields(form, "only", board, "Which")))
            }
        }
        div.pair { (form.text("called", "It is called")) (form.text("colour", "Its colour").one_of(palette(board, square))) }
    }
}

pub(super) fn read(typed: &Fields, board: &Board, square: u32) -> Result<Board, FormError> {
    let mut changed = with_effect(typed, board, square)?;
    let called = name(typed, "called")?;
    if !called.is_empty() {
        changed = changed.square_name(square, called);
    }
    if typed.get("colour") != AS_IT_IS {
        changed = painted(changed, board, square, name(typed, "colour")?);
    }
    build(changed, |error| {
        match error {
            BoardError::JumpRing { .. } => "where",
            BoardError::NoWayOut { .. } => "only",
            BoardError::ChanceLists { .. } => "pile",
            _ => "does",
        }
        .into()
    })
}

fn with_effect(typed: &Fields, board: &Board, square: u32) -> Result<BoardBuilder, FormError> {
    let cleared = board.to_builder().clear(square);
    let turns = |field| number(typed, field, 1..=Board::MAX_SKIP);
    let effect = match typed.get("does") {
        "jump" => {
            let to = number(typed, "where", board.start()..=board.finish())?;
            match typed.get("then") {
                _ if to == square => {
                    return Err(FormError::at("where", "That is this square. Choose another."));
                }
                "extra" => Effect::JumpAndAgain(to),
                "miss" => Effect::JumpAndSkip { to, turns: turns("then-miss")? },
                _ => Effect::Jump(to),
            }
        }
        "miss" if typed.has("freed") => Effect::Relief(turns("miss")?),
        "miss" => Effect::Skip(turns("miss")?),
        "extra" => Effect::Again,
        "goose" => Effect::Goose,
        "reverse" => Effect::Back,
        "trap" => Effect::Trap,
        "hold" => {
            let before = board.until(square).unwrap_or_default();
            return Ok(cleared.until(square, throws::read(typed, "only", board, before)?));
        }
        "card" => return with_pile(cleared, typed, board, square),
        _ => return Ok(cleared),
    };
    Ok(cleared.square(square, effect))
}

fn with_pile(
    changed: BoardBuilder,
    typed: &Fields,
    board: &Board,
    square: u32,
) -> Result<BoardBuilder, FormError> {
    let pile = name(typed, "pile")?;
    match board.chances().find(|(list, _)| list.trim().to_lowercase() == pile.to_lowercase()) {
        Some((list, _)) => Ok(changed.chance(square, list)),
        None if pile.is_empty() => Err(FormError::at("pile", "Say what the pile is called.")),
        None => Ok(changed.chances(pile, first_cards()).chance(square, pile)),
    }
}

fn first_cards() -> [Card; 5] {
    [
        Card::new(Face::Walk(3)).count(3).named("Tail wind"),
        Card::new(Face::Walk(-2)).count(3).named("Wrong turn"),
        Card::new(Face::Again).count(2).named("Lucky day"),
        Card::new(Face::Skip(1)).named("Flat tyre"),
        Card::new(Face::Swap(Rival::Leader)).named("Magic trick"),
    ]
}

/// Gives the square this colour alone, or none if it is empty.
fn painted(mut changed: BoardBuilder, board: &Board, square: u32, chosen: &str) -> BoardBuilder {
    let cards = || board.cards().iter().chain(board.chances().flat_map(|(_, cards)| cards));
    for (colour, squares) in board.colours() {
        let mut squares: Vec<u32> = squares.iter().copied().filter(|&it| it != square).collect();
        squares.extend((colour.trim() == chosen).then_some(square));
        let is_on_a_card = cards()
            .any(|it| matches!(&it.face, Face::Next { colour: named, .. } if named == colour));
        changed = if squares.is_empty() && !is_on_a_card {
            changed.no_colour(colour)
        } else {
            changed.colour(colour, squares)
        };
    }
    let is_new = !chosen.is_empty() && board.colours().all(|(colour, _)| colour.trim() != chosen);
    if is_new { changed.colour(chosen, [square]) } else { changed }
}

fn colours_of(board: &Board, square: u32) -> Vec<&str> {
    Named::new(board, Language::English).colours_of(square).collect()
}

/// The board's own colours, and then the usual ones.
fn palette(board: &Board, square: u32) -> Vec<(String, String)> {
    let own = colours_of(board, square);
    let mut palette = vec![(String::new(), "none".to_owned())];
    palette.extend((own.len() > 1).then(|| (AS_IT_IS.to_owned(), own.join(" + "))));
    for colour in
        board.colours().map(|it| it.0.trim()).chain(COLOURS.map(|([english, _], _)| english))
    {
        if palette.iter().all(|(known, _)| known != colour) {
            palette.push((colour.to_owned(), colour.to_owned()));
        }
    }
    palette
}
