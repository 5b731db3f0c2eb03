//! The turns of a game, in words.

use spellen::ganzenspel::{Event, Game, Turn};

use crate::output::{Text, counted, say};

/// Of a turn with more events than this, only the first and the last are told.
const MAX_TOLD: usize = 12;

/// A table of the turns from `first` on, counted from 0.
pub(super) fn tell_turns(text: &mut Text, game: &Game, first: usize) {
    let row = |(number, turn): (usize, &Turn)| {
        let throw = turn.throw.map(|throw| format!("throws {throw}")).unwrap_or_default();
        [format!("{number}."), game.players()[turn.seat].clone(), throw, story(game, turn)]
    };
    text.table("><<<", (1..).zip(game.turns()).skip(first).map(row));
}

pub(super) fn tell_result(text: &mut Text, game: &Game, seed: Option<u64>) {
    let turns = counted(game.turns().len(), "turn");
    let seeded = seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
    match game.winner() {
        Some(winner) => say!(text, "{winner} wins after {turns}{seeded}."),
        None if game.is_stuck() && game.turns().is_empty() => {
            say!(text, "Nobody can win: no throws lead from the start to the finish.");
        }
        None if game.is_stuck() => say!(text, "After {turns}, nobody can win from here{seeded}."),
        None => say!(text, "After {turns}, nobody has won yet{seeded}."),
    }
    say!(text, "{game}");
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

fn words(game: &Game, turn: &Turn, at: usize) -> String {
    let goose = if at > 0 { "a goose: " } else { "" };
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
        Event::Again => "throws again".into(),
        event => format!("{event:?}"),
    }
}
