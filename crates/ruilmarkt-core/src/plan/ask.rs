//! From a player's question to the answer: which objectives are tried, and in what order.

use std::ops::ControlFlow;

use super::answer::{Answer, Plan, Shortage, Stop};
use super::best::Solution;
use super::direct;
use super::error::PlanError;
use super::moves::Move;
use super::net::Net;
use super::options::{PlanOptions, Progress, watched};
use super::overflow::check_plan;
use super::problem::Problem;
use super::question::{Objective, Question};
use super::replay::{count, named, replay, worth};
use super::swap::swap_for_cheaper;
use super::trim::drop_idle_runs;
use crate::integer::Int;
use crate::meter::Meter;
use crate::{Good, Hand, MAX_COUNT, Ruilmarkt};

/// The steps for a second question that only tidies the answer. It is put even if time has run out.
const STEPS_TO_TIDY: u64 = 1_500_000;
/// Looking for idle runs takes time that grows as the square of a plan's length.
const MAX_MOVES_TO_TIDY: usize = 1500;
/// Up to this many goods, the least value among the shortest plans gets a search of its own.
const MAX_GOODS_FOR_TIES: usize = 12;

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
    /// // From an empty hand, the answer is the bill of materials, with its steps.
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
        let gather = options.gather.iter().flatten().map(|name| self.good(name));
        let asker = Asker {
            market: self,
            have: &*have.on(self)?,
            want: &self.hand(want)?,
            gather: gather.collect::<Result<_, _>>()?,
            options,
        };
        watched(options.budget, watch, |meter| asker.answer(meter))
    }
}

struct Asker<'a> {
    market: &'a Ruilmarkt,
    have: &'a Hand,
    want: &'a Hand,
    /// The goods that the options name.
    gather: Vec<Good<'a>>,
    options: &'a PlanOptions,
}

impl Asker<'_> {
    fn answer(&self, meter: &mut Meter<'_>) -> Result<Answer, PlanError> {
        let question = self.question(Objective::Trades);
        let net = Net::new(&question);
        if !self.options.cheapest
            && let Some(moves) = direct::shortest(&net, self.market)
            && check_plan(self.market, self.have, &moves).is_ok()
        {
            let plan = self.replay(&moves);
            return Ok(Answer::Optimal(Plan { lower_bound: plan.trades, ..plan }));
        }

        let mut plans = Problem::with_net(question, net);
        if plans.has_work() {
            plans.take_turn(meter);
        }
        if plans.found().is_none()
            && let Some(answer) = self.find_plan_or_bill(&mut plans, meter)?
        {
            return Ok(answer);
        }

        if self.options.cheapest {
            self.cheapest(&plans, meter)
        } else {
            self.shortest(plans, meter)
        }
    }

    /// Searches until `plans` has a plan, and then gives `None`. Else gives the answer without one.
    ///
    /// The bill is sought from the start, since it can be far easier to find than the proof that
    /// there is no plan. It can also settle the matter: an empty bill is a plan, and a bill that
    /// must cost something is that proof.
    fn find_plan_or_bill(
        &self,
        plans: &mut Problem<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Answer>, PlanError> {
        let can_gather = self.can_gather();
        let objective = Objective::ValueFetched { can_gather: &can_gather };
        let bills = can_gather.contains(&true).then(|| Problem::new(self.question(objective)));
        let mut bills = bills.filter(|bills| bills.net().can_fetch());

        let mut is_impossible = false;
        for turn in 0.. {
            if let Some(bill) = bills.as_ref().and_then(Problem::found)
                && bill.fetched.is_empty()
            {
                plans.suggest(&bill.moves);
            }
            if plans.found().is_some() {
                return Ok(None);
            }

            is_impossible = plans.bound()?.is_none();
            if let Some(bills) = &bills {
                is_impossible |= bills.bound()?.is_none_or(Int::is_positive);
            }
            if meter.is_spent() {
                break;
            }

            let plans_have_work = !is_impossible && plans.has_work();
            match bills.as_mut().filter(|bills| bills.has_work()) {
                Some(bills) if !plans_have_work || turn % 4 < 3 => bills.take_turn(meter),
                _ if plans_have_work => plans.take_turn(meter),
                _ => break,
            }
        }

        let mut shortage = match &bills {
            Some(bills) => self.shortage(bills, meter)?,
            None => {
                Shortage { fewest: is_impossible && self.options.missing, ..Shortage::default() }
            }
        };
        if is_impossible {
            return Ok(Some(Answer::Impossible(shortage)));
        }
        shortage.stopped = Some(why_stopped(meter));
        Ok(Some(Answer::Unknown { lower_bound: fewest_trades(plans)?, shortage }))
    }

    fn shortest(&self, mut plans: Problem<'_>, meter: &mut Meter<'_>) -> Result<Answer, PlanError> {
        plans.solve(meter);
        let lower_bound = fewest_trades(&plans)?;
        let moves = self.of_least_value(&plans);

        let plan = Plan { lower_bound, ..self.replay(&moves) };
        if plan.trades == lower_bound {
            return Ok(Answer::Optimal(plan));
        }
        Ok(Answer::Feasible(Plan { stopped: Some(why_stopped(meter)), ..plan }))
    }

    /// A plan that is as short as the best of `plans`, and uses less value if it can.
    fn of_least_value(&self, plans: &Problem<'_>) -> Vec<Move> {
        let net = plans.net();
        let shortest = found(plans);
        if net.goods() > MAX_GOODS_FOR_TIES {
            let swapped =
                net.export(&swap_for_cheaper(net, self.market, net.import(&shortest.moves)));
            return self.within_limits_or(swapped, &shortest.moves);
        }

        let mut question = self.question(Objective::ValueUsed);
        question.most_trades = shortest.cost.to_i128().map(count);
        let mut as_short = Problem::starting_from(question, &shortest.moves);
        Meter::unwatched(STEPS_TO_TIDY, |meter| as_short.solve(meter));
        as_short.found().unwrap_or(shortest).moves.clone()
    }

    fn cheapest(&self, plans: &Problem<'_>, meter: &mut Meter<'_>) -> Result<Answer, PlanError> {
        let question = self.question(Objective::ValueUsed);
        let mut cheapest = Problem::starting_from(question, &found(plans).moves);
        cheapest.solve(meter);
        let value_bound = least_value(&cheapest)?;
        let moves = self.without_idle_trades(cheapest.found().unwrap_or(found(plans)))?;

        let plan = Plan { lower_bound: fewest_trades(plans)?, value_bound, ..self.replay(&moves) };
        if Some(plan.value) == value_bound {
            return Ok(Answer::Optimal(plan));
        }
        Ok(Answer::Feasible(Plan { stopped: Some(why_stopped(meter)), ..plan }))
    }

    /// The shortest plan from just the goods that this one uses has no idle trade.
    fn without_idle_trades(&self, cheapest: &Solution) -> Result<Vec<Move>, PlanError> {
        if cheapest.moves.len() > MAX_MOVES_TO_TIDY {
            return Ok(cheapest.moves.clone());
        }
        let uses = self.market.hand(self.replay(&cheapest.moves).uses.iter())?;
        let question = Question::new(self.market, &uses, self.want, Objective::Trades);
        let mut shortest = Problem::starting_from(question, &cheapest.moves);
        Meter::unwatched(STEPS_TO_TIDY, |meter| shortest.solve(meter));

        let net = shortest.net();
        let mut moves = net.import(&shortest.found().unwrap_or(cheapest).moves);
        drop_idle_runs(net, &mut moves);
        Ok(self.within_limits_or(net.export(&moves), &cheapest.moves))
    }

    fn shortage(&self, bills: &Problem<'_>, meter: &Meter<'_>) -> Result<Shortage, PlanError> {
        let fewest = bills.is_proven();
        let stopped = (!fewest).then(|| why_stopped(meter));
        let Some(bill) = bills.found() else {
            return Ok(Shortage { fewest, stopped, ..Shortage::default() });
        };

        let missing = named(self.market, counts(bill));
        let topped_up = self.market.hand(self.have.iter().chain(missing.iter())).ok();
        Ok(Shortage {
            missing: Some(missing),
            fewest,
            value: worth(self.market, counts(bill)),
            value_bound: least_value(bills)?,
            then: topped_up.and_then(|hand| self.plan_for_bill(&hand, bill)).map(Box::new),
            stopped,
        })
    }

    /// The bill's own moves or, if they pass the limit of 10^18, others that the same hand pays.
    fn plan_for_bill(&self, hand: &Hand, bill: &Solution) -> Option<Plan> {
        if check_plan(self.market, hand, &bill.moves).is_ok() {
            return Some(replay(self.market, hand, self.want, &bill.moves));
        }
        let mut plans =
            Problem::new(Question::new(self.market, hand, self.want, Objective::Trades));
        Meter::unwatched(STEPS_TO_TIDY, |meter| plans.solve(meter));
        Some(replay(self.market, hand, self.want, &plans.found()?.moves))
    }

    /// By good, whether it may be missing.
    fn can_gather(&self) -> Vec<bool> {
        let mut can_gather = vec![false; self.market.goods().len()];
        let mut allow = |good: Good<'_>| can_gather[good.index()] = true;
        match self.options.gather {
            _ if !self.options.missing => {}
            Some(_) => self.gather.iter().copied().for_each(&mut allow),
            None => self.market.gatherable().for_each(&mut allow),
        }
        can_gather
    }

    fn within_limits_or(&self, moves: Vec<Move>, otherwise: &[Move]) -> Vec<Move> {
        if check_plan(self.market, self.have, &moves).is_ok() { moves } else { otherwise.to_vec() }
    }

    fn question<'q>(&'q self, objective: Objective<'q>) -> Question<'q> {
        Question::new(self.market, self.have, self.want, objective)
    }

    fn replay(&self, moves: &[Move]) -> Plan {
        replay(self.market, self.have, self.want, moves)
    }
}

fn found<'p>(problem: &'p Problem<'_>) -> &'p Solution {
    problem.found().expect("a plan was found before")
}

fn counts(solution: &Solution) -> impl Iterator<Item = (usize, u64)> {
    solution.fetched.iter().map(|&(good, fetched)| (good, count(fetched)))
}

fn fewest_trades(plans: &Problem<'_>) -> Result<u64, PlanError> {
    let bound = plans.bound()?.and_then(Int::to_i128).unwrap_or(i128::MAX);

    // The first answer has no trades if none are needed.
    let needs_a_trade = plans.found().is_none_or(|plan| !plan.moves.is_empty());
    Ok(count(bound.clamp(needs_a_trade.into(), MAX_COUNT.into())))
}

fn least_value(problem: &Problem<'_>) -> Result<Option<u128>, PlanError> {
    Ok(problem.bound()?.and_then(Int::to_i128).map(i128::unsigned_abs))
}

fn why_stopped(meter: &Meter<'_>) -> Stop {
    if meter.is_cancelled() {
        Stop::Watcher
    } else if meter.is_spent() {
        Stop::Budget
    } else {
        Stop::GaveUp
    }
}
