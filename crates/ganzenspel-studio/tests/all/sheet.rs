//! The sheet's rules are the program's rules.

use std::collections::BTreeSet;

use ganzenspel_core::{Board, Cup, Effect, Event, Face, Game, Occupied, Overshoot, Rival, Turn};
use ganzenspel_studio::sheet::{Language, Sheet};

use crate::browser::text_of;
use crate::random_boards::random_boards;

/// Words that must stand in one sentence, with the square that it must name, if any.
type Need = (&'static str, Option<u32>);

fn sheet(board: &Board, language: Language) -> String {
    Sheet::new(board, language, None).unwrap().html
}

/// What someone with only the sheet must have read, to play this turn as it went. `skips` is by seat.
fn needs(board: &Board, turn: &Turn, skips: &[u32], is_shared: bool) -> Vec<Need> {
    let mut needs = Vec::new();
    let mut at = turn.from;
    let mut came_by = None;
    for &event in &turn.events {
        let here = board.effect(at);
        if matches!(came_by, Some(Event::Walked { .. } | Event::Bounced { .. })) {
            needs.extend((here == Some(Effect::Goose)).then_some(("a goose!", Some(at))));
            needs.extend((here == Some(Effect::Back)).then_some(("again, backwards", Some(at))));
        }
        needs.extend(of_event(board, turn, event, at, skips));
        if let Some(square) = event.landing() {
            (at, came_by) = (square, Some(event));
        }
    }

    if let Some(came_by) = came_by.filter(|_| turn.to == at && at != board.finish()) {
        needs.extend(of_resting(board, turn, came_by));
        needs.extend(is_shared.then_some(match board.effect(at) {
            Some(Effect::Trap) => ("Others may always land here", Some(at)),
            Some(Effect::Relief(_)) => ("always share", Some(at)),
            _ if board.occupied() == Occupied::Share => ("can share", None),
            _ if board.occupied() == Occupied::Return => ("go back to where your turn began", None),
            // The move began there too, so a swap has left the others in place.
            _ if at == turn.from && at != board.start() => ("they all go", None),
            _ => ("Nobody is sent away", None),
        }));
    }
    needs
}

fn of_event(board: &Board, turn: &Turn, event: Event, at: u32, skips: &[u32]) -> Vec<Need> {
    let face = turn.card(board).map(|card| &card.face);
    let moved = |seat: usize| (skips[seat] > 0).then_some(("no more turns to skip", None));
    let need = match event {
        Event::Opened { .. } => ("If you are on the start and throw", None),
        Event::Bounced { .. } => ("walk the rest backwards", None),
        Event::Overshot if at != turn.from => ("If a goose would take you past", None),
        Event::Overshot => ("exactly", None),
        Event::Jumped { .. } if at == board.finish() => ("you have not won", None),
        Event::Jumped { .. } => ("to the square shown", Some(at)),
        Event::Returned { .. } => ("go back to where your turn began", None),
        Event::Trapped => ("a trap!", Some(at)),
        Event::Chance => ("card at once", Some(at)),
        Event::Relieved { .. } => ("until another player lands here", Some(at)),
        Event::Streak { .. } | Event::LastThrow => ("times in a row", None),
        Event::Delayed { .. } => ("skip", None),
        Event::Stayed if board.until(at).is_some() => ("you may leave only with", Some(at)),
        Event::Again if !turn.loses_extra_turn => ("take another turn", None),
        Event::Again if board.effect(turn.to) == Some(Effect::Trap) && !is_delayed(turn) => {
            ("you lose it", None)
        }
        Event::Again => ("the first one you skip", None),
        Event::Swapped { seat, .. } => {
            let words = if face == Some(&Face::Swap(Rival::Next)) {
                "The next player is the one"
            } else {
                "Swap with the leader only"
            };
            return moved(seat).into_iter().chain([(words, None)]).collect();
        }
        Event::Displaced { seat, .. } => {
            let words = if board.effect(at) == Some(Effect::Trap) {
                "They take your place"
            } else {
                "they go"
            };
            return moved(seat).into_iter().chain([(words, None)]).collect();
        }
        Event::Moved { to } if to == board.finish() && matches!(face, Some(Face::Next { .. })) => {
            ("not enough squares", None)
        }
        Event::Walked { to }
            if to == board.finish() && board.overshoot() == Overshoot::Finish && face.is_none() =>
        {
            if at + turn.throw.map_or(0, |throw| throw.sum()) <= to {
                return Vec::new();
            }
            ("stop on it", None)
        }
        _ => return Vec::new(),
    };
    vec![need]
}

/// What the square does, or does not, to a mover who stays on it.
fn of_resting(board: &Board, turn: &Turn, came_by: Event) -> Option<Need> {
    let was_returned =
        turn.events.iter().any(|event| matches!(event, Event::Returned { .. } | Event::Overshot));
    let words = match (board.effect(turn.to).filter(|_| !was_returned)?, came_by) {
        (Effect::Goose | Effect::Back, Event::Jumped { .. }) => "After a jump to",
        (Effect::Goose | Effect::Back, _) => "do not walk on",
        (effect, Event::Opened { .. }) if effect.destination().is_some() => "do not jump",
        (effect, _) if effect.destination().is_some() => {
            return Some(("ignore what it says", None));
        }
        (Effect::Chance, _) if turn.is_chance => return Some(("do not draw again", None)),
        (Effect::Chance, _) if is_delayed(turn) => "draw no chance card",
        _ => "On ",
    };
    Some((words, Some(turn.to)))
}

fn is_delayed(turn: &Turn) -> bool {
    turn.events.iter().any(|event| matches!(event, Event::Delayed { .. }))
}

fn needs_of_a_game(board: &Board, seed: u64) -> BTreeSet<Need> {
    let mut game = Game::new(board, ["a", "b", "c"]).unwrap();
    let mut cup = Cup::new(seed);
    let mut skips = [0; 3];
    let mut all = BTreeSet::new();
    while game.winner().is_none() && game.turns().len() < 80 {
        let turn = game.play(game.throw(&mut cup)).unwrap().clone();
        let is_shared = game.positions().filter(|&(_, square)| square == turn.to).count() > 1;
        let has_arrived =
            !turn.events.iter().any(|it| matches!(it, Event::Returned { .. } | Event::Overshot));
        all.extend(needs(board, &turn, &skips, is_shared && has_arrived));
        for &event in &turn.events {
            match event {
                Event::Delayed { turns: left } | Event::Skipped { left } => skips[turn.seat] = left,
                Event::Displaced { seat, .. }
                | Event::Swapped { seat, .. }
                | Event::Relieved { seat } => skips[seat] = 0,
                _ => {}
            }
        }
    }
    all
}

#[test]
fn whatever_happens_in_a_turn_has_a_sentence() {
    let mut seen = BTreeSet::new();
    for board in random_boards().take(400) {
        let text = text_of(&sheet(&board, Language::English));
        for (words, square) in (0..10).flat_map(|seed| needs_of_a_game(&board, seed)) {
            let names_it = |line: &str| {
                let mut numbers =
                    line.split(':').next().unwrap().split(|c: char| !c.is_ascii_digit());
                square.is_none_or(|square| numbers.any(|number| number == square.to_string()))
            };
            let is_told = text.lines().any(|line| line.contains(words) && names_it(line));
            assert!(
                is_told,
                "{words:?} of {square:?} is not told for\n{}\n{text}",
                board.to_toml()
            );
            seen.insert(words);
        }
    }
    assert!(seen.len() >= 30, "the boards try only {seen:?}");
}

const BOARDS: [&str; 9] = [
    "size = 20\nagain = [6]\nsquares = { 6 = { skip = 1 } }",
    "size = 30\noccupied = 'swap'\nsquares = { 3 = { skip = 3 } }",
    "size = 30\ndice = '2d6'\nsquares = { 12 = { to = 20 } }\nopening = [{ throw = [1, 1], to = 12 }]",
    "size = 20\novershoot = 'bounce'\nsquares = { 3 = { to = 9 }, 9 = 'goose', 14 = 'back' }",
    "size = 12\ndraw = 'deck'\nagain = [1]\ncolours = { red = [2, 5] }\nsquares = { 5 = { until = [1, 3] } }
     faces = [{ next = 'red' }, { next = 'red' }, { walk = -2, name = 'dog' }]",
    "size = 9\ndice = '1d2'\nchances = { luck = [2, { swap = 'last' }] }\nsquares = { 2 = { chance = 'luck' }, 4 = { skip = 2, relief = true } }",
    "size = 20\nagain = [6]\nstreak = { throws = 3, then = { to = 4 } }\noccupied = 'home'\nsquares = { 4 = 'trap' }",
    "size = 20\nagain = [6]\nstreak = { throws = 2, then = 'cancel' }\noccupied = 'swap'",
    "size = 20\nfaces = [1, 3, { swap = 'next' }]\nagain = [2]\nstreak = { throws = 2, then = 'stop' }",
];

/// Read it for sentences about what cannot happen.
#[test]
fn the_sheets_of_some_boards() {
    let builtin = ["ganzenbord", "voorbeeld"].map(|name| Board::builtin(name).unwrap());
    let boards = builtin.into_iter().chain(BOARDS.map(|text| Board::from_toml(text).unwrap()));
    let in_both = |board| {
        [Language::English, Language::Dutch].map(|it| text_of(&sheet(&board, it)) + "\n\n").concat()
    };
    insta::assert_snapshot!(boards.map(in_both).collect::<String>());
}

#[test]
fn a_name_is_whole_and_stays_text() {
    let long = "<script> ".repeat(20);
    let toml = format!(
        "size = 9\nname = '<b>'\ncolours = {{ '\"><i>' = [2] }}\n\
         squares = {{ 3 = {{ name = 'Queen Frostine' }}, 4 = {{ name = '{long}' }} }}"
    );
    let html = sheet(&Board::from_toml(&toml).unwrap(), Language::English);
    assert!(
        !html.contains("<script") && !html.contains("<i>") && html.contains("<title>&lt;b&gt;")
    );
    assert!(html.contains(">Queen<") && html.contains(">Frostine<"));
    assert!(text_of(&html).contains(long.trim()));
}
