//! While there is no plan yet: whether there is one, and else what the hand lacks.
//!
//! What is missing is sought from the start, since it can be far easier to find than the proof that
//! there is no plan. It can also settle the matter: if nothing is missing there is a plan, and a bound
//! above 0 is that proof.
//!
//! A hand with just the items that an earlier answer named has a plan, but so few that no search
//! meets one. The searches are the same in every run, however. So the earlier question is asked anew,
//! without the goods that can be fetched, and each of its plans is tried on the hand.

use super::answer::{Plan, Shortage};
use super::error::PlanError;
use super::options::PlanOptions;
use super::replay::{count, named, replay, worth};
use super::tidy::{improved, improved_briefly, of_least_value, without_idle_trades};
use crate::Cost;
use crate::meter::Meter;
use crate::plan::model::moves::Move;
use crate::plan::model::net::Net;
use crate::plan::model::question::{Measure, Question};
use crate::plan::search::direct;
use crate::plan::search::problem::{Problem, why_stopped};
use crate::plan::search::shares::{self, Scheduler};

pub(crate) enum Found {
    /// By the market's numbers. The problem of the plans has it too.
    Plan(Vec<Move>),
    NoPlan(Shortage),
    Neither(Shortage),
}

enum Turn {
    Missing,
    Plan,
    MissingAnew,
}

/// Searches until `plans` has a plan, or else until what is missing is known.
pub(crate) fn plan_or_shortage(
    plans: &mut Problem,
    options: &PlanOptions,
    fetchable: impl FnOnce() -> Vec<usize>,
    meter: &mut Meter<'_>,
) -> Result<Found, PlanError> {
    if let Some(moves) = plans.moves() {
        return Ok(Found::Plan(moves));
    }
    let question = plans.net().question.asking(Measure::ValueFetched);
    let net = Net::new(Question { fetchable: fetchable(), ..question });
    let mut missing = net.can_fetch().then(|| Problem::new(net));
    let mut anew = None;

    let mut scheduler = Scheduler::new([Turn::Missing, Turn::Plan, Turn::MissingAnew]);
    let is_impossible = loop {
        if let Some(missing) = missing.as_ref().filter(|missing| missing.cost() == Some(0)) {
            plans.suggest(&missing.moves().unwrap_or_default());
        }
        if let Some(moves) = plans.moves() {
            return Ok(Found::Plan(moves));
        }

        let least_missing = missing.as_ref().map_or(Ok(Some(0)), Problem::bound)?;
        let is_impossible = plans.bound()?.is_none() || least_missing != Some(0);
        if meter.is_spent() || scheduler.is_empty() {
            break is_impossible;
        }

        scheduler.take_turn(meter, |turn, _, meter| match turn {
            Turn::Missing => work_on(missing.as_mut()?, meter).then_some(shares::MISSING),
            _ if is_impossible => None,
            Turn::Plan => work_on(plans, meter).then_some(shares::PLAN),
            Turn::MissingAnew => {
                let missing = missing.as_mut()?;
                let anew =
                    anew.get_or_insert_with(|| ask_anew(&missing.net().question)).as_mut()?;
                anew.take_trail().iter().for_each(|moves| missing.suggest(moves));
                work_on(anew, meter).then_some(shares::MISSING_ANEW)
            }
        });
    };

    let mut shortage = match &missing {
        Some(missing) => shortage(missing, options.cheapest, meter)?,
        None => Shortage { fewest: is_impossible && options.missing, ..Shortage::default() },
    };
    if !is_impossible || (missing.is_some() && !shortage.fewest) {
        shortage.stopped = Some(why_stopped(meter));
    }
    Ok(if is_impossible { Found::NoPlan(shortage) } else { Found::Neither(shortage) })
}

/// False if it had no work left.
fn work_on(problem: &mut Problem, meter: &mut Meter<'_>) -> bool {
    let has_work = problem.has_work();
    if has_work {
        problem.take_turn(meter);
    }
    has_work
}

/// The same question from a hand without the goods that can be fetched, if it holds any.
fn ask_anew(question: &Question) -> Option<Problem> {
    let mut anew = question.clone();
    for &good in &question.fetchable {
        anew.have.set_count_at(good, 0);
    }
    (anew.have != question.have).then(|| Problem::new(Net::new(anew)))
}

fn shortage(missing: &Problem, cheapest: bool, meter: &Meter<'_>) -> Result<Shortage, PlanError> {
    let question = &missing.net().question;
    let fewest = missing.is_proven();
    let (Some(moves), Some(lacking)) = (missing.moves(), missing.lacking()) else {
        return Ok(Shortage { fewest, ..Shortage::default() });
    };

    let counts = || lacking.iter().map(|&(good, lacking)| (good, count(lacking)));
    let items = named(&question.market, counts());
    Ok(Shortage {
        then: then(question, &items, &moves, cheapest, meter).map(Box::new),
        missing: Some(items),
        fewest,
        value: worth(&question.market, counts()),
        value_bound: missing.bound()?,
        stopped: None,
    })
}

/// A tidy plan from the hand with these items, which pays `moves`. `None` if all pass the limit.
fn then(
    question: &Question,
    items: &Cost,
    moves: &[Move],
    cheapest: bool,
    meter: &Meter<'_>,
) -> Option<Plan> {
    let objective = if cheapest { Measure::ValueUsed } else { Measure::Trades };
    let question = question.with_hand(question.have.iter().chain(items.iter()), objective).ok()?;
    let net = Net::new(question.clone());

    let moves = if cheapest {
        without_idle_trades(&question, improved(net, moves).moves()?, Vec::new())
    } else {
        direct::shortest(&net).or_else(|| of_least_value(&improved_briefly(net, moves, meter)))?
    };
    Some(replay(&question, &moves))
}
