//! From a player's question to the answer: which objectives are tried, and in what order.

use std::ops::ControlFlow;

use super::answer::{Answer, Plan, Shortage};
use super::bill::find_bill;
use super::error::PlanError;
use super::options::{Fetchable, PlanOptions, Progress, watched};
use super::replay::replay;
use super::tidy::{of_least_value, without_idle_trades};
use crate::meter::Meter;
use crate::plan::model::moves::Move;
use crate::plan::model::net::Net;
use crate::plan::model::question::{Measure, Question, wish};
use crate::plan::search::direct;
use crate::plan::search::problem::{Problem, why_stopped};
use crate::{Good, Hand, MAX_COUNT, Ruilmarkt};

/// For a bill while it is not known whether there is a plan. Advice takes less.
const STEPS_FOR_AN_EARLY_BILL: u64 = 40_000_000;

impl Ruilmarkt {
    /// The fewest trades after which `have` holds all of `want` at once, or else the [bill](Self::bill) that
    /// says what to fetch.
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
        let fetchable = options.fetchable(self)?;
        watched(options.budget, watch, |meter| answer(question, options, fetchable, meter))
    }
}

fn answer(
    question: Question,
    options: &PlanOptions,
    fetchable: impl FnOnce() -> Fetchable,
    meter: &mut Meter<'_>,
) -> Result<Answer, PlanError> {
    let net = Net::new(question);
    if !options.cheapest
        && let Some((moves, _)) = direct::cheapest(&net)
    {
        let plan = replay(&net.question, &moves);
        return Ok(Answer::Optimal(Plan { lower_bound: plan.trades, ..plan }));
    }

    let mut plans = Problem::new(net);
    if plans.has_work() {
        plans.take_turn(meter);
    }
    let known = match plan_or_shortage(&mut plans, options, fetchable, meter)? {
        Ok(moves) => moves,
        Err(answer) => return Ok(answer),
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

/// Searches until there is a plan, and gives its moves. Otherwise it gives the whole answer.
///
/// The bill comes before a long search, so that there is one when time runs out. It can settle the
/// matter too: a bill that fetches nothing is a plan, and a blocked wish has none.
fn plan_or_shortage(
    plans: &mut Problem,
    options: &PlanOptions,
    fetchable: impl FnOnce() -> Fetchable,
    meter: &mut Meter<'_>,
) -> Result<Result<Vec<Move>, Answer>, PlanError> {
    if let Some(moves) = plans.moves() {
        return Ok(Ok(moves));
    }
    let (question, fetchable) = (plans.net().question.asking(Measure::Trades), fetchable());
    let can_fetch = options.missing && !fetchable.goods.is_empty();
    let bill_for = |question: &Question, steps: u64, meter: &mut Meter<'_>| {
        meter.within(steps, |meter| find_bill(question.clone(), options, &fetchable, meter))
    };

    let early =
        can_fetch.then(|| bill_for(&question, STEPS_FOR_AN_EARLY_BILL, meter).ok()).flatten();
    let is_blocked = early.as_ref().is_some_and(|it| !it.bill.blocked.is_empty());
    if let Some(early) = early.as_ref().filter(|_| plans.has_work() && !is_blocked) {
        plans.suggest(&early.moves);

        // A hand with just what an earlier bill named has a plan, but so few that no search meets
        // one. So that earlier question is asked again.
        let mut earlier = question.clone();
        fetchable.goods.iter().for_each(|&good| earlier.have.set_count_at(good, 0));
        if plans.cost().is_none() && earlier.have != question.have {
            bill_for(&earlier, STEPS_FOR_AN_EARLY_BILL, meter)
                .iter()
                .for_each(|it| plans.suggest(&it.moves));
        }
    }

    if !is_blocked {
        plans.find_any(meter);
    }
    if let Some(moves) = plans.moves() {
        return Ok(Ok(moves));
    }

    let is_impossible = is_blocked || plans.bound()?.is_none();
    let shortage = match early.filter(|it| it.bill.fetch.is_some()) {
        Some(found) => found.into_shortage(),
        None if can_fetch => bill_for(&question, u64::MAX, meter)?.into_shortage(),
        // It can only say what blocks the wishes.
        None if options.missing && is_impossible => {
            bill_for(&question, STEPS_FOR_AN_EARLY_BILL, meter)?.into_shortage()
        }
        None => Shortage::default(),
    };
    if is_impossible {
        return Ok(Err(Answer::Impossible(shortage)));
    }
    let shortage = Shortage { stopped: Some(why_stopped(meter)), ..shortage };
    Ok(Err(Answer::Unknown { lower_bound: fewest_trades(plans)?, shortage }))
}

fn fewest_trades(plans: &Problem) -> Result<u64, PlanError> {
    let question = &plans.net().question;
    let lacks = |good: Good<'_>| question.have.count_at(good.index()) < question.want[good.index()];
    let needs_a_trade = question.market.goods().any(lacks);
    Ok(plans.bound()?.unwrap_or(u128::MAX).clamp(needs_a_trade.into(), MAX_COUNT.into()) as u64)
}
