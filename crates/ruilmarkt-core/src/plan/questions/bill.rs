//! "What do I fetch, and what do I do with it?"

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::Serialize;

use super::answer::{Plan, Shortage, Stop};
use super::error::PlanError;
use super::least_cost;
use super::options::{Fetchable, PlanOptions, Progress, watched};
use super::replay::{named, replay, worth};
use super::stations::by_station;
use super::step::{Step, single_trades};
use crate::advice::{self, lower_median};
use crate::meter::Meter;
use crate::plan::model::moves::Move;
use crate::plan::model::question::{Measure, Question, wish};
use crate::plan::search::problem::why_stopped;
use crate::text::route::Context;
use crate::{Cost, Hand, Offer, Ruilmarkt};

/// What to fetch, and the steps from the hand with those items to a wish list. `Display` tells it in
/// English.
///
/// ```
/// use ruilmarkt_core::Ruilmarkt;
///
/// let market = Ruilmarkt::builder().offer([("ore", 2), ("coal", 1)], [("bar", 1)]).effort(20).build()?;
/// let mut hand = market.hand([("coal", 5)])?;
/// let bill = market.bill(&hand, [("bar", 2)])?;
/// assert_eq!(bill.cost, 4 + 2 * 20);
///
/// for (good, count) in bill.fetch.as_ref().ok_or("no bill")?.iter() {
///     hand.add(good, count)?;
/// }
/// hand.apply(&bill)?;
/// assert_eq!(hand.to_string(), "{'coal': 3, 'bar': 2}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bill {
    /// What to fetch, which may be nothing. `None` if no bill was found; then there are no steps,
    /// and `cost` is 0.
    pub fetch: Option<Cost>,
    /// The wishes that advice leaves out because they cannot be had, each with the goods that block
    /// it. The rest of the bill is for the other wishes.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub blocked: BTreeMap<String, Vec<String>>,
    /// What is taken from the hand, tools and wished goods included. The hand is used before the
    /// same good is fetched.
    pub uses: Cost,
    /// The number of trades in all steps together.
    pub trades: u64,
    /// In order, with those of one name together where that order allows. None of their trades is idle.
    pub steps: Vec<Step>,
    /// The final hand, the wish list included.
    pub left: Hand,
    /// The goods in `left` that stand for the groups of the wish list, if that has any.
    #[serde(skip_serializing_if = "Cost::is_empty")]
    pub chosen: Cost,
    /// The value of `fetch` plus the effort of the trades. If the cheapest was asked for, the value
    /// of `uses` counts too.
    pub cost: u128,
    /// No bill costs less. Advice seeks no bound, so there it is 0.
    pub cost_bound: u128,
    /// Whether `cost` equals its bound or, without a bill, whether it is proven that there is none.
    pub proven: bool,
    /// The effort of each trade that has none of its own.
    pub effort: u64,
    /// Whether the goods that can be fetched are a guess.
    pub guessed: bool,
    /// The fetched goods that have no value while most others do, each with the value that advice gave it.
    #[serde(skip_serializing_if = "Cost::is_empty")]
    pub assumed_values: Cost,
    /// Whether it is advice, and not the search for the [least cost](PlanOptions::least_cost).
    pub advised: bool,
    /// Why the search was cut short, or ended without the proof that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
    #[serde(skip)]
    pub(crate) context: Context,
    /// Whether what is used from the hand counts in the cost.
    #[serde(skip)]
    pub(crate) counts_hand: bool,
}

/// A bill, and what a plan needs of it.
pub(super) struct Found {
    pub(super) bill: Bill,
    /// By the market's numbers.
    pub(super) moves: Vec<Move>,
    /// The same steps, from the hand with what is fetched.
    plan: Plan,
}

impl Bill {
    /// Whether there is a bill, and it covers the whole wish list.
    pub fn is_complete(&self) -> bool {
        self.fetch.is_some() && self.blocked.is_empty()
    }

    /// Each single trade in order, as in [`Plan::offers`].
    pub fn offers<'a>(&'a self, market: &'a Ruilmarkt) -> impl Iterator<Item = Offer<'a>> {
        single_trades(&self.steps, market)
    }
}

impl Ruilmarkt {
    /// Advice on what to fetch for a wish list, and the steps after that. It uses the hand first, fetches
    /// what can be fetched, and keeps to few recipes; the README has the rules. For the plain optimum,
    /// see [`PlanOptions::least_cost`].
    ///
    /// A wish that cannot be had is left out, so ask the bill whether it [is complete](Bill::is_complete).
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
        let question = Question::new(self, have.on(self)?, wish(self, want)?);
        let fetchable = options.fetchable(self)?();
        watched(options.budget, watch, |meter| {
            Ok(find_bill(question, options, &fetchable, meter)?.bill)
        })
    }
}

pub(super) fn find_bill(
    mut question: Question,
    options: &PlanOptions,
    fetchable: &Fetchable,
    meter: &mut Meter<'_>,
) -> Result<Found, PlanError> {
    let market = &question.market.clone();
    let values = fetchable.goods.iter().map(|&good| market.value_at(good));
    let effort = market.effort().or_else(|| lower_median(values)).unwrap_or(1);
    question.fetchable = fetchable.goods.clone();
    question.objective = Measure::Cost { usual_effort: effort, counts_hand: options.cheapest };

    let mut found;
    if options.least_cost {
        let least = least_cost::search(question.clone(), &fetchable.resorts, effort, meter)?;
        found = Found::new(&question, least.moves);
        let bill = &mut found.bill;
        let most = bill.cost.saturating_sub((!least.has_fewest_resorts).into());
        bill.cost_bound = least.bound.map_or(most, |bound| bound.min(most));
        bill.proven =
            if bill.fetch.is_some() { bill.cost_bound == bill.cost } else { least.bound.is_none() };
        bill.stopped = (!bill.proven).then(|| why_stopped(meter));
    } else {
        let advice = advice::advise(&mut question, &fetchable.resorts, options.cheapest, meter)?;
        found = Found::new(&question, advice.moves);
        let bill = &mut found.bill;
        let is_assumed = |&good: &usize| {
            bill.fetch.iter().any(|fetch| fetch.count(market.name_at(good)) > 0)
                && market.stated_value(good).is_none()
        };
        let assumed = fetchable.goods.iter().copied().filter(is_assumed);
        bill.assumed_values =
            named(market, assumed.filter_map(|good| Some((good, advice.assumed_value?))));
        bill.blocked = advice.blocked;
        bill.proven = bill.is_complete() && bill.cost == 0;
        bill.stopped = (bill.fetch.is_none() || meter.is_spent()).then(|| why_stopped(meter));
    }

    let (guessed, advised, counts_hand) =
        (fetchable.is_guess, !options.least_cost, options.cheapest);
    Ok(Found { bill: Bill { effort, guessed, advised, counts_hand, ..found.bill }, ..found })
}

impl Found {
    /// The bill that makes these moves, with no claims yet.
    fn new(question: &Question, moves: Option<Vec<Move>>) -> Self {
        let Question { market, have, objective, .. } = question;
        let mut plan = match &moves {
            Some(moves) => replay(question, moves),
            None => {
                replay(&Question { want: vec![0; question.want.len()], ..question.clone() }, &[])
            }
        };
        plan.steps = by_station(&plan.steps);

        let needed =
            plan.uses.iter().filter_map(|(good, count)| Some((market.0.goods.find(good)?, count)));
        let (held, fetched): (Vec<_>, Vec<_>) = needed
            .map(|(good, needed)| {
                let held = needed.min(have.count_at(good));
                ((good, held), (good, needed - held))
            })
            .unzip();
        let some =
            |counts: &[(usize, u64)]| named(market, counts.iter().copied().filter(|it| it.1 > 0));

        let (fetch, moves) = (moves.is_some().then(|| some(&fetched)), moves.unwrap_or_default());
        let of_hand =
            held.iter().map(|&(good, count)| objective.of_held(market, good) * i128::from(count));
        let rest = objective.of_trades(market, &moves) + of_hand.sum::<i128>();
        let Plan { trades, steps, left, chosen, context, .. } = plan.clone();
        let bill = Bill {
            fetch,
            blocked: BTreeMap::new(),
            uses: some(&held),
            trades,
            steps,
            left,
            chosen,
            cost: worth(market, fetched.into_iter()) + rest.unsigned_abs(),
            cost_bound: 0,
            proven: false,
            effort: 0,
            guessed: false,
            assumed_values: Cost::default(),
            advised: false,
            stopped: None,
            context,
            counts_hand: false,
        };
        Self { bill, moves, plan }
    }

    pub(super) fn into_shortage(self) -> Shortage {
        let Self { bill, plan, .. } = self;
        let missing = bill.fetch.clone().filter(|_| bill.is_complete());
        Shortage {
            value: missing.as_ref().map_or(0, |missing| bill.context.worth(missing.iter())),
            then: missing.is_some().then(|| Box::new(plan)),
            missing,
            stopped: bill.stopped,
            bill: Some(Box::new(bill)),
        }
    }
}
