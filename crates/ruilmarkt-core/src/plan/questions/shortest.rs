//! From a player's question to the answer: which objectives are tried, and in what order.

use std::ops::ControlFlow;

use super::answer::{Answer, Plan};
use super::error::PlanError;
use super::options::{PlanOptions, Progress, watched};
use super::replay::replay;
use super::shortage::{Found, plan_or_shortage};
use super::tidy::{of_least_value, without_idle_trades};
use crate::meter::Meter;
use crate::plan::model::net::Net;
use crate::plan::model::question::{Measure, Question, wish};
use crate::plan::search::direct;
use crate::plan::search::problem::{Problem, why_stopped};
use crate::{Good, Hand, MAX_COUNT, Ruilmarkt};

impl Ruilmarkt {
    /// The fewest trades after which `have` holds all of `want` at once, or else what it lacks.
    ///
    /// Among the shortest plans it prefers the least [`value`](Plan::value). The same question
    /// always gets the same answer.
    ///
    /// ```
    /// use ruilmarkt_core::{Hand, Ruilmarkt};
    ///
    /// let market = Ruilmarkt::builder()
    ///     .offer([("log", 1), ("saw", 1)], [("plank", 4), ("saw", 1)])
    ///     .offer([("plank", 6)], [("door", 3)])
    ///     .build()?;
    ///
    /// let answer = market.plan(&market.hand([("log", 9), ("saw", 1)])?, [("door", 2)])?;
    /// let plan = answer.plan().ok_or("no plan")?;
    /// assert_eq!(plan.trades, 3);
    /// assert_eq!(plan.uses.to_string(), "{'log': 2, 'saw': 1}");
    ///
    /// // Without a plan, the answer is what is missing, with the steps after that.
    /// let answer = market.plan(&Hand::new(&market), [("door", 2)])?;
    /// assert_eq!(answer.missing(), Some(&plan.uses));
    /// assert_eq!(answer.then().map(|then| then.trades), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the market does not know a good, or a count in the question or in every answer is too
    /// large.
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
    /// ```
    /// use std::ops::ControlFlow;
    /// use std::time::{Duration, Instant};
    ///
    /// use ruilmarkt_core::{PlanOptions, Ruilmarkt};
    ///
    /// let market = Ruilmarkt::builder().offer([("grain", 3)], [("flour", 2)]).build()?;
    /// let hand = market.hand([("grain", 7)])?;
    ///
    /// // A time limit: after a minute, take the best answer so far.
    /// let deadline = Instant::now() + Duration::from_secs(60);
    /// let watch = |_| if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    /// assert!(market.plan_with(&hand, [("flour", 4)], &PlanOptions::new(), watch)?.plan().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for `plan`.
    pub fn plan_with(
        &self,
        have: &Hand,
        want: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        options: &PlanOptions,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Answer, PlanError> {
        let question = Question::new(self, have.on(self)?, wish(self, want)?);
        let named = options.named_goods(self)?;
        let fetchable =
            || named.unwrap_or_else(|| self.gatherable().map(|good| good.index()).collect());
        watched(options.budget, watch, |meter| answer(question, options, fetchable, meter))
    }
}

fn answer(
    question: Question,
    options: &PlanOptions,
    fetchable: impl FnOnce() -> Vec<usize>,
    meter: &mut Meter<'_>,
) -> Result<Answer, PlanError> {
    let net = Net::new(question);
    if !options.cheapest
        && let Some(moves) = direct::shortest(&net)
    {
        let plan = replay(&net.question, &moves);
        return Ok(Answer::Optimal(Plan { lower_bound: plan.trades, ..plan }));
    }

    let mut plans = Problem::new(net);
    if plans.has_work() {
        plans.take_turn(meter);
    }
    let known = match plan_or_shortage(&mut plans, options, fetchable, meter)? {
        Found::Plan(moves) => moves,
        Found::NoPlan(shortage) => return Ok(Answer::Impossible(shortage)),
        Found::Neither(shortage) => {
            return Ok(Answer::Unknown { lower_bound: fewest_trades(&plans)?, shortage });
        }
    };

    let (moves, value_bound) = if options.cheapest {
        let net = Net::new(plans.net().question.asking(Measure::ValueUsed));
        let mut cheapest = Problem::starting_from(net, &known);
        cheapest.solve(meter);
        let moves = cheapest.moves().unwrap_or(known);
        (without_idle_trades(&cheapest.net().question, moves, Vec::new()), cheapest.bound()?)
    } else {
        plans.solve(meter);
        (of_least_value(&plans).unwrap_or(known), None)
    };

    let lower_bound = fewest_trades(&plans)?;
    let plan = Plan { lower_bound, value_bound, ..replay(&plans.net().question, &moves) };
    if value_bound.map_or(plan.trades == lower_bound, |bound| plan.value == bound) {
        return Ok(Answer::Optimal(plan));
    }
    Ok(Answer::Feasible(Plan { stopped: Some(why_stopped(meter)), ..plan }))
}

fn fewest_trades(plans: &Problem) -> Result<u64, PlanError> {
    let question = &plans.net().question;
    let lacks = |good: Good<'_>| question.have.count_at(good.index()) < question.want[good.index()];
    let needs_a_trade = question.market.goods().any(lacks);
    Ok(plans.bound()?.unwrap_or(u128::MAX).clamp(needs_a_trade.into(), MAX_COUNT.into()) as u64)
}
