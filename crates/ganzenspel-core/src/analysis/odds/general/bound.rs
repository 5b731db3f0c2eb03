//! The general method's two answers, each solved until its bound is met.
//!
//! `N` stands for the sum of all powers of the chain. No entry of it is negative, and a solution with
//! the residual `r` is off by exactly `N r`. The [solver](super::linear) gives a bound on each entry of
//! the residual that allows for its own rounding.
//!
//! **A chance.** The mean `visits` to each position give every seat's wins. A residual of that system
//! is games that have not been played out, and no game gives more than one win. So no chance is off by
//! more than the mass of the residual, and the rounding of the chances to get stuck.
//!
//! **The mean** is `timed / won` at the start. By position, `won = N wins` is the chance of a win, and
//! `timed = N won` is that chance times the mean turns to it. Let `longest` be the largest
//! `timed / won`, so that `timed ≤ longest × won` everywhere.
//!
//! - If the residual of `won` is nowhere above `of_won × won`, then `won` is off by at most
//!   `of_won × N won = of_won × timed`, which is a share `of_won × longest` of itself.
//! - `timed` is solved from that `won`, so it is off by the same share. If its own residual is nowhere
//!   above `of_timed × won`, that adds `of_timed × N won`, which is a share `of_timed`.
//!
//! So the mean is off by a share of `2 × of_won × longest + of_timed`. Every bound here is relative, so
//! it holds however rare a win is.

use super::chain::{Chain, Direction, Mover};
use super::linear::Solver;
use crate::analysis::Meter;
use crate::analysis::odds::double_double::{DoubleDouble, Real};
use crate::analysis::odds::question::{AIM, AIM_TURNS, Stop};
use crate::analysis::odds::vector::mass;

/// A correction gains many digits at once, so aiming this far inside the aim costs little.
const INSIDE_THE_AIM: f64 = 0.01;
/// The chance to get stuck from a position is a plain float, and the sum of at most this many rolls.
const MAX_ROLLS: f64 = 2e4;
/// Enough for games of 10,000 turns. `longest` is known only afterwards, so a slower game is solved again.
const FIRST_AIM_OF_WON: f64 = 1e-11;
/// `longest` comes from the solution, and this covers its error many times over.
const MARGIN: f64 = 1.01;
/// Below this, a `DoubleDouble` loses its second half.
const SMALLEST: f64 = 1e-280;

/// The length of the games that are won.
pub(super) struct Turns {
    /// The chance of a win from the start.
    pub(super) won: f64,
    pub(super) mean: f64,
    /// Of those turns, the ones with a throw.
    pub(super) throws: f64,
    pub(super) longest: f64,
    /// Of the mean, relative to it.
    pub(super) error: f64,
}

/// By position, the mean number of visits. Also gives the most that a chance from those is off.
pub(super) fn visits(
    chain: &Chain,
    solver: &mut Solver<'_>,
    meter: &mut Meter<'_>,
) -> Result<(Vec<DoubleDouble>, f64), Stop> {
    let mut start = vec![DoubleDouble::default(); chain.movers.len()];
    let mut visits = start.clone();
    start[0] = DoubleDouble::from(1.0);

    let by_mass = |residual: &[f64], _: &[DoubleDouble]| mass(residual);
    let unplayed = solver.refine(
        Direction::Forward,
        &start,
        &mut visits,
        by_mass,
        INSIDE_THE_AIM * AIM,
        meter,
    )?;
    Ok((visits, unplayed + MAX_ROLLS * f64::ROUNDING))
}

pub(super) fn mean_turns(
    chain: &Chain,
    solver: &mut Solver<'_>,
    meter: &mut Meter<'_>,
) -> Result<Turns, Stop> {
    let mut won = vec![DoubleDouble::default(); chain.movers.len()];
    let mut timed = won.clone();
    let mut aim_of_won = FIRST_AIM_OF_WON;
    let aim_of_timed = INSIDE_THE_AIM * AIM_TURNS;

    meter.fraction = 0.5;
    loop {
        let of_won = solver.refine(
            Direction::Backward,
            &chain.wins,
            &mut won,
            largest_share,
            aim_of_won,
            meter,
        )?;
        meter.fraction = 0.75;
        let share_of_won = |residual: &[f64], _: &[DoubleDouble]| largest_share(residual, &won);
        let of_timed = solver.refine(
            Direction::Backward,
            &won,
            &mut timed,
            share_of_won,
            aim_of_timed,
            meter,
        )?;

        let timed: Vec<f64> = timed.iter().map(|timed| timed.value()).collect();
        let longest = MARGIN * largest_share(&timed, &won);
        let error = 2.0 * of_won * longest + of_timed + 2.0 * f64::EPSILON;
        if error <= AIM_TURNS {
            let thrown = thrown(chain, solver, &won, meter)?.unwrap_or(timed[0]);
            let won = won[0].value();
            return Ok(Turns { won, mean: timed[0] / won, throws: thrown / won, longest, error });
        }
        // That leaves four fifths of the aim to spare.
        aim_of_won = AIM_TURNS / 10.0 / longest;
    }
}

/// As `timed` at the start, but for the turns with a throw, and off by no more. `None` if all have one.
fn thrown(
    chain: &Chain,
    solver: &mut Solver<'_>,
    won: &[DoubleDouble],
    meter: &mut Meter<'_>,
) -> Result<Option<f64>, Stop> {
    if chain.movers.iter().all(|mover| mover.throws_from.is_some()) {
        return Ok(None);
    }
    let if_thrown = |(mover, &won): (&Mover, _)| mover.throws_from.map(|_| won).unwrap_or_default();
    let counted: Vec<DoubleDouble> = chain.movers.iter().zip(won).map(if_thrown).collect();
    let mut thrown = vec![DoubleDouble::default(); won.len()];
    let share_of_won = |residual: &[f64], _: &[DoubleDouble]| largest_share(residual, won);
    let aim = INSIDE_THE_AIM * AIM_TURNS;
    solver.refine(Direction::Backward, &counted, &mut thrown, share_of_won, aim, meter)?;
    Ok(Some(thrown[0].value()))
}

/// The least factor by which `whole` covers `parts` everywhere. No factor does if it is not positive.
fn largest_share(parts: &[f64], whole: &[DoubleDouble]) -> f64 {
    let share = |(part, whole): (&f64, &DoubleDouble)| match whole.value() {
        whole if whole > SMALLEST && part.is_finite() => part / whole,
        _ => f64::INFINITY,
    };
    parts.iter().zip(whole).map(share).fold(0.0, f64::max)
}
