//! Adding up all that a game yields.
//!
//! It plays blocks until little enough is left. From time to time, if memory allows, Arnoldi's method
//! tries to sum all the rest from a few more blocks.

use super::bound::{Bound, Shares};
use super::race::{Race, Sums};
use crate::analysis::Meter;
use crate::analysis::odds::arnoldi::Arnoldi;
use crate::analysis::odds::crew::{self, PART};
use crate::analysis::odds::question::{AIM_TURNS, ErrorBounds, Stop, progress};
use crate::analysis::odds::vector::{Vector, add_scaled, cover, mass};

/// The blocks before the first try at summing the rest. By then most games have forgotten their start.
const WARM_UP: usize = 4;
const WARM_UP_IN_SWEEPS: usize = 14;
/// A try has no chance while more than this is left, unless the game has settled into its pace.
const MOSTLY_LEFT: f64 = 0.7;
/// The vectors in a try. Fewer seldom reach the aim, and more cost as much as the blocks that they save.
const BASIS: std::ops::RangeInclusive<usize> = 6..=24;
/// It gives up on a game that would need more blocks than this. Their rounding would pass the aim.
const MAX_BLOCKS: f64 = 20_000.0;

pub(super) struct Answer {
    pub(super) sums: Sums,
    pub(super) error: ErrorBounds,
    /// The sum of all distributions at which a block begins. It is only whole if a game can get stuck.
    pub(super) visits: Vector,
}

type Found = Option<(Sums, ErrorBounds)>;

struct Summer<'a, 'b> {
    race: &'a mut Race<'b>,
    bound: Bound,
    aim: f64,
    /// The games that are still on.
    now: Vector,
    /// The sum of that and of all distributions at which a block began.
    past: Vector,
    sums: Sums,
}

/// `start` is a distribution with a mass of 1. `aim` is the most that a chance may be off.
pub(super) fn sum(
    race: &mut Race<'_>,
    start: Vector,
    aim: f64,
    meter: &mut Meter<'_>,
) -> Result<Answer, Stop> {
    // By then every player can have crossed the board, even a square at a time.
    let blocks_to_settle = (2 * race.table.resting + 100) / race.rounds_a_block();
    let warm_up = if race.layout.in_sweeps { WARM_UP_IN_SWEEPS } else { WARM_UP };
    let mut summer = Summer {
        bound: Bound::new(race),
        aim,
        past: Vector::copy_of(&start, race.threads())?,
        now: start,
        sums: race.nothing(),
        race,
    };

    let mut left = 1.0;
    let mut left_at_last_try = 1.0;
    for blocks in 1usize.. {
        left = summer.play_block(left, meter)?;
        if let Some((sums, error)) = summer.as_it_is(left) {
            return Ok(Answer { sums, error, visits: summer.past });
        }
        if summer.bound.is_out_of_reach() {
            break;
        }

        // A try that fails is wasted, so each waits twice as long as the last.
        let is_due = blocks % warm_up == 0 && (blocks / warm_up).is_power_of_two();
        let is_settled = blocks > blocks_to_settle;
        if is_due && (left < MOSTLY_LEFT || is_settled) {
            if let Some((sums, error)) = summer.with_the_rest(meter)? {
                return Ok(Answer { sums, error, visits: summer.past });
            }
            let pace = (left_at_last_try / left).ln().max(0.0) / (blocks / 2) as f64;
            let blocks_to_go = (left / aim).ln() / pace;
            if (is_settled && blocks_to_go > MAX_BLOCKS) || blocks as f64 > 2.0 * MAX_BLOCKS {
                break;
            }
            left_at_last_try = left;
        }
    }
    Err(Stop::TooSlow)
}

impl Summer<'_, '_> {
    /// `left` is the mass of the games that are still on. Gives that after the block.
    fn play_block(&mut self, left: f64, meter: &mut Meter<'_>) -> Result<f64, Stop> {
        let block = self.race.block(&mut self.now, meter)?;
        self.sums.add(&block, 1.0, self.bound.elapsed());
        self.bound.add_block(left);

        let parts = self.past.chunks_mut(PART).zip(self.now.chunks(PART));
        let masses = crew::map(self.race.threads(), parts, |(past, now)| {
            add_scaled(past, 1.0, now);
            mass(now)
        });

        let left = masses.iter().sum();
        meter.fraction = progress(left);
        Ok(left)
    }

    /// The sums so far, if they are near enough.
    fn as_it_is(&self, left: f64) -> Found {
        let chance = Some(self.bound.of_a_chance(left, 0.0)).filter(|&error| error <= self.aim)?;
        let shares = Shares { leftover: self.share(&self.now), late: 0.0 };
        let mean = self.bound.of_the_mean(&self.sums, shares);
        (mean <= AIM_TURNS).then(|| (self.sums.clone(), ErrorBounds { chance, mean }))
    }

    /// The sums with those of all later blocks, if Arnoldi's method finds them nearly enough.
    fn with_the_rest(&mut self, meter: &mut Meter<'_>) -> Result<Found, Stop> {
        let spare = self.race.question.memory as f64 - self.race.layout.bytes;
        let room = ((spare / self.race.layout.shape.bytes()) as usize).min(*BASIS.end());
        let arnoldi =
            BASIS.contains(&room).then(|| Arnoldi::new(&self.now, self.race.threads()).ok());
        let Some(mut arnoldi) = arnoldi.flatten() else { return Ok(None) };

        // For each vector of the basis: what a block on it yields, its mass, and its share.
        let mut blocks = Vec::new();
        let mut masses = vec![self.mass(arnoldi.next())];
        let mut shares = Vec::new();
        while arnoldi.basis.len() < room {
            let play =
                |vector: &mut [f64]| self.race.block(vector, meter).map(|it| blocks.push(it));
            match arnoldi.extend(1, play) {
                Err(Stop::OutOfMemory) => break,
                extended => extended?,
            }
            masses.push(self.mass(arnoldi.next()));

            // The sum of all later distributions, in terms of the basis.
            let start = arnoldi.start();
            let (once, _) = arnoldi.sum_powers(start.clone());
            let mass_summed = weighted(&once, &masses);
            let chance =
                self.bound.of_a_chance(arnoldi.defect(&start, &once, &masses), mass_summed);
            meter.fraction = progress(chance).max(meter.fraction);
            if chance.is_nan() || chance > self.aim {
                continue;
            }

            // The second sum counts each distribution as often as there are blocks up to it.
            let (counted, _) = arnoldi.sum_powers(once.clone());
            let mut sums = self.sums.clone();
            for ((block, &once), &counted) in blocks.iter().zip(&once).zip(&counted) {
                let turns_before =
                    once * self.bound.elapsed() + (counted - once) * self.race.turns_a_block();
                sums.add(block, once, turns_before);
            }

            let unmeasured = &arnoldi.basis[shares.len()..];
            shares.extend(unmeasured.iter().map(|it| self.share(it)));
            let missing = |of: &[f64], sum: &[f64]| {
                arnoldi.defect(of, sum, &shares) + self.bound.of_a_block * weighted(sum, &shares)
            };
            let missing =
                Shares { leftover: missing(&start, &once), late: missing(&once, &counted) };
            let mean = self.bound.of_the_mean(&sums, missing);
            if mean <= AIM_TURNS {
                if sums.stuck != 0.0 {
                    add_scaled(&mut self.past, -1.0, &self.now);
                    for (vector, &times) in arnoldi.basis.iter().zip(&once) {
                        add_scaled(&mut self.past, times, vector);
                    }
                }
                return Ok(Some((sums, ErrorBounds { chance, mean })));
            }
            // The basis has a position that no block has ended on yet. More vectors cannot mend that.
            if shares.contains(&f64::INFINITY) {
                break;
            }
        }
        Ok(None)
    }

    fn mass(&self, vector: &[f64]) -> f64 {
        crew::map(self.race.threads(), vector.chunks(PART), mass).iter().sum()
    }

    /// The [share](Bound::share) of the game that a distribution holds.
    fn share(&self, vector: &[f64]) -> f64 {
        let parts = vector.chunks(PART).zip(self.past.chunks(PART));
        let covers = crew::map(self.race.threads(), parts, |(part, past)| cover(part, past));
        self.bound.share(covers.into_iter().fold(0.0, f64::max))
    }
}

/// A bound on the size of a sum of the basis, from the size of each of its vectors.
fn weighted(sum: &[f64], sizes: &[f64]) -> f64 {
    sum.iter().zip(sizes).map(|(times, size)| times.abs() * size).sum()
}
