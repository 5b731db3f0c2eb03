//! Which rules come into play on a board.
//!
//! Each fast engine lists the rules that it was made for, and takes a board that uses no other. So a
//! new [`Rule`] falls to the general engines, which only ask the turn rule, until someone makes it
//! fast. Every key, effect and face is named below, so a new one does not compile until it is sorted.

use std::collections::BTreeSet;

use super::rules::{Again, Effect, Face, Occupied, Rules, Traps};

/// A kind of thing that can happen in a turn, as far as it matters to an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rule {
    /// The mover goes to another square, stays, or gets turns to skip.
    Moving,
    /// The mover has the next turn too, perhaps up to a streak.
    ExtraTurns,
    /// A player who is alone on a square passes.
    Traps,
    /// Another player keeps the mover from a square.
    Blocking,
    /// The mover sends away whoever stood on the square.
    Displacing,
}

pub(super) fn rules_in_use(rules: &Rules, effects: impl Iterator<Item = Effect>) -> BTreeSet<Rule> {
    let Rules {
        faces,
        occupied,
        traps,
        again,
        // A streak needs an `again`, and the others only decide where the mover goes.
        streak: _,
        name: _,
        size: _,
        start: _,
        dice: _,
        overshoot: _,
        jumps: _,
        colours: _,
        until: _,
        square_names: _,
    } = rules;

    let mut in_use: BTreeSet<Rule> = effects.map(of_effect).collect();
    in_use.extend(faces.iter().flatten().map(of_face));
    in_use.extend(match again {
        Again::Never => None,
        Again::Sums(_) | Again::Doubles => Some(Rule::ExtraTurns),
    });
    in_use.extend(match occupied {
        Occupied::Share => None,
        Occupied::Return => Some(Rule::Blocking),
        Occupied::Swap | Occupied::Home => Some(Rule::Displacing),
    });
    in_use.extend(match traps {
        Traps::Share => None,
        Traps::Swap => in_use.contains(&Rule::Traps).then_some(Rule::Displacing),
    });
    in_use
}

fn of_effect(effect: Effect) -> Rule {
    match effect {
        Effect::Jump(_)
        | Effect::Goose
        | Effect::Back
        | Effect::Skip(_)
        | Effect::JumpAndSkip { .. }
        | Effect::Until => Rule::Moving,
        Effect::Again | Effect::JumpAndAgain(_) => Rule::ExtraTurns,
        Effect::Trap => Rule::Traps,
    }
}

fn of_face(face: &Face) -> Rule {
    match face {
        Face::Walk(_) | Face::To(_) | Face::Next { .. } => Rule::Moving,
    }
}
