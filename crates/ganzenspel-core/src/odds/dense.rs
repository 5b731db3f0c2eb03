//! The odds from the joint distribution, for players who free or block each other.
//!
//! Play blocks of rounds. What has neither won nor got stuck is the residual: its mass bounds the
//! error of every probability. If memory allows, Arnoldi's method sums the rest from a few more
//! blocks, and leaves a far smaller residual.
//!
//! The mean needs to know how long the residual would still take. Let `past` be the sum of the `n`
//! distributions at which a block began. From each of them the game goes on to at most the wins and
//! turns that we are after. So a residual that is nowhere above `γ × past` holds at most a share
//! `γ × n` of either.

use super::arnoldi::Arnoldi;
use super::joint::{Joint, Yield};
use super::track::Track;
use super::vector::{Vector, add_scaled, cover, mass};
use super::wide::Real;
use super::{AIM, AIM_TURNS, Method, Question, Solution, Stop, follow, progress};
use crate::study::{Lengths, Meter};

/// The rounds in a block. More keep the basis small, and fewer waste less at the end.
const BLOCK: usize = 6;
/// The blocks that are played before the first try at summing the rest.
const WARM_UP: usize = 4;
const MOST_BASIS: usize = 24;

/// The bytes that are needed at least: for the distribution and for `past`.
pub(super) fn least_bytes(states: usize, players: usize) -> f64 {
    2.0 * 8.0 * Joint::entries(states, players) + Joint::overhead(states)
}

pub(super) fn solve(
    question: &Question<'_>,
    track: &Track,
    meter: &mut Meter<'_>,
) -> Result<Solution, Stop> {
    let mut race = Race::new(question, track)?;
    let (sums, error) = race.sum(meter)?;
    let won: f64 = sums.yielded.wins.iter().sum();
    if won <= 0.0 {
        // Only a search can tell a chance of nothing from one too small for a float.
        return Err(Stop::Inexact);
    }
    Ok(Solution {
        lengths: if question.options.lengths {
            race.lengths(won, sums.timed / won, meter)?
        } else {
            None
        },
        throws_from: track.throws_from(question.board, &sums.yielded.turns),
        win: sums.yielded.wins,
        never: sums.stuck,
        mean_turns: Some(sums.timed / won),
        error,
        method: Method::Dense,
    })
}

struct Race<'a> {
    question: &'a Question<'a>,
    track: &'a Track,
    joint: Joint,
    entries: usize,
    /// The states that are a trap or dead. Only they make up hopeless positions.
    ends: Vec<usize>,
    /// A bound on the share of a distribution's mass that rounding moves in a block.
    rounding: f64,
}

#[derive(Clone)]
struct Sums {
    yielded: Yield,
    stuck: f64,
    /// The wins, each times its turn.
    timed: f64,
}

impl<'a> Race<'a> {
    fn new(question: &'a Question<'a>, track: &'a Track) -> Result<Self, Stop> {
        let (board, players, states) = (question.board, question.players, track.pawns.len());
        let is_end = |&state: &usize| {
            board.is_trap(track.pawns[state].square) || board.is_dead(track.pawns[state].square)
        };
        let additions = (BLOCK * players) as f64 * (track.fan_in() + players as f64 + 6.0);
        Ok(Self {
            joint: Joint::new(board, track, players)?,
            entries: Joint::entries(states, players) as usize,
            ends: (0..states).filter(is_end).collect(),
            rounding: (additions + 2.0 * MOST_BASIS as f64) * f64::ROUNDING,
            question,
            track,
        })
    }

    /// All that the game yields, with bounds on the error of a chance and of the mean.
    fn sum(&mut self, meter: &mut Meter<'_>) -> Result<(Sums, [f64; 2]), Stop> {
        let (mut now, mut past) = (self.start()?, self.start()?);
        let states = self.track.pawns.len();
        // The wins are added up plane by plane, which rounds too.
        let mut rounded = (self.entries / states.pow(2) + 2 * states) as f64 * f64::ROUNDING;
        let (mut sums, mut left, mut left_at_last_try) = (self.nothing(), 1.0, 1.0);
        for blocks in 1usize.. {
            let yielded = self.block(&mut now, meter)?;
            sums.add(&yielded, 1.0, self.turns(blocks - 1));
            add_scaled(&mut past, 1.0, &now);
            rounded += self.rounding * left;
            left = mass(&now);
            meter.fraction = progress(left);
            if left + rounded <= AIM {
                let share = cover(&now, &past) * (blocks + 1) as f64;
                if let Some(turns_error) = sums.turns_error(share, 0.0, self.turns(blocks), rounded)
                {
                    return Ok((sums, [left + rounded, turns_error]));
                }
            }
            // Before everyone can have crossed the board, the pace says nothing of the rest.
            let is_settled = blocks * BLOCK > 2 * states + 100;
            if blocks >= WARM_UP && blocks.is_power_of_two() && (left < 0.7 || is_settled) {
                if let Some(answer) = self.sum_rest(&now, &past, &sums, blocks, rounded, meter)? {
                    return Ok(answer);
                }
                let blocks_to_go = (blocks / 2) as f64 * (left / AIM).ln()
                    / (left_at_last_try / left).ln().max(0.0);
                if is_settled && (blocks_to_go > 20_000.0 || blocks > 1 << 16) {
                    break;
                }
                left_at_last_try = left;
            }
        }
        Err(Stop::Inexact)
    }

    fn sum_rest(
        &mut self,
        now: &[f64],
        past: &[f64],
        before: &Sums,
        blocks: usize,
        rounded: f64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(Sums, [f64; 2])>, Stop> {
        let spare = self.question.options.memory as f64
            - least_bytes(self.track.pawns.len(), self.question.players);
        let room = MOST_BASIS.min((spare / (8.0 * self.entries as f64)) as usize);
        if room < 6 {
            return Ok(None);
        }
        let Ok(mut arnoldi) = Arnoldi::new(now) else { return Ok(None) };
        let (mut yields, mut masses) = (Vec::new(), vec![mass(arnoldi.next())]);
        while arnoldi.basis.len() < room {
            match arnoldi
                .extend(1, |vector| self.block(vector, meter).map(|sums| yields.push(sums)))
            {
                Err(Stop::OutOfMemory) => break,
                extended => extended?,
            }
            masses.push(mass(arnoldi.next()));
            // The second sum counts each block as often as there are blocks up to it.
            let (once, residual) = arnoldi.sum_powers(arnoldi.start());
            let (counted, counted_residual) = arnoldi.sum_powers(once.clone());
            let moved: f64 = once.iter().zip(&masses).map(|(times, mass)| times.abs() * mass).sum();
            let rounded = rounded * (1.0 + moved.min(1e3)) + self.rounding * moved;
            let error = residual * masses[once.len()] + rounded;
            meter.fraction = progress(error).max(meter.fraction);
            if error <= AIM {
                let mut sums = before.clone();
                for ((yielded, &once), &counted) in yields.iter().zip(&once).zip(&counted) {
                    sums.add(
                        yielded,
                        once,
                        self.turns(blocks) * once + self.turns(1) * (counted - once),
                    );
                }
                let share = cover(arnoldi.next(), past) * (blocks + 1) as f64;
                let late = share * counted_residual * self.turns(1);
                if let Some(turns_error) =
                    sums.turns_error(share * residual, late, self.turns(blocks), rounded)
                {
                    return Ok(Some((sums, [error, turns_error])));
                }
            }
        }
        Ok(None)
    }

    fn block(&mut self, now: &mut [f64], meter: &mut Meter<'_>) -> Result<Sums, Stop> {
        let (mut sums, players) = (self.nothing(), self.question.players);
        for round in 0..BLOCK {
            let before = sums.yielded.wins.clone();
            self.joint.round(now, &mut sums.yielded, meter)?;
            for (seat, (after, before)) in sums.yielded.wins.iter().zip(before).enumerate() {
                sums.timed += (round * players + seat + 1) as f64 * (after - before);
            }
        }
        sums.stuck = self.take_hopeless(now, &mut Vec::new());
        Ok(sums)
    }

    /// Empties the hopeless positions in which the first seats are `pawns`, and gives their mass.
    fn take_hopeless(&self, block: &mut [f64], pawns: &mut Vec<crate::turn::Pawn>) -> f64 {
        if pawns.len() == self.question.players {
            let is_stuck = block[0] != 0.0 && self.question.board.is_hopeless(pawns);
            return if is_stuck { std::mem::take(&mut block[0]) } else { 0.0 };
        }
        let stride = self.joint.stride(pawns.len());
        let mut taken = 0.0;
        for &state in &self.ends {
            pawns.push(self.track.pawns[state]);
            taken += self.take_hopeless(&mut block[state * stride..], pawns);
            pawns.pop();
        }
        taken
    }

    fn lengths(
        &mut self,
        won: f64,
        mean: f64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Lengths>, Stop> {
        let (mut now, players) = (self.start()?, self.question.players);
        let mut round = |now: &mut [f64], meter: &mut Meter<'_>| {
            let mut yielded = Yield { wins: vec![0.0; players], turns: Vec::new() };
            self.joint.round(now, &mut yielded, meter).map(|()| yielded.wins)
        };
        // The shortest game may be too unlikely for a float, so follow only what is possible.
        let mut shortest = 1;
        loop {
            if let Some(seat) = round(&mut now, meter)?.iter().position(|&wins| wins > 0.0) {
                shortest += seat;
                break;
            }
            now.iter_mut().for_each(|chance| *chance = f64::from(*chance > 0.0));
            shortest += players;
        }
        now.fill(0.0);
        now[0] = 1.0;
        follow(shortest as u64, won, mean, self.entries / 50, meter, |by_turn, meter| {
            round(&mut now, meter).map(|wins| by_turn.extend(wins))
        })
    }

    fn start(&self) -> Result<Vector, Stop> {
        let mut start = Vector::zeros(self.entries)?;
        start[0] = 1.0;
        Ok(start)
    }

    fn nothing(&self) -> Sums {
        let states = if self.question.options.landings { self.track.pawns.len() } else { 0 };
        let yielded = Yield { wins: vec![0.0; self.question.players], turns: vec![0.0; states] };
        Sums { yielded, stuck: 0.0, timed: 0.0 }
    }

    fn turns(&self, blocks: usize) -> f64 {
        (blocks * BLOCK * self.question.players) as f64
    }
}

impl Sums {
    /// Adds a block `times` over. `turns_before` is the sum of the turns at which those began.
    fn add(&mut self, block: &Self, times: f64, turns_before: f64) {
        add_scaled(&mut self.yielded.wins, times, &block.yielded.wins);
        add_scaled(&mut self.yielded.turns, times, &block.yielded.turns);
        self.stuck += times * block.stuck;
        self.timed += times * block.timed + turns_before * block.yielded.wins.iter().sum::<f64>();
    }

    /// The relative error of the mean, if it is small enough. The residual, which begins at turn
    /// `elapsed`, holds up to `share` of the game, and `late` turns a win may be missing besides.
    fn turns_error(&self, share: f64, late: f64, elapsed: f64, rounded: f64) -> Option<f64> {
        let won: f64 = self.yielded.wins.iter().sum();
        let per_turn = if won > 0.0 { won / self.timed.abs() } else { 0.0 };
        let error = (share + rounded) * (2.0 + elapsed * per_turn) + late * per_turn;
        (error <= AIM_TURNS).then_some(error)
    }
}
