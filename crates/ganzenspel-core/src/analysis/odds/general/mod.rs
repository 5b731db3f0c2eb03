//! The odds of any board, from the chain of all its reachable positions.
//!
//! [`chain`] finds those, [`linear`] solves systems over them, and [`bound`] says which and how well.

mod bound;
mod chain;
mod eliminate;
mod linear;

use self::bound::{Turns, mean_turns};
use self::chain::Chain;
use self::linear::Solver;
use crate::Board;
use crate::analysis::odds::double_double::{DoubleDouble, Real};
use crate::analysis::odds::question::{ErrorBounds, Method, Question, Solution, Stop, follow};
use crate::analysis::odds::table::Table;
use crate::analysis::{Lengths, Meter, ThrowCounts};
use crate::board::Pile;
use crate::position::Position;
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
    of_mover * others * players as f64 * board.most_runs()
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
    meter.fraction = 0.25;
    let (visits, chance_error) = bound::visits(&chain, &mut solver, meter)?;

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

    let Turns { won, mean, throws: mean_throws, longest, error } =
        mean_turns(&chain, &mut solver, meter)?;
    drop(solver);

    let solution = Solution {
        win: win.into_iter().map(DoubleDouble::value).collect(),
        never: never.value(),
        mean_turns: Some(mean),
        mean_throws: Some(mean_throws),
        error: ErrorBounds { chance: chance_error, mean: error },
        method: Method::General,
        lengths: if question.wants_lengths { lengths(&chain, won, mean, meter)? } else { None },
        throws,
    };
    Ok((solution, Some(SinglePlayerStats { wins: won, mean, longest, shortest: chain.shortest })))
}

/// The fewest turns to a win, if there is one, and whether a game can get stuck.
pub(super) fn reach(
    board: &Board,
    start: &Position,
    room: f64,
    meter: &mut Meter<'_>,
) -> Result<(Option<u64>, bool), Stop> {
    let chain = Chain::explore(board, start, room, meter)?;
    let can_be_won = !chain.movers.is_empty();
    Ok((
        can_be_won.then_some(chain.shortest),
        !can_be_won || chain.losses.iter().any(|&loss| loss > 0.0),
    ))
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
