//! The bill of the least cost.
//!
//! It is one question after another, each within what the one before has reached: the fewest items
//! of the goods that are a last resort, the least cost, the least value from the hand, and the fewest
//! trades.

use super::error::PlanError;
use super::tidy::{of_least_value, without_idle_trades};
use crate::meter::Meter;
use crate::plan::model::moves::Move;
use crate::plan::model::net::Net;
use crate::plan::model::question::{Measure, Question};
use crate::plan::search::direct;
use crate::plan::search::problem::Problem;
use crate::plan::search::shares::STEPS_FOR_RESORTS;
use crate::plan::search::sparse_hand::LARGEST_COUNT;

pub(super) struct LeastCost {
    /// By the market's numbers, if a bill was found.
    pub(super) moves: Option<Vec<Move>>,
    /// No bill costs less. `None` is a proof that there is no bill.
    pub(super) bound: Option<u128>,
    /// Without this the bill has no proof, whatever it costs.
    pub(super) has_fewest_resorts: bool,
}

pub(super) fn search(
    mut question: Question,
    resorts: &[usize],
    usual_effort: u64,
    meter: &mut Meter<'_>,
) -> Result<LeastCost, PlanError> {
    let (wished, others) = resorts.iter().partition(|&&good| question.want[good] > 0);
    let mut known = Vec::new();
    let mut has_fewest_resorts = true;
    for goods in [wished, others].into_iter().filter(|goods: &Vec<usize>| !goods.is_empty()) {
        let fewest = fewest_items(&question, goods.clone(), &known, meter);
        let (Some(moves), Some(items)) = (fewest.moves(), fewest.cost()) else {
            return Ok(LeastCost {
                moves: None,
                bound: fewest.bound()?.map(|_| 0),
                has_fewest_resorts,
            });
        };
        known = moves;
        has_fewest_resorts &= fewest.is_proven() && items <= LARGEST_COUNT.into();
        if items == 0 {
            question.fetchable.retain(|good| goods.binary_search(good).is_err());
        } else if items <= LARGEST_COUNT.into() {
            question.limits.push((Measure::ItemsFetched(goods), items));
        }
    }

    let net = Net::new(question);
    if let Some((moves, cost)) = direct::cheapest(&net) {
        let (moves, bound) = (Some(moves), Some(cost.unsigned_abs()));
        return Ok(LeastCost { moves, bound, has_fewest_resorts });
    }

    let mut bills = Problem::new(net);
    bills.suggest(&known);
    bills.solve(meter);
    Ok(LeastCost {
        bound: bills.bound()?,
        moves: tidy_moves(&bills, usual_effort),
        has_fewest_resorts,
    })
}

/// Searches for the fewest items of these goods for a while, and for longer only without a bill.
fn fewest_items(
    question: &Question,
    goods: Vec<usize>,
    known: &[Move],
    meter: &mut Meter<'_>,
) -> Problem {
    let question = Question { objective: Measure::ItemsFetched(goods), ..question.clone() };
    let mut fewest = Problem::new(Net::new(question));
    fewest.suggest(known);
    meter.within(STEPS_FOR_RESORTS, |meter| fewest.solve(meter));
    fewest.find_any(meter);
    fewest
}

fn tidy_moves(bills: &Problem, usual_effort: u64) -> Option<Vec<Move>> {
    let moves = of_least_value(bills)?;
    let question = &bills.net().question;
    let market = &question.market;

    // In a bill of the least cost, only a trade without effort can be idle.
    let has_free_trades = usual_effort == 0 || market.0.offers.efforts.values().any(|&it| it == 0);
    let effort = Measure::Cost { usual_effort, counts_hand: false };
    let spent = effort.of_trades(market, &moves);
    if (bills.is_proven() && !has_free_trades) || spent > LARGEST_COUNT.into() {
        return Some(moves);
    }
    Some(without_idle_trades(question, moves, vec![(effort, spent)]))
}
