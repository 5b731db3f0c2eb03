//! Which method a game gets.

use super::double_double::DoubleDouble;
use super::general::{self, SinglePlayerStats};
use super::question::{Question, Solution, Stop};
use super::table::Table;
use super::vector::is_available;
use super::{dense, independent};
use crate::analysis::Meter;
use crate::position::Position;

/// Far fewer positions may be reachable than there are, and this many bytes find that out at once.
pub(super) const QUICK_SEARCH: f64 = 2e8;

#[derive(Clone, Copy)]
enum Attempt {
    /// In plain floats, or with the digits that a slow game needs.
    Independent,
    IndependentWithMoreDigits,
    Dense,
    /// The general method, if few positions prove to be reachable.
    SmallChain,
    /// The general method, also if it is slow, as long as all positions would fit.
    AnyChain,
}

/// Tries the methods that may suit the game, the quickest first.
pub(super) fn solve(question: &Question<'_>, meter: &mut Meter<'_>) -> Result<Solution, Stop> {
    if question.board.is_hopeless(question.start) {
        return Ok(Solution::unwinnable(question));
    }

    let mut without_lengths = None;
    let mut reason = Stop::Unsuited;
    for attempt in attempts(question) {
        match attempt.run(question, meter) {
            // The dense method has no lengths where there are extra turns, but the general one has.
            Ok(solution) if dense::left_out_lengths(question, &solution) => {
                without_lengths = Some(solution)
            }
            Ok(solution) => return Ok(solution),
            Err(Stop::Cancelled) => return Err(Stop::Cancelled),
            // That was only a try, in a part of the memory.
            Err(Stop::TooLarge(_)) if matches!(attempt, Attempt::SmallChain) => {}
            Err(stop) => reason = reason.or(stop),
        }
    }
    without_lengths.ok_or(reason)
}

fn attempts(question: &Question<'_>) -> Vec<Attempt> {
    let board = question.board;
    let has_long_waits = Table::most_states(board) > 3.0 * f64::from(board.size());

    if question.players() == 1 {
        vec![Attempt::AnyChain]
    } else if independent::takes(board) {
        vec![Attempt::Independent, Attempt::SmallChain, Attempt::IndependentWithMoreDigits]
    } else if !dense::takes(board) {
        vec![Attempt::AnyChain]
    } else if has_long_waits {
        // Those waits are most of the states, but few players wait at once.
        vec![Attempt::SmallChain, Attempt::Dense, Attempt::AnyChain]
    } else {
        vec![Attempt::Dense, Attempt::AnyChain]
    }
}

impl Attempt {
    fn run(self, question: &Question<'_>, meter: &mut Meter<'_>) -> Result<Solution, Stop> {
        match self {
            Self::Independent | Self::IndependentWithMoreDigits => {
                let alone = each_alone(question, meter)?;
                let table = Table::new(question.board, question.start, meter)?;
                match self {
                    Self::Independent => independent::solve::<f64>(question, &table, &alone, meter),
                    _ => independent::solve::<DoubleDouble>(question, &table, &alone, meter),
                }
            }
            Self::Dense => {
                // A search of a long board takes too long for a refusal, so judge that by its length.
                let table_bytes = Table::most_bytes(question.board);
                let bytes = table_bytes
                    + dense::least_bytes(
                        Table::most_states(question.board) as usize,
                        question.players(),
                    );
                if table_bytes > QUICK_SEARCH / 4.0 && bytes > question.memory as f64 {
                    return Err(Stop::TooLarge(bytes));
                }
                dense::solve(question, &Table::new(question.board, question.start, meter)?, meter)
            }
            Self::SmallChain => Ok(by_small_chain(question, meter)?.0),
            Self::AnyChain => Ok(by_any_chain(question, meter)?.0),
        }
    }
}

/// By seat, that player's game alone, if it can be won.
fn each_alone(
    question: &Question<'_>,
    meter: &mut Meter<'_>,
) -> Result<Vec<Option<SinglePlayerStats>>, Stop> {
    let mut known: Vec<(Position, Option<SinglePlayerStats>)> = Vec::new();
    for (seat, &pawn) in question.start.pawns.iter().enumerate() {
        let mut start = Position::new([pawn]);
        start.run = question.start.run_of(seat);
        let stats = match known.iter().find(|(other, _)| *other == start) {
            Some(&(_, stats)) => stats,
            None => {
                by_any_chain(&Question { start: &start, wants_lengths: false, ..*question }, meter)?
                    .1
            }
        };
        known.push((start, stats));
    }
    Ok(known.into_iter().map(|(_, stats)| stats).collect())
}

fn by_any_chain(
    question: &Question<'_>,
    meter: &mut Meter<'_>,
) -> Result<(Solution, Option<SinglePlayerStats>), Stop> {
    let needed = general::most_bytes(question.board, question.players());
    let is_allowed = needed <= question.memory as f64;
    if is_allowed && is_available(needed) {
        return general::solve(question, f64::INFINITY, meter);
    }
    by_small_chain(question, meter).map_err(|stop| match stop {
        Stop::TooLarge(_) if is_allowed => Stop::OutOfMemory,
        stop => stop,
    })
}

fn by_small_chain(
    question: &Question<'_>,
    meter: &mut Meter<'_>,
) -> Result<(Solution, Option<SinglePlayerStats>), Stop> {
    let bytes = (question.memory as f64).min(QUICK_SEARCH);
    general::solve(question, bytes, meter).map_err(|stop| match stop {
        Stop::OutOfMemory => {
            Stop::TooLarge(general::most_bytes(question.board, question.players()))
        }
        stop => stop,
    })
}
