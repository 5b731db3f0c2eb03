//! "What do I fetch, and what do I do with it?"
//!
//! A bill is one question after another, each within what the one before has reached: the fewest
//! items of the goods that are a last resort, the least cost, the least value from the hand, and the
//! fewest trades.

use std::ops::ControlFlow;

use serde::Serialize;

use super::answer::{Plan, Stop};
use super::error::PlanError;
use super::options::{PlanOptions, Progress, watched};
use super::replay::{named, replay, worth};
use super::step::{Step, single_trades};
use super::tidy::{of_least_value, without_idle_trades};
use crate::meter::Meter;
use crate::plan::model::moves::Move;
use crate::plan::model::net::Net;
use crate::plan::model::question::{Measure, Question, wish};
use crate::plan::search::problem::{Problem, why_stopped};
use crate::plan::search::shares::STEPS_FOR_RESORTS;
use crate::plan::search::sparse_hand::LARGEST_COUNT;
use crate::{Cost, Hand, Offer, Ruilmarkt};

/// What to fetch, and the steps from the hand with those items to a wish list.
///
/// ```
/// use ruilmarkt_core::Ruilmarkt;
///
/// let market = Ruilmarkt::builder().offer([("ore", 2), ("coal", 1)], [("bar", 1)]).effort(20).build()?;
/// let mut hand = market.hand([("coal", 5)])?;
/// let bill = market.bill(&hand, [("bar", 2)])?;
/// assert_eq!((bill.cost, bill.proven), (4 + 2 * 20, true));
///
/// for (good, count) in bill.fetch.as_ref().ok_or("no bill")?.iter() {
///     hand.add(good, count)?;
/// }
/// for offer in bill.offers(&market) {
///     hand.trade(offer)?;
/// }
/// assert_eq!(hand.to_string(), "{'coal': 3, 'bar': 2}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bill {
    /// What to fetch, which may be nothing. `None` if no bill was found; then there are no steps,
    /// and `cost` is 0.
    pub fetch: Option<Cost>,
    /// What is taken from the hand, tools and wished goods included. The hand is used before the
    /// same good is fetched.
    pub uses: Cost,
    /// The number of trades in all steps together.
    pub trades: u64,
    /// In order. None of their trades is idle.
    pub steps: Vec<Step>,
    /// The final hand, the wish list included.
    pub left: Hand,
    /// The goods in `left` that stand for the groups of the wish list, if that has any.
    #[serde(skip_serializing_if = "Cost::is_empty")]
    pub chosen: Cost,
    /// The value of `fetch` plus the effort of the trades. If the cheapest was asked for, the value
    /// of `uses` counts too.
    pub cost: u128,
    /// No bill costs less.
    pub cost_bound: u128,
    /// Whether `cost` equals its bound or, without a bill, whether it is proven that there is none.
    pub proven: bool,
    /// The effort of each trade that has none of its own.
    pub effort: u64,
    /// Whether the goods that can be fetched are a guess.
    pub guessed: bool,
    /// Why the search ended without a proof, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

impl Bill {
    /// Each single trade in order, as in [`Plan::offers`].
    pub fn offers<'a>(&'a self, market: &'a Ruilmarkt) -> impl Iterator<Item = Offer<'a>> {
        single_trades(&self.steps, market)
    }
}

impl Ruilmarkt {
    /// The bill of materials of the least cost: the value of what is fetched, plus the
    /// [effort](Self::effort) of the trades. The hand is free, but of the cheapest bills this prefers
    /// the one that uses the least value from it.
    ///
    /// Where the market has no effort, a trade is as much trouble as fetching a typical item. Where
    /// it does not say what can be fetched, the raw goods are a guess, as the README explains.
    ///
    /// ```
    /// use ruilmarkt_core::{Hand, Ruilmarkt};
    ///
    /// let market = Ruilmarkt::builder()
    ///     .offer([("clay", 4)], [("block", 1)])
    ///     .offer([("block", 1)], [("clay", 4)])
    ///     .build()?;
    /// let bill = market.bill(&Hand::new(&market), [("block", 3)])?;
    /// assert_eq!(bill.fetch.ok_or("no bill")?.to_string(), "{'clay': 12}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the market does not know a good, or a count in the question or in every bill is too large.
    pub fn bill(
        &self,
        have: &Hand,
        want: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Result<Bill, PlanError> {
        self.bill_with(have, want, &PlanOptions::new(), |_| ControlFlow::Continue(()))
    }

    /// As [`bill`](Self::bill), with the options and the watcher of [`plan_with`](Self::plan_with).
    /// With [`cheapest`](PlanOptions::cheapest), what is used from the hand counts in the cost.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use ruilmarkt_core::{Hand, PlanOptions, Ruilmarkt};
    ///
    /// let market = Ruilmarkt::builtin("voorbeeld")?;
    /// let options = PlanOptions::new().gather(["hout", "steen"]);
    /// let bill = market.bill_with(&Hand::new(&market), [("erts", 4)], &options, |_| Continue(()))?;
    /// assert_eq!(bill.fetch.ok_or("no bill")?.to_string(), "{'hout': 4, 'steen': 4}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for `bill`.
    pub fn bill_with(
        &self,
        have: &Hand,
        want: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        options: &PlanOptions,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Bill, PlanError> {
        let mut question = Question::new(self, have.on(self)?, wish(self, want)?);
        let told = options.named_goods(self)?.or_else(|| self.0.gather.clone());
        let guess = told.is_none().then(|| self.guess());
        question.fetchable = told.unwrap_or_else(|| self.guess().raw.clone());

        let effort = self.effort().unwrap_or_else(|| typical_value(self, &question.fetchable));
        question.objective = Measure::Cost { usual_effort: effort, counts_hand: options.cheapest };
        let no_bill = Bill {
            fetch: None,
            uses: Cost::default(),
            trades: 0,
            steps: Vec::new(),
            left: question.have.clone(),
            chosen: Cost::default(),
            cost: 0,
            cost_bound: 0,
            proven: false,
            effort,
            guessed: guess.is_some(),
            stopped: None,
        };

        let resorts = guess.map_or(&[][..], |guess| &guess.resorts);
        watched(options.budget, watch, |meter| {
            let bill = cheapest(question, resorts, no_bill, meter)?;
            Ok(Bill { stopped: (!bill.proven).then(|| why_stopped(meter)), ..bill })
        })
    }
}

/// The lower median of the values of these goods.
fn typical_value(market: &Ruilmarkt, goods: &[usize]) -> u64 {
    let mut values: Vec<u64> = goods.iter().map(|&good| market.value_at(good)).collect();
    values.sort_unstable();
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(1)
}

fn cheapest(
    mut question: Question,
    resorts: &[usize],
    no_bill: Bill,
    meter: &mut Meter<'_>,
) -> Result<Bill, PlanError> {
    let (wished, others) = resorts.iter().partition(|&&good| question.want[good] > 0);
    let mut known = Vec::new();
    let mut has_fewest_resorts = true;
    for goods in [wished, others].into_iter().filter(|goods: &Vec<usize>| !goods.is_empty()) {
        let fewest = fewest_items(&question, goods.clone(), &known, meter);
        let (Some(moves), Some(items)) = (fewest.moves(), fewest.cost()) else {
            return Ok(Bill { proven: fewest.bound()?.is_none(), ..no_bill });
        };
        known = moves;
        has_fewest_resorts &= fewest.is_proven() && items <= LARGEST_COUNT.into();
        if items == 0 {
            question.fetchable.retain(|good| goods.binary_search(good).is_err());
        } else if items <= LARGEST_COUNT.into() {
            question.limits.push((Measure::ItemsFetched(goods), items));
        }
    }

    let mut bills = Problem::new(Net::new(question));
    bills.suggest(&known);
    bills.solve(meter);
    let bound = bills.bound()?;
    let Some(moves) = tidy_moves(&bills, no_bill.effort) else {
        return Ok(Bill { proven: bound.is_none(), ..no_bill });
    };

    // A bill that may fetch too much of a last resort has no proof, whatever it costs.
    let bill = with_steps(&bills.net().question, &moves, no_bill);
    let most = bill.cost.saturating_sub((!has_fewest_resorts).into());
    let cost_bound = bound.map_or(most, |bound| bound.min(most));
    Ok(Bill { cost_bound, proven: cost_bound == bill.cost, ..bill })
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
    while fewest.cost().is_none() && fewest.has_work() && !meter.is_spent() {
        fewest.take_turn(meter);
    }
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

fn with_steps(question: &Question, moves: &[Move], bill: Bill) -> Bill {
    let Question { market, have, objective, .. } = question;
    let Plan { uses, trades, steps, left, chosen, .. } = replay(question, moves);

    let needed = market.goods().map(|good| (good.index(), uses.count(good)));
    let (held, fetched): (Vec<_>, Vec<_>) = needed
        .map(|(good, needed)| {
            let held = needed.min(have.count_at(good));
            ((good, held), (good, needed - held))
        })
        .unzip();
    let some =
        |counts: &[(usize, u64)]| named(market, counts.iter().copied().filter(|it| it.1 > 0));

    let of_hand =
        held.iter().map(|&(good, count)| objective.of_held(market, good) * i128::from(count));
    let rest = objective.of_trades(market, moves) + of_hand.sum::<i128>();
    let cost = worth(market, fetched.iter().copied()) + rest.unsigned_abs();
    Bill {
        fetch: Some(some(&fetched)),
        uses: some(&held),
        trades,
        steps,
        left,
        chosen,
        cost,
        ..bill
    }
}
