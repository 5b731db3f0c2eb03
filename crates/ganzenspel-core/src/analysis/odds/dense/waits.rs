//! The throws in the games that are won: all their turns but those that are skipped or passed.
//!
//! Where every game is won, those are all throws that the sum has met. Otherwise the throws of the games
//! that get stuck must be left out. So the game is played once more, beside a second distribution in
//! which each position's chance is multiplied by its waits so far. That goes on until the wins so far
//! account for all turns of the mean, but for its error.

use std::ops::Range;

use super::race::{Race, Sums};
use crate::analysis::Meter;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::vector::Vector;

/// The share of the turns that may be left over, beside the error of the mean.
const LEFT_OVER: f64 = 1e-7;

/// `error` is that of the mean turns, as a share of those.
pub(super) fn mean_throws(
    race: &mut Race<'_>,
    sums: &Sums,
    error: f64,
    meter: &mut Meter<'_>,
) -> Result<f64, Stop> {
    let thrown = if !race.has_waits {
        sums.timed
    } else if sums.stuck == 0.0 {
        let by_state = race.table.states.iter().zip(&sums.yielded.turns_by_state);
        by_state.filter(|(state, _)| state.pawn.skips == 0).map(|(_, turns)| turns).sum()
    } else {
        sums.timed - waits_of_wins(race, sums.timed, error + LEFT_OVER, meter)?
    };
    Ok(thrown / sums.won())
}

/// The wins, each times the waits before it. A game that can get stuck has no extra turns here.
fn waits_of_wins(
    race: &mut Race<'_>,
    all_timed: f64,
    left_over: f64,
    meter: &mut Meter<'_>,
) -> Result<f64, Stop> {
    let players = race.question.players();
    let mut chances = race.start()?;
    let mut waits = Vector::zeros(chances.len())?;
    let (mut timed, mut waited) = (0.0, 0.0);
    let mut turns = 0.0;
    loop {
        let before = (timed, waited);
        for seat in 0..players {
            add_waits(race, seat, &chances, &mut waits);
            let mut wins = |distribution: &mut [f64]| {
                let all = 0..race.layout.shape.states;
                race.joint.play(seat..seat + 1, &all, distribution, meter).map(|it| it.wins[seat])
            };
            turns += 1.0;
            timed += turns * wins(&mut chances)?;
            waited += wins(&mut waits)?;
        }
        if all_timed - timed <= left_over * all_timed {
            // The few turns that are left over have about as many waits as those of the last round.
            let share = (waited - before.1) / (timed - before.0);
            return Ok(waited + (all_timed - timed) * share);
        }
    }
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
