//! The throws in the games that are won: all their turns but those that are skipped or passed.
//!
//! Where every game is won, those are all throws that the sum has met. Otherwise the throws of the games
//! that get stuck must be left out. So a second distribution is made, in which each position's chance is
//! multiplied by its waits so far. Its wins are the waits of the games that are won.
//!
//! Playing is linear, so the waits of all blocks can be found in one: on the sum of the distributions at
//! which a block begins. They are then played to the end like any game. Each of the two sums misses at
//! most a [share](super::bound) of the waits, which is less than half of the aim for the mean.

use std::ops::Range;

use super::race::{Race, Sums};
use super::sum::sum;
use crate::analysis::Meter;
use crate::analysis::odds::question::{AIM_TURNS, Stop};
use crate::analysis::odds::vector::{Vector, mass};

/// `visits` is the sum of the distributions at which a block begins.
pub(super) fn mean_throws(
    race: &mut Race<'_>,
    sums: &Sums,
    visits: Vector,
    meter: &mut Meter<'_>,
) -> Result<f64, Stop> {
    let has_waits =
        race.table.states.iter().any(|state| state.pawn.skips > 0 || state.is_held_alone);
    let thrown = if !has_waits {
        sums.timed
    } else if sums.stuck == 0.0 {
        let by_state = race.table.states.iter().zip(&sums.yielded.turns_by_state);
        by_state.filter(|(state, _)| state.pawn.skips == 0).map(|(_, turns)| turns).sum()
    } else {
        sums.timed - waits_of_wins(race, visits, meter)?
    };
    Ok(thrown / sums.won())
}

/// The wins, each times the waits before it. A game that can get stuck has no extra turns here.
fn waits_of_wins(
    race: &mut Race<'_>,
    mut visits: Vector,
    meter: &mut Meter<'_>,
) -> Result<f64, Stop> {
    let shape = race.layout.shape;
    let all = 0..shape.states;
    // Arnoldi's method can leave a little less than nothing where there is nothing.
    visits.iter_mut().for_each(|chance| *chance = chance.max(0.0));

    let mut waits = Vector::zeros(visits.len())?;
    let mut waited = 0.0;
    for seat in (0..race.rounds_a_block()).flat_map(|_| 0..shape.players) {
        add_waits(race, seat, &visits, &mut waits);
        race.joint.play(seat..seat + 1, &all, &mut visits, meter)?;
        waited += race.joint.play(seat..seat + 1, &all, &mut waits, meter)?.wins[seat];
    }
    drop(visits);

    let under_way = mass(&waits);
    if under_way > 0.0 {
        waits.iter_mut().for_each(|waits| *waits /= under_way);
        waited += under_way * sum(race, waits, AIM_TURNS, meter)?.sums.won();
    }
    Ok(waited)
}

/// Adds the chance of each position in which this seat must wait.
fn add_waits(race: &Race<'_>, mover: usize, chances: &[f64], waits: &mut [f64]) {
    let shape = race.layout.shape;
    let others: Vec<usize> =
        (0..shape.players).filter(|&seat| seat != mover).map(|seat| shape.stride(seat)).collect();
    for (number, state) in race.table.states[..shape.states].iter().enumerate() {
        let company = match state.pawn.skips {
            0 if state.is_held_alone => race.table.on_square(state.pawn.square),
            0 => continue,
            _ => 0..0,
        };
        let first = number * shape.stride(mover);
        add_unless(&company, shape.states, &others, &chances[first..], &mut waits[first..]);
    }
}

/// Adds the entries in which no seat with one of these strides is in a state of `company`.
fn add_unless(
    company: &Range<usize>,
    states: usize,
    strides: &[usize],
    from: &[f64],
    to: &mut [f64],
) {
    let Some((stride, later)) = strides.split_first() else {
        to[0] += from[0];
        return;
    };
    for first in (0..states).filter(|state| !company.contains(state)).map(|state| state * stride) {
        add_unless(company, states, later, &from[first..], &mut to[first..]);
    }
}
