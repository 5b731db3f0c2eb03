//! The turns of a game, in words.

use ganzenspel_core::clauses::Does;
use ganzenspel_core::{Board, Card, Draw, Effect, Event, Face, Game, Turn};
use spellen_text::counted;

/// Of a turn with more events than this, only the first and the last are told.
const MAX_TOLD: usize = 12;

/// A row for each turn from `first` on, counted from 0: its number, player, throw and what happened.
pub fn turns(game: &Game, first: usize) -> impl Iterator<Item = [String; 4]> {
    let row = |(number, turn): (usize, &Turn)| {
        let throw = thrown(game.board(), turn);
        [format!("{number}."), game.players()[turn.seat].clone(), throw, story(game, turn)]
    };
    (1..).zip(game.turns()).skip(first).map(row)
}

/// How the game has ended, or that it has not.
pub fn result(game: &Game, seed: Option<u64>) -> String {
    let turns = counted(game.turns().len(), "turn");
    let seeded = seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
    match game.winner() {
        Some(winner) => format!("{winner} wins after {turns}{seeded}."),
        None if game.is_stuck() && game.turns().is_empty() => {
            "Nobody can win: no throws lead from the start to the finish.".into()
        }
        None if game.is_stuck() => format!("After {turns}, nobody can win from here{seeded}."),
        None => format!("After {turns}, nobody has won yet{seeded}."),
    }
}

fn story(game: &Game, turn: &Turn) -> String {
    let count = turn.events.len();
    let told = |at| words(game, turn, at);

    let mut parts: Vec<String> = if count <= MAX_TOLD {
        (0..count).map(told).collect()
    } else {
        let head = 0..2;
        let tail = count - 4..count;
        let gap = format!("… {} …", counted(tail.start - head.end, "more walk"));
        head.map(told).chain([gap]).chain(tail.map(told)).collect()
    };
    parts.extend(turn.freed.iter().map(|&seat| format!("frees {}", game.players()[seat])));
    parts.join(", ")
}

/// What was thrown or drawn. A card goes by its name or by what it does, never by its place.
fn thrown(board: &Board, turn: &Turn) -> String {
    match (turn.card(board), turn.throw) {
        (Some(card), _) if turn.is_chance || !is_a_die(board) => format!("draws {}", called(card)),
        (Some(card), _) => format!("throws {}", called(card)),
        (None, Some(throw)) => format!("throws {throw}"),
        (None, None) => String::new(),
    }
}

/// Whether its faces are just numbers that are put back.
fn is_a_die(board: &Board) -> bool {
    let is_number = |card: &Card| matches!(card.face, Face::Walk(_)) && card.name.is_none();
    board.draw() == Draw::Replace && board.cards().iter().all(is_number)
}

/// A card by its name, or else by what it does.
pub fn called(card: &Card) -> String {
    card.name.clone().unwrap_or_else(|| match Does::from(&card.face) {
        Does::Forward(squares) => squares.to_string(),
        Does::Backward(squares) => format!("{squares} back"),
        Does::Stay => "a blank".into(),
        Does::GoTo(square) => format!("go to {square}"),
        Does::Next { colour, times: 1 } => colour.into(),
        Does::Next { colour, times: 2 } => format!("double {colour}"),
        Does::Next { colour, times } => format!("{times} times {colour}"),
        Does::Skip(turns) => format!("skip {}", counted(turns, "turn")),
        Does::Again => "another turn".into(),
        Does::SwapWithLeader => "swap with the leader".into(),
        Does::SwapWithLast => "swap with the last".into(),
    })
}

#[warn(clippy::wildcard_enum_match_arm)]
fn words(game: &Game, turn: &Turn, at: usize) -> String {
    let walked_from = at.checked_sub(1).and_then(|before| turn.events[before].landing());
    let goose = match walked_from.and_then(|square| game.board().effect(square)) {
        Some(Effect::Goose) => "a goose: ",
        Some(Effect::Back) => "as far back again: ",
        _ => "",
    };
    let place = |square: u32| match game.board().square_name(square) {
        Some(name) => format!("{square} ({name})"),
        None => square.to_string(),
    };
    match turn.events[at] {
        Event::Skipped { left: 0 } => "skips a turn".into(),
        Event::Skipped { left } => format!("skips a turn, with {left} more to go"),
        Event::Passed => format!("is trapped on {}", place(turn.from)),
        Event::Stayed => format!("stays on {}", place(turn.from)),
        Event::Streak { to } if to == turn.from => "one too many in a row, so does not move".into(),
        Event::Streak { to } => format!("one too many in a row, so goes back to {}", place(to)),
        Event::Opened { to } => format!("an opening: straight to {}", place(to)),
        Event::Moved { to } => format!("moves to {}", place(to)),
        Event::Walked { to } => format!("{goose}walks to {}", place(to)),
        Event::Bounced { to } => format!("{goose}bounces off the finish to {}", place(to)),
        Event::Overshot => format!("{goose}would pass the finish, so stays on {}", turn.from),
        Event::Jumped { to } => format!("jumps to {}", place(to)),
        Event::Returned { seat } => {
            format!("meets {} and returns to {}", game.players()[seat], turn.from)
        }
        Event::Displaced { seat, to } => format!("sends {} to {to}", game.players()[seat]),
        Event::Delayed { turns } => format!("must skip {}", counted(turns, "turn")),
        Event::Trapped => "falls into a trap".into(),
        Event::Won => "wins".into(),
        Event::Again if !turn.loses_extra_turn => "throws again".into(),
        Event::Again if turn.events.iter().any(|it| matches!(it, Event::Delayed { .. })) => {
            "and the extra throw counts as a skipped turn".into()
        }
        Event::Again => "and loses the extra throw in the trap".into(),
        Event::Swapped { seat, to } => {
            format!("changes places with {}, on {}", game.players()[seat], place(to))
        }
        Event::Relieved { seat } => format!("ends the wait of {}", game.players()[seat]),
        Event::Chance => "must draw a chance card".into(),
        event => format!("{event:?}"),
    }
}
