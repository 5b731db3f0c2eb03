//! Orders a cyclic group at any price: whenever it is blocked, the hand gets what is cheapest to
//! go on. What was added in all is the group's starter, which an earlier part of the plan must make.

use super::cyclic_group::{CyclicGroup, Direction};
use super::rounds::{Ending, Rounds};
use crate::meter::{Meter, Stopped};
use crate::part::Part;
use crate::plan::model::moves::{Move, as_one_trade};

/// The most moves for a group, on top of some for each of its trades.
const MAX_MOVES: usize = 24;
const MOVES_PER_TRADE: usize = 12;
/// If the order gets too long, the starter is made this many times as large.
const GROWTH: i128 = 6;
const STEPS_PER_DIRECTION: u64 = 1_000_000;

/// `prices` go by the group's goods.
pub(super) fn order(group: &CyclicGroup, prices: &[f64], meter: &mut Meter<'_>) -> Vec<Move> {
    let each_at_once = group.left.iter().enumerate().filter(|&(_, &uses)| uses > 0);
    let mut best: Vec<Move> = each_at_once.map(|(trade, &uses)| Move::trade(trade, uses)).collect();
    if group.trades.len() == 1 || !Part::Starter.is_on() {
        return best;
    }

    let starter_cost = |moves: &[Move]| -> f64 {
        let lines = as_one_trade(moves, &|trade| group.trades[trade].iter().copied());
        lines
            .iter()
            .map(|line| (line.give - group.hand[line.good]).max(0) as f64 * prices[line.good])
            .sum()
    };
    let mut least_cost = starter_cost(&best);
    for (direction, view) in
        [(Direction::Forwards, group.clone()), (Direction::Backwards, group.reversed())]
    {
        if least_cost == 0.0 {
            break;
        }
        if let Ok(moves) =
            meter.within(STEPS_PER_DIRECTION, |meter| with_growing_starter(&view, prices, meter))
        {
            let moves = direction.forwards(moves);
            let cost = starter_cost(&moves);
            if cost < least_cost {
                least_cost = cost;
                best = moves;
            }
        }
    }
    best
}

fn with_growing_starter(
    group: &CyclicGroup,
    prices: &[f64],
    meter: &mut Meter<'_>,
) -> Result<Vec<Move>, Stopped> {
    let most_moves = MAX_MOVES + MOVES_PER_TRADE * group.trades.len();
    let mut batch: i128 = 1;
    loop {
        let mut rounds = Rounds::new(group.clone());
        loop {
            let stuck = rounds.group.stuck(meter)?;
            if !stuck.is_empty() {
                unblock(&mut rounds.group, &stuck, batch, prices);
                continue;
            }
            match rounds.go(most_moves, meter)? {
                Ending::Done => return Ok(rounds.moves),
                Ending::TooLong => break,
                Ending::Blocked => {
                    let open: Vec<usize> = (0..group.left.len())
                        .filter(|&trade| rounds.group.left[trade] > 0)
                        .collect();
                    unblock(&mut rounds.group, &open, batch, prices);
                }
            }
        }
        batch = batch.saturating_mul(GROWTH);
    }
}

/// Adds to the hand for the one of these trades that is cheapest to make `batch` times. A trade that
/// can be paid, but would leave another stuck, gets all that it takes once more.
fn unblock(group: &mut CyclicGroup, trades: &[usize], batch: i128, prices: &[f64]) {
    let additions = |trade: usize| -> Vec<(usize, i128)> {
        let times = batch.min(group.left[trade]);
        let is_payable = group.possible(trade) > 0;
        let taken = group.trades[trade].iter().map(|line| line.repeated(times));
        taken
            .map(|line| {
                (
                    line.good,
                    if is_payable { line.give } else { (line.give - group.hand[line.good]).max(0) },
                )
            })
            .collect()
    };
    let cost = |additions: &[(usize, i128)]| -> f64 {
        additions.iter().map(|&(good, count)| count as f64 * prices[good]).sum()
    };

    let cheapest =
        trades.iter().map(|&trade| additions(trade)).min_by(|a, b| cost(a).total_cmp(&cost(b)));
    for (good, count) in cheapest.into_iter().flatten() {
        group.hand[good] += count;
    }
}
