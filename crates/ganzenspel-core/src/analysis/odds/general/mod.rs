//! The odds of any board, from the chain of all its reachable positions.
//!
//! The mean visits to each position give every seat's wins. A residual of that system is mass that
//! has not been played out, so its sum bounds the error of every probability.
//!
//! The mean is `g / h` at the start, where `h = N wins` is the chance of a win from each position,
//! `g = N h`, and `N` sums the powers of the chain. If the residual of `h` is nowhere above `ε h`,
//! then `h` is off by at most `ε g`. That is a share `ε M` with `M` the largest `g / h`, and `g` is
//! off by that share too. These bounds are relative, so they hold however rare a win is.

mod chain;
mod eliminate;
mod linear;

use self::chain::{Chain, Direction};
use self::linear::Solver;
use crate::Board;
use crate::analysis::odds::double_double::{DoubleDouble, Real};
use crate::analysis::odds::question::{
    AIM, AIM_TURNS, ErrorBounds, Method, Question, Solution, Stop, follow,
};
use crate::analysis::odds::table::Table;
use crate::analysis::odds::vector::mass;
use crate::analysis::{Lengths, Meter, ThrowCounts};
use crate::board::Pile;
use crate::rolls::Rolls;

/// What one player's game says about that of several who do not meet.
#[derive(Clone, Copy)]
pub(super) struct SinglePlayerStats {
    pub(super) wins: f64,
    pub(super) mean: f64,
    /// The largest mean number of turns to a win, from any position.
    pub(super) longest: f64,
    pub(super) shortest: u64,
}

/// A bound on the bytes that the chain and its solvers take, found without a search.
pub(super) fn most_bytes(board: &Board, players: usize) -> f64 {
    let rolls = board.rolls();
    let states = Table::most_states(board);
    let ordinary = states * chain::bytes(players, 1, rolls.lists[Rolls::ELSEWHERE].rolls.len());
    // A chance turn is followed by another or not, which makes two positions of each.
    let chance_turns = board.effects().filter_map(|(square, _)| board.chance_pile(square));
    let of_chance = |pile: &Pile| 2.0 * chain::bytes(players, 1, pile.cards.len());
    let of_mover = ordinary + chance_turns.map(of_chance).sum::<f64>();

    let others = states.powi(players as i32 - 1);
    of_mover * others * players as f64 * f64::from(1 + board.longest_streak())
}

/// Gives up with [`Stop::OutOfMemory`] once the positions that it has found take `room` bytes.
pub(super) fn solve(
    question: &Question<'_>,
    room: f64,
    meter: &mut Meter<'_>,
) -> Result<(Solution, Option<SinglePlayerStats>), Stop> {
    let board = question.board;
    let players = question.players();
    meter.fraction = 0.0;
    let chain = Chain::explore(board, question.start, room, meter)?;
    let size = chain.movers.len();
    if size == 0 {
        return Ok((Solution::unwinnable(question), None));
    }

    let spare = question.memory as f64 - chain::bytes(players, size, chain.moves.count()) / 2.0;
    let mut solver = Solver::new(&chain, spare, meter)?;
    let mut start = vec![DoubleDouble::default(); size];
    let mut visits = start.clone();
    start[0] = DoubleDouble::from(1.0);

    meter.fraction = 0.25;
    let residual = solver.refine(
        Direction::Forward,
        &start,
        &mut visits,
        |residual, _| mass(residual),
        AIM / 100.0,
        meter,
    )?;
    let mut win = vec![DoubleDouble::default(); players];
    let mut never = DoubleDouble::default();
    let mut throws = ThrowCounts::new(board);
    for (at, mover) in chain.movers.iter().enumerate() {
        win[mover.seat] = win[mover.seat] + visits[at] * chain.wins[at];
        never = never + visits[at] * DoubleDouble::from(chain.losses[at]);
        if let Some(square) = mover.throws_from {
            throws.add(square, mover.run, visits[at].value());
        }
    }

    let Turns { won, mean, longest, error } = mean_turns(&chain, &mut solver, meter)?;
    drop(solver);

    let solution = Solution {
        win: win.into_iter().map(DoubleDouble::value).collect(),
        never: never.value(),
        mean_turns: Some(mean),
        // The losses of a position are a sum of up to 10,000 floats.
        error: ErrorBounds { chance: residual + 1e4 * f64::ROUNDING, mean: error },
        method: Method::General,
        lengths: if question.wants_lengths { lengths(&chain, won, mean, meter)? } else { None },
        throws,
    };
    Ok((solution, Some(SinglePlayerStats { wins: won, mean, longest, shortest: chain.shortest })))
}

/// The length of the games that are won.
struct Turns {
    /// The chance of a win from the start.
    won: f64,
    mean: f64,
    /// `M` in the module's notes.
    longest: f64,
    /// Of the mean, relative to it.
    error: f64,
}

/// Solves for `h` and `g`. How precise `h` must be depends on `M`, which is known only afterwards, so
/// this may take a second round.
fn mean_turns(
    chain: &Chain,
    solver: &mut Solver<'_>,
    meter: &mut Meter<'_>,
) -> Result<Turns, Stop> {
    let mut h = vec![DoubleDouble::default(); chain.movers.len()];
    let mut g = h.clone();
    let mut h_aim = 1e-11;

    meter.fraction = 0.5;
    loop {
        let h_error =
            solver.refine(Direction::Backward, &chain.wins, &mut h, largest_share, h_aim, meter)?;
        meter.fraction = 0.75;
        let share_of_h = |residual: &[f64], _: &[DoubleDouble]| largest_share(residual, &h);
        let g_error =
            solver.refine(Direction::Backward, &h, &mut g, share_of_h, AIM_TURNS / 100.0, meter)?;

        let g_values: Vec<f64> = g.iter().map(|g| g.value()).collect();
        let longest = 1.01 * largest_share(&g_values, &h);
        let error = 2.0 * h_error * longest + g_error + f64::EPSILON;
        if error <= AIM_TURNS {
            let won = h[0].value();
            return Ok(Turns { won, mean: g_values[0] / won, longest, error });
        }
        h_aim = AIM_TURNS / 10.0 / longest;
    }
}

/// The least factor by which `whole` covers `parts` everywhere. No factor does if it is not positive.
fn largest_share(parts: &[f64], whole: &[DoubleDouble]) -> f64 {
    let share = |(part, whole): (&f64, &DoubleDouble)| match whole.value() {
        // Below this, a `DoubleDouble` loses its second half.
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
    let mut now = vec![0.0; chain.movers.len()];
    let mut next = now.clone();
    now[0] = 1.0;

    follow(chain.shortest, won, mean, chain.moves.count(), meter, |by_turn, meter| {
        let mut wins = 0.0;
        for (at, row) in chain.moves.rows().enumerate() {
            let here = std::mem::take(&mut now[at]);
            if here > 1e-30 * won {
                wins += here * chain.wins[at].value();
                for step in row {
                    next[step.other as usize] += here * chain.chances[step.chance as usize].value();
                }
            }
        }
        std::mem::swap(&mut now, &mut next);
        by_turn.push(wins);
        Ok(meter.spend(chain.moves.count())?)
    })
}
