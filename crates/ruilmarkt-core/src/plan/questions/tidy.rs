//! Breaks the ties of an answer: of the best plans the one of the least value, and no idle trades.
//!
//! Each is a second question, which starts from the plan that is known. It is no part of the proof,
//! so it gets a few steps of its own, even if time has run out.

use super::replay::replay;
use crate::meter::Meter;
use crate::plan::model::moves::Move;
use crate::plan::model::net::Net;
use crate::plan::model::overflow;
use crate::plan::model::question::{Measure, Question};
use crate::plan::search::problem::Problem;
use crate::plan::search::sparse_hand::LARGEST_COUNT;
use crate::plan::search::trim::drop_idle_runs;

/// Some twenty milliseconds, which settle nearly every question about a few goods.
const STEPS_TO_TIDY: u64 = 1_500_000;
/// With many goods a step is slower, and what is not easy is out of reach anyway.
const STEPS_FOR_MANY_GOODS: u64 = 400_000;
const FEW_GOODS: usize = 12;
/// Looking for idle runs takes time that grows as the square of a plan's length.
const MAX_MOVES_TO_TIDY: usize = 1500;

/// The problem of this net after a short search from these moves.
fn improved(net: Net, moves: &[Move]) -> Problem {
    let steps = if net.goods() <= FEW_GOODS { STEPS_TO_TIDY } else { STEPS_FOR_MANY_GOODS };
    let mut problem = Problem::starting_from(net, moves);
    Meter::unwatched(steps, |meter| problem.solve(meter));
    problem
}

/// A plan that is as good as the problem's best, and uses less value from the hand if it can.
pub(crate) fn of_least_value(solved: &Problem) -> Option<Vec<Move>> {
    let (moves, cost) = (solved.moves()?, solved.cost()?);
    let net = solved.net();
    let Question { market, objective, limits, .. } = &net.question;

    // In a large market a search would double the time, so only a player who gave values gets one.
    let held = net.market_goods.iter().filter(|&&good| net.question.held(good) > 0);
    let is_worthwhile = |&good: &usize| net.goods() <= FEW_GOODS || market.value_at(good) > 1;
    if !held.into_iter().any(is_worthwhile) || cost > LARGEST_COUNT.into() {
        return Some(moves);
    }

    let limits = limits.iter().cloned().chain([(objective.clone(), cost)]).collect();
    let question = Question { objective: Measure::ValueUsed, limits, ..net.question.clone() };
    improved(Net::new(question), &moves).moves().or(Some(moves))
}

/// The shortest plan from just the goods that this one uses has no idle trade.
pub(crate) fn without_idle_trades(
    question: &Question,
    moves: Vec<Move>,
    limits: Vec<(Measure, i128)>,
) -> Vec<Move> {
    if moves.len() > MAX_MOVES_TO_TIDY {
        return moves;
    }
    let uses = replay(question, &moves).uses;
    let Ok(shortest) = question.with_hand(uses.iter(), Measure::Trades) else { return moves };
    let shortest = improved(Net::new(Question { limits, ..shortest }), &moves);

    let net = shortest.net();
    let mut tidied = net.import(&shortest.moves().unwrap_or_else(|| moves.clone()));
    drop_idle_runs(net, &mut tidied);

    // The rest of the hand is back, so the counts are checked once more.
    let whole = Net::new(question.clone());
    let tidied = whole.import(&net.export(&tidied));
    if overflow::check(&whole, &tidied).is_ok() { whole.export(&tidied) } else { moves }
}
