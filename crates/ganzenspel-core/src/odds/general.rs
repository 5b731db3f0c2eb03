//! The odds of any board, from the chain of all its reachable positions.
//!
//! The mean visits to each position give every seat's wins. A residual of that system is mass that
//! has not been played out, so its sum bounds the error of every probability.
//!
//! The mean is `g / h` at the start, where `h = N wins` is the chance of a win from each position,
//! `g = N h`, and `N` sums the powers of the chain. If the residual of `h` is nowhere above `ε h`,
//! then `h` is off by at most `ε g`. That is a share `ε M` with `M` the largest `g / h`, and `g` is
//! off by that share too. These bounds are relative, so they hold however rare a win is.

use super::chain::Chain;
use super::linear::{BASIS, Direction, Solver};
use super::track::Track;
use super::vector::mass;
use super::wide::{Real, Wide};
use super::{AIM, AIM_TURNS, Method, Question, Solution, Stop, follow};
use crate::Board;
use crate::study::{Lengths, Meter};

/// What one player's game says about that of several who do not meet.
pub(super) struct Alone {
    pub(super) wins: f64,
    pub(super) mean: f64,
    /// The largest mean number of turns to a win, from any position.
    pub(super) longest: f64,
    pub(super) shortest: u64,
}

/// A bound on the bytes that the chain and its solvers take, found without a search.
pub(super) fn most_bytes(board: &Board, players: usize) -> f64 {
    Track::most_states(board).powi(players as i32)
        * players as f64
        * bytes_a_position(board, players)
}

pub(super) fn bytes_a_position(board: &Board, players: usize) -> f64 {
    (8 * BASIS + 200 + 8 * players + 32 * board.rolls(false).len()) as f64
}

/// Gives up with [`Stop::OutOfMemory`] past `most` positions.
pub(super) fn solve(
    question: &Question<'_>,
    most: usize,
    meter: &mut Meter<'_>,
) -> Result<(Solution, Option<Alone>), Stop> {
    let Question { board, players, options } = *question;
    meter.fraction = 0.0;
    let chain = Chain::explore(board, players, most, meter)?;
    let size = chain.movers.len();
    if size == 0 {
        return Ok((Solution::unwinnable(question), None));
    }
    let spare = options.memory as f64 - size as f64 * bytes_a_position(board, players) / 2.0;
    let mut solver = Solver::new(&chain, spare, meter)?;
    let [mut start, mut visits, mut h, mut g] = [(); 4].map(|()| vec![Wide::default(); size]);
    start[0] = Wide::from(1.0);

    meter.fraction = 0.25;
    let residual = solver.refine(
        Direction::Forward,
        &start,
        &mut visits,
        |residual, _| mass(residual),
        AIM / 100.0,
        meter,
    )?;
    let (mut win, mut never, mut throws_from) =
        (vec![Wide::default(); players], Wide::default(), vec![0.0; board.size() as usize]);
    for (at, mover) in chain.movers.iter().enumerate() {
        win[mover.seat] = win[mover.seat] + visits[at] * chain.wins[at];
        never = never + visits[at] * Wide::from(chain.losses[at]);
        if let Some(square) = mover.throws_from {
            throws_from[square as usize] += visits[at].value();
        }
    }

    meter.fraction = 0.5;
    let mut aim = 1e-11;
    let (turns_error, longest) = loop {
        let h_error =
            solver.refine(Direction::Backward, &chain.wins, &mut h, largest_share, aim, meter)?;
        meter.fraction = 0.75;
        let g_error = solver.refine(
            Direction::Backward,
            &h,
            &mut g,
            |residual, _| largest_share(residual, &h),
            AIM_TURNS / 100.0,
            meter,
        )?;
        let longest = 1.01 * largest_share(&g.iter().map(|g| g.value()).collect::<Vec<_>>(), &h);
        match 2.0 * h_error * longest + g_error + f64::EPSILON {
            error if error <= AIM_TURNS => break (error, longest),
            _ => aim = AIM_TURNS / 10.0 / longest,
        }
    };
    drop(solver);

    let (won, mean) = (h[0].value(), g[0].value() / h[0].value());
    let solution = Solution {
        win: win.into_iter().map(Wide::value).collect(),
        never: never.value(),
        mean_turns: Some(mean),
        // The losses of a position are a sum of up to 10,000 floats.
        error: [residual + 1e4 * f64::ROUNDING, turns_error],
        method: Method::General,
        lengths: if options.lengths { lengths(&chain, won, mean, meter)? } else { None },
        throws_from,
    };
    Ok((solution, Some(Alone { wins: won, mean, longest, shortest: chain.shortest })))
}

/// The least factor by which `whole` covers `parts` everywhere. No factor does if it is not positive.
fn largest_share(parts: &[f64], whole: &[Wide]) -> f64 {
    let share = |(part, whole): (&f64, &Wide)| match whole.value() {
        // Below this, a `Wide` loses its second half.
        whole if whole > 1e-280 && part.is_finite() => part / whole,
        _ => f64::INFINITY,
    };
    parts.iter().zip(whole).map(share).fold(0.0, f64::max)
}

fn lengths(
    chain: &Chain,
    won: f64,
    mean: f64,
    meter: &mut Meter<'_>,
) -> Result<Option<Lengths>, Stop> {
    let [mut now, mut next] = [(); 2].map(|()| vec![0.0; chain.movers.len()]);
    now[0] = 1.0;
    follow(chain.shortest, won, mean, chain.moves.count(), meter, |by_turn, meter| {
        let mut wins = 0.0;
        for (at, row) in chain.moves.rows().enumerate() {
            let here = std::mem::take(&mut now[at]);
            if here > 1e-30 * won {
                wins += here * chain.wins[at].value();
                row.iter().for_each(|it| {
                    next[it.other as usize] += here * chain.chances[it.chance as usize].value()
                });
            }
        }
        std::mem::swap(&mut now, &mut next);
        by_turn.push(wins);
        Ok(meter.spend(chain.moves.count())?)
    })
}
