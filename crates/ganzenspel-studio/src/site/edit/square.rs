//! What one square does, is called and looks like.

use ganzenspel_core::{Board, BoardBuilder, BoardError, Effect, Face};
use maud::{Markup, html};
use spellen_web::form::{Form, FormError, Values};

use super::cards::on_one_line;
use super::plain::build;
use super::{pile, quiz, throws};
use crate::known::{COLOURS, Named};
use crate::site::form::Typed;

/// In place of a colour: those that the square has, if it has several.
const AS_IT_IS: &str = "*";

pub(super) fn values(named: Named<'_>, square: u32) -> Values {
    let (board, say) = (named.board, named.language);
    let is_quiz = |list: &&str| board.quiz(list).is_some();
    let mut values = Values::default();
    values.set("then-miss", 1).set("miss", 1);
    let does = match board.effect(square) {
        Some(Effect::Goose) => "goose",
        Some(Effect::Back) => "reverse",
        Some(Effect::Trap) => "trap",
        Some(Effect::Again) => "extra",
        Some(Effect::Until) => "hold",
        Some(Effect::Chance) if board.quiz_on(square).is_some() => "question",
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

    let lists = || board.chance(square).into_iter().chain(board.chances().map(|(list, _)| list));
    values.set("does", does).set("picture", board.square_picture(square).unwrap_or(""));
    values.set("pile", lists().find(|list| !is_quiz(list)).map_or(say.first_pile(), String::from));
    values.set("quiz", lists().find(is_quiz).map_or(say.first_quiz(), String::from));
    values.set("called", on_one_line(named.square(square).unwrap_or("")));
    let colours: Vec<&str> = named.colours_of(square).collect();
    values.set(
        "colour",
        if colours.len() > 1 { AS_IT_IS } else { colours.first().map_or("", |it| it.trim()) },
    );
    values
}

pub(super) fn fields(form: Form<'_>, named: Named<'_>, square: u32) -> Markup {
    let (board, say) = (named.board, named.language);
    let is_finish = square == board.finish();
    let is_an_end = is_finish || square == board.start();
    let option = |value, label: String, details| form.radio("does", value, label, details);
    let afterwards =
        [("", say.nothing_more()), ("extra", say.then_again()), ("miss", say.then_miss())];
    html! {
        div.pair { (form.text("called", say.it_is_called())) (form.text("colour", say.its_colour()).one_of(palette(named, square))) }
        (form.text("picture", say.its_picture()).hint(say.picture_hint()))
        fieldset {
            legend { (say.whoever_lands()) }
            (form.error_at("does"))
            (option("nothing", if is_finish { say.wins() } else { say.just_stays() }, html! {}))
            (option("jump", say.takes_a_jump(), html! {
                (form.number("where", say.destination()))
                @if !is_an_end {
                    div.then { (form.text("then", say.and_then()).one_of(afterwards)) div { (form.number("then-miss", say.how_many())) } }
                }
            }))
            @if !is_an_end {
                (option("question", say.gets_a_question(), html! { (form.text("quiz", say.of_the_quiz()).hint(say.new_quiz_hint())) }))
                (option("card", say.takes_a_chance_card(), html! { (form.text("pile", say.of_the_pile()).hint(say.new_pile_hint())) }))
                (option("miss", say.misses_turns(), html! {
                    (form.number("miss", say.how_many()))
                    (form.checkbox("freed", say.wait_ends()))
                }))
                (option("extra", say.takes_another_turn(), html! {}))
                (option("goose", say.walks_on(), html! {}))
                (option("reverse", say.walks_backwards(), html! {}))
                (option("trap", say.is_trapped(), html! {}))
            }
            @if !is_finish {
                (option("hold", say.needs_a_throw(), throws::fields(form, "only", named, &say.which())))
            }
        }
    }
}

pub(super) fn read(typed: Typed<'_>, board: &Board, square: u32) -> Result<Board, FormError> {
    let mut changed = with_effect(typed, board, square)?;
    if let Some(called) = typed.text("called", Board::MAX_NAME)? {
        changed = changed.square_name(square, called);
    }
    if let Some(picture) = typed.picture("picture")? {
        changed = changed.square_picture(square, picture);
    }
    if typed.get("colour") != AS_IT_IS {
        changed = painted(changed, board, square, typed.name("colour")?);
    }
    build(changed, typed.say, |error| {
        match error {
            BoardError::JumpRing { .. } => "where",
            BoardError::NoWayOut { .. } => "only",
            _ => "does",
        }
        .into()
    })
}

fn with_effect(typed: Typed<'_>, board: &Board, square: u32) -> Result<BoardBuilder, FormError> {
    let cleared = board.to_builder().clear(square);
    let turns = |field| typed.number(field, 1..=Board::MAX_SKIP);
    let effect = match typed.get("does") {
        "jump" => {
            let to = typed.number("where", board.start()..=board.finish())?;
            match typed.get("then") {
                _ if to == square => {
                    return Err(FormError::at("where", typed.say.that_is_this_square()));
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
        "card" => {
            let add = |changed: BoardBuilder, name: &str| {
                changed.chances(name, pile::first_cards(typed.say))
            };
            return with_pile(cleared, typed, "pile", (board, square), add);
        }
        "question" => {
            let add =
                |changed: BoardBuilder, name: &str| changed.quiz(name, quiz::first_quiz(typed.say));
            return with_pile(cleared, typed, "quiz", (board, square), add);
        }
        _ => return Ok(cleared),
    };
    Ok(cleared.square(square, effect))
}

/// Lets the square draw from the pile or the quiz that this field names. `add` makes a new one.
fn with_pile(
    changed: BoardBuilder,
    typed: Typed<'_>,
    field: &str,
    (board, square): (&Board, u32),
    add: impl FnOnce(BoardBuilder, &str) -> BoardBuilder,
) -> Result<BoardBuilder, FormError> {
    let name = typed.name(field)?;
    match pile::called(board, name) {
        Some(list) => Ok(changed.chance(square, list)),
        None if name.is_empty() => Err(FormError::at(field, typed.say.give_a_name())),
        None => Ok(add(changed, name).chance(square, name)),
    }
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

/// The board's own colours, and then the usual ones.
fn palette(named: Named<'_>, square: u32) -> Vec<(String, String)> {
    let own: Vec<&str> = named.colours_of(square).map(|colour| named.colour(colour)).collect();
    let mut palette = vec![(String::new(), named.language.no_colour())];
    palette.extend((own.len() > 1).then(|| (AS_IT_IS.to_owned(), own.join(" + "))));
    for colour in
        named.board.colours().map(|it| it.0.trim()).chain(COLOURS.map(|([english, _], _)| english))
    {
        if palette.iter().all(|(known, _)| known != colour) {
            palette.push((colour.to_owned(), named.colour(colour).to_owned()));
        }
    }
    palette
}
