//! Which rules come into play on a board.
//!
//! Each fast engine lists the rules that it was made for, and takes a board that uses no other. So a
//! new [`Rule`] falls to the general engines, which only ask the turn rule, until someone makes it
//! fast. Every key, effect and face is named below, so a new one does not compile until it is sorted.

use std::collections::BTreeSet;

use super::cards::{Draw, Face};
use super::rules::{Again, Effect, Occupied, Penalty, Rules, Traps};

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
    /// The mover has a chance turn.
    Chance,
    /// The mover cancels the skips of others on the square.
    Relief,
    /// The mover changes places with a player on another square.
    Exchanging,
    /// The mover goes back to where a streak began.
    Cancelling,
    /// A throw depends on the throws before it.
    Deck,
}

pub(super) fn rules_in_use(rules: &Rules, effects: impl Iterator<Item = Effect>) -> BTreeSet<Rule> {
    let Rules {
        faces,
        draw,
        chances,
        occupied,
        traps,
        again,
        streak,
        // These only decide where the mover goes.
        name: _,
        size: _,
        start: _,
        dice: _,
        overshoot: _,
        jumps: _,
        colours: _,
        until: _,
        chance_squares: _,
        square_names: _,
        square_pictures: _,
        pace: _,
        // Their cards are among the chances.
        quizzes: _,
    } = rules;

    let mut in_use: BTreeSet<Rule> = effects.map(of_effect).collect();
    let piles = faces.iter().chain(chances.values());
    in_use.extend(piles.flat_map(|pile| &pile.cards).map(|card| of_face(&card.face)));
    in_use.extend(match draw {
        Draw::Replace => None,
        Draw::Deck => Some(Rule::Deck),
    });
    in_use.extend(match again {
        Again::Never => None,
        Again::Sums(_) | Again::Doubles => Some(Rule::ExtraTurns),
    });
    in_use.extend(streak.and_then(|streak| match streak.then {
        Penalty::Pass | Penalty::Home | Penalty::To(_) | Penalty::Stop => None,
        Penalty::Cancel => Some(Rule::Cancelling),
    }));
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
        Effect::Relief(_) => Rule::Relief,
        Effect::Chance => Rule::Chance,
    }
}

fn of_face(face: &Face) -> Rule {
    match face {
        Face::Walk(_) | Face::To(_) | Face::Next { .. } | Face::Skip(_) => Rule::Moving,
        Face::Again => Rule::ExtraTurns,
        Face::Swap(_) => Rule::Exchanging,
    }
}
