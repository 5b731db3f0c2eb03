//! A board's rules in plain words, for the people at the table.

use std::collections::BTreeMap;

use ganzenspel_core::{
    Again, Board, Card, Effect, Face, Jumps, Occupied, Overshoot, Penalty, Traps,
};
use spellen_repr::{counted, listed};

const ALL: usize = usize::MAX;

pub(super) fn in_words(board: &Board) -> Vec<String> {
    let start = board.start();
    let finish = board.finish();
    let mut rules = vec![format!("Start on {start}. The first to reach {finish} wins.")];
    rules.extend(throwing(board));
    rules.extend(throwing_again(board));
    rules.push(overshoot(board).into());
    rules.push(meeting(board).into());
    rules.extend(jumps(board).map(String::from));
    rules.extend(squares(board));
    rules
}

fn throwing(board: &Board) -> Vec<String> {
    let dice = board.dice();
    let mut rules = vec![match dice.count() {
        _ if !board.faces().is_empty() => {
            let faces = (1..).zip(board.faces()).map(|(at, face)| format!("{at}: {}", does(face)));
            let faces = faces.collect::<Vec<_>>().join("; ");
            format!("Throw, spin or draw a number from 1 to {}. {faces}.", dice.sides())
        }
        1 => format!("Throw one die of {}, and walk that far.", counted(dice.sides(), "side")),
        count => format!("Throw {count} dice of {} sides, and walk their sum.", dice.sides()),
    }];
    for (colour, squares) in board.colours() {
        rules.push(format!("Squares that are {colour}: {}.", listed(squares, ALL)));
    }
    for (throw, to) in board.openings() {
        rules.push(format!("From the start, a throw of {throw} leads straight to {to}."));
    }
    rules
}

fn does(face: &Face) -> String {
    match face {
        Face::Walk(0) => "stay".into(),
        Face::Walk(steps @ 1..) => format!("walk {steps}"),
        Face::Walk(steps) => format!("walk {} back", steps.unsigned_abs()),
        Face::To(square) => format!("go to {square}"),
        Face::Next { colour, times: 1 } => format!("go to the next {colour}"),
        Face::Next { colour, times } => format!("go to the next {colour}, {times} times over"),
        face => crate::report::story::called(&Card::new(face.clone())),
    }
}

fn throwing_again(board: &Board) -> Option<String> {
    let throws = match board.again() {
        Again::Sums(sums) => any_of(sums),
        Again::Doubles => "doubles".into(),
        _ => return None,
    };
    let streak = board.streak().map(|streak| {
        let then = if streak.then == Penalty::Home { "go back to the start" } else { "stay" };
        format!(" If you throw that {} times in a row, {then} and pass the turn.", streak.throws)
    });
    Some(format!("After a throw of {throws}, throw again.{}", streak.unwrap_or_default()))
}

fn overshoot(board: &Board) -> &'static str {
    match board.overshoot() {
        Overshoot::Stay => "If you would pass the finish, stay where you are.",
        Overshoot::Bounce => "If you would pass the finish, walk the rest backwards.",
        _ => "If you would pass the finish, stop on it.",
    }
}

fn meeting(board: &Board) -> &'static str {
    match board.occupied() {
        Occupied::Return => "If you land on another player, go back to where you were.",
        Occupied::Swap => "If you land on another player, they go to where you were.",
        Occupied::Home => "If you land on another player, they go back to the start.",
        _ => "Players can share a square.",
    }
}

fn jumps(board: &Board) -> Option<&'static str> {
    let is_jump = |square| board.effect(square).and_then(Effect::destination).is_some();
    let mut destinations = board.effects().filter_map(|(_, effect)| effect.destination());
    destinations.any(is_jump).then(|| match board.jumps() {
        Jumps::Chain => "If a jump leads to another jump, take that one too.",
        _ => "If a jump leads to another jump, do not take that one.",
    })
}

/// One rule for all the squares that do the same.
fn squares(board: &Board) -> Vec<String> {
    let mut by_rule: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for square in board.start()..board.size() {
        let name = board.square_name(square).map(|name| format!(" ({name})"));
        let rule = match board.effect(square) {
            Some(effect) => on_landing(board, square, effect),
            None if name.is_some() => "nothing happens".into(),
            None => continue,
        };
        by_rule.entry(rule).or_default().push(format!("{square}{}", name.unwrap_or_default()));
    }
    by_rule.iter().map(|(rule, squares)| format!("On {}: {rule}.", listed(squares, 30))).collect()
}

fn on_landing(board: &Board, square: u32, effect: Effect) -> String {
    match effect {
        Effect::Jump(_) => "jump to the square shown".into(),
        Effect::JumpAndAgain(_) => "jump to the square shown, and throw again".into(),
        Effect::JumpAndSkip { turns, .. } => {
            format!("jump to the square shown, and skip {}", counted(turns, "turn"))
        }
        Effect::Goose => "a goose, so walk as far again in the same direction".into(),
        Effect::Back => "walk as far again, backwards".into(),
        Effect::Skip(turns) => format!("skip {}", counted(turns, "turn")),
        Effect::Again => "throw again".into(),
        Effect::Until => {
            format!("leave only with a throw of {}", any_of(board.until(square).unwrap_or(&[])))
        }
        Effect::Trap if board.traps() == Traps::Swap => {
            "a trap, so wait until another player lands here, and go to where they were".into()
        }
        Effect::Trap => "a trap, so throw only while another player is here too".into(),
        effect => format!("{effect:?}"),
    }
}

fn any_of(sums: &[u32]) -> String {
    sums.iter().map(u32::to_string).collect::<Vec<_>>().join(" or ")
}
