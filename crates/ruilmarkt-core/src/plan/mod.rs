//! The planner: the question, and the ways to ask it.
//!
//! A question is cut down to a [`net`], [`solve`] finds the cheapest moves in it, and [`replay`]
//! checks those. What is missing is the same question, with fetching as the only cost.

mod answer;
mod backward;
mod best;
mod counting;
mod error;
mod expansion;
mod moves;
mod net;
mod order;
mod overflow;
mod problem;
mod prune;
mod question;
mod replay;
mod trim;

use std::ops::ControlFlow;

pub use self::answer::{Answer, Plan, Shortage, Step};
pub use self::error::PlanError;
use self::problem::Problem;
use self::question::{Objective, Question};
use crate::meter::Meter;
use crate::{Cost, Hand, MAX_COUNT, Ruilmarkt};

/// What [`Ruilmarkt::plan_with`] finds, and how long it may search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct PlanOptions {
    budget: u64,
    missing: bool,
    gather: Option<Vec<String>>,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// From 0 to 1: the share of the [budget](PlanOptions::budget) that is spent.
    pub fraction: f64,
}

impl PlanOptions {
    /// A budget of 10^9 steps, and a search for what is missing among the market's own goods.
    pub fn new() -> Self {
        Self { budget: 1_000_000_000, missing: true, gather: None }
    }

    /// Sets the steps of work after which the best so far is the answer. A step takes some ten
    /// nanoseconds. Unlike a time limit, one budget gives one answer on every machine.
    pub fn budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// Sets whether to look for what is missing where there is no plan.
    pub fn missing(self, missing: bool) -> Self {
        Self { missing, ..self }
    }

    /// Sets the goods that can be missing, in place of [`Ruilmarkt::gatherable`].
    pub fn gather(self, goods: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self {
            gather: Some(goods.into_iter().map(|good| good.as_ref().to_owned()).collect()),
            ..self
        }
    }
}

impl Default for PlanOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl Ruilmarkt {
    /// The fewest trades after which `have` holds all of `want` at once, or else what it lacks.
    ///
    /// The same question always gets the same answer.
    ///
    /// # Errors
    /// If the market does not know a good, or a count in the question or the answer is too large.
    pub fn plan(
        &self,
        have: &Hand,
        want: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Result<Answer, PlanError> {
        self.plan_with(have, want, &PlanOptions::new(), |_| ControlFlow::Continue(()))
    }

    /// As [`plan`](Self::plan), with options. `watch` is called about every millisecond. If it
    /// breaks, the best so far is the answer.
    ///
    /// # Errors
    /// As for `plan`.
    pub fn plan_with(
        &self,
        have: &Hand,
        want: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        options: &PlanOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Answer, PlanError> {
        let (have, want) = (&have.on(self)?, &self.hand(want)?);
        let listed =
            options.gather.as_ref().map(|names| names.iter().map(|name| self.good(name)).collect());
        let listed: Option<Vec<_>> = listed.transpose()?;
        let mut watch =
            |spent| watch(Progress { fraction: (spent as f64 / options.budget as f64).min(1.0) });
        let meter = &mut Meter::new(options.budget, &mut watch);

        let mut shortest = Problem::new(Question::new(self, have, want, Objective::Trades));
        shortest.solve(meter);
        if let Some(bound) = shortest.bound()? {
            let lower_bound =
                bound.to_i128().map_or(MAX_COUNT, |bound| bound.min(MAX_COUNT.into()) as u64);
            let Some(found) = shortest.found() else { return Ok(Answer::Unknown { lower_bound }) };
            let plan = Plan { lower_bound, ..replay::replay(self, have, want, &found.moves) };
            return Ok(if shortest.is_proven() {
                Answer::Optimal(plan)
            } else {
                Answer::Feasible(plan)
            });
        }
        if !options.missing {
            return Ok(Answer::Impossible(Shortage { missing: None, fewest: false }));
        }

        let mut can_gather = vec![false; self.goods().len()];
        listed
            .unwrap_or_else(|| self.gatherable().collect())
            .iter()
            .for_each(|good| can_gather[good.index()] = true);
        let objective = Objective::ValueFetched { can_gather: &can_gather };
        let mut bill = Problem::new(Question::new(self, have, want, objective));
        bill.solve(meter);
        bill.bound()?;
        let named =
            |&(good, count): &(usize, i128)| (self.0.goods.0[good].clone(), replay::count(count));
        let missing = bill.found().map(|found| Cost(found.fetched.iter().map(named).collect()));
        Ok(Answer::Impossible(Shortage { missing, fewest: bill.is_proven() }))
    }
}
