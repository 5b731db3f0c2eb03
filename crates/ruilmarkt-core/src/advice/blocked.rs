//! The wishes that cannot be had, and the goods that block them.

use std::collections::{BTreeMap, BTreeSet};

use super::first_book::FirstBook;
use super::prices::Prices;
use crate::PlanError;
use crate::meter::Meter;
use crate::plan::model::net::Net;
use crate::plan::model::prune::relevant;
use crate::plan::model::question::{Measure, Question};
use crate::plan::search::problem::Problem;

const STEPS_FOR_BLOCKERS: u64 = 200_000;

/// Takes them out of the question. Where two wishes compete for too few items, the first by name stays.
/// `None` if the search ended before that was known.
pub(super) fn leave_out(
    question: &mut Question,
    prices: &Prices,
    meter: &mut Meter<'_>,
) -> Result<Option<BTreeMap<String, Vec<String>>>, PlanError> {
    // What can be had in any amount competes with nothing, so only the other wishes are tried.
    let is_unlimited = FirstBook::new(question, prices, &relevant(question).offers).is_unlimited;
    let wishes =
        (0..question.want.len()).filter(|&good| question.want[good] > 0 && !is_unlimited[good]);
    let mut kept = Question {
        want: vec![0; question.want.len()],
        objective: Measure::Nothing,
        ..question.clone()
    };

    let mut blocked = BTreeMap::new();
    for wish in wishes {
        kept.want[wish] = question.want[wish];
        let mut problem = Problem::new(Net::new(kept.clone()));
        problem.find_any(meter);
        if problem.cost().is_none() {
            if problem.bound()?.is_some() {
                return Ok(None);
            }
            blocked.insert(wish, blockers(&kept, meter));
            kept.want[wish] = 0;
        }
    }

    let market = question.market.clone();
    let name = |good: usize| market.name_at(good).to_owned();
    blocked.keys().for_each(|&wish| question.want[wish] = 0);
    Ok(Some(
        blocked
            .into_iter()
            .map(|(wish, goods)| (name(wish), goods.into_iter().map(name).collect()))
            .collect(),
    ))
}

/// The raw goods that a bill would fetch if it could, as few items as a short search finds.
fn blockers(question: &Question, meter: &mut Meter<'_>) -> Vec<usize> {
    let raw = question.market.own_guess().raw.iter().copied();
    let others: Vec<usize> = raw.filter(|&good| !question.can_fetch(good)).collect();
    let fetchable =
        Vec::from_iter(BTreeSet::from_iter(others.iter().chain(&question.fetchable).copied()));

    let objective = Measure::ItemsFetched(others);
    let mut problem = Problem::new(Net::new(Question { fetchable, objective, ..question.clone() }));
    meter.within(STEPS_FOR_BLOCKERS, |meter| problem.solve(meter));
    let lacking = problem.lacking().unwrap_or_default().into_iter().map(|(good, _)| good);
    lacking.filter(|&good| !question.can_fetch(good)).collect()
}
