//! What can be chosen about a search, and what it tells on the way.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::meter::Meter;
use crate::{Good, GoodError, Ruilmarkt};

pub(crate) const DEFAULT_BUDGET: u64 = 1_000_000_000;

/// What [`Ruilmarkt::plan_with`](crate::Ruilmarkt::plan_with) finds, and how long it may search.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use ruilmarkt_core::{Hand, PlanOptions, Ruilmarkt};
///
/// let markt = Ruilmarkt::builtin("voorbeeld")?;
/// let options = PlanOptions::new().gather(["hout", "steen"]);
/// let answer = markt.plan_with(&Hand::new(&markt), [("erts", 4)], &options, |_| ControlFlow::Continue(()))?;
/// assert_eq!(answer.missing().ok_or("nothing helps")?.to_string(), "{'hout': 4, 'steen': 4}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct PlanOptions {
    pub(crate) budget: u64,
    pub(crate) cheapest: bool,
    pub(crate) missing: bool,
    pub(crate) least_cost: bool,
    gather: Option<Vec<String>>,
    also_gather: Vec<String>,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// From 0 to 1: the share of the [budget](PlanOptions::budget) that is spent.
    pub fraction: f64,
}

impl PlanOptions {
    /// The shortest plan within 10^9 steps, or advice on what to fetch of the market's own goods.
    pub fn new() -> Self {
        Self {
            budget: DEFAULT_BUDGET,
            cheapest: false,
            missing: true,
            least_cost: false,
            gather: None,
            also_gather: Vec::new(),
        }
    }

    /// Sets the steps of work after which the best so far is the answer. A step takes some ten
    /// nanoseconds. Unlike a time limit, one budget gives one answer on every machine.
    pub fn budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// Sets whether to ask for the plan of the least [`value`](crate::Plan::value), however many
    /// trades it takes, in place of the shortest.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use ruilmarkt_core::{PlanOptions, Ruilmarkt};
    ///
    /// let market = Ruilmarkt::builder()
    ///     .offer([("coin", 100)], [("gem", 1)])
    ///     .offer([("coin", 5)], [("pick", 1)])
    ///     .offer([("pick", 1)], [("gem", 1)])
    ///     .build()?;
    /// let hand = market.hand([("coin", 100)])?;
    ///
    /// let cheapest = PlanOptions::new().cheapest(true);
    /// let answer = market.plan_with(&hand, [("gem", 1)], &cheapest, |_| Continue(()))?;
    /// let plan = answer.plan().ok_or("no plan")?;
    /// assert_eq!((plan.trades, plan.value, plan.value_bound), (2, 5, Some(5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cheapest(self, cheapest: bool) -> Self {
        Self { cheapest, ..self }
    }

    /// Sets whether to give a bill where there is no plan.
    pub fn missing(self, missing: bool) -> Self {
        Self { missing, ..self }
    }

    /// Sets whether a bill is the one of the least cost, with a bound and a proof, in place of advice.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use ruilmarkt_core::{Hand, PlanOptions, Ruilmarkt};
    ///
    /// let market = Ruilmarkt::builder().gather(["water", "ice"]).offer([("ice", 1)], [("water", 20)]).build()?;
    /// let (hand, wish) = (Hand::new(&market), [("water", 100)]);
    /// assert_eq!(market.bill(&hand, wish)?.trades, 0);
    ///
    /// let cheapest = market.bill_with(&hand, wish, &PlanOptions::new().least_cost(true), |_| Continue(()))?;
    /// assert_eq!((cheapest.trades, cheapest.cost, cheapest.proven), (5, 10, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn least_cost(self, least_cost: bool) -> Self {
        Self { least_cost, ..self }
    }

    /// Sets the goods that can be fetched, in place of the market's own.
    pub fn gather(self, goods: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let goods = goods.into_iter().map(|good| good.as_ref().to_owned());
        Self { gather: Some(goods.collect()), ..self }
    }

    /// Sets goods that can be fetched beside those.
    pub fn also_gather(self, goods: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self {
            also_gather: goods.into_iter().map(|good| good.as_ref().to_owned()).collect(),
            ..self
        }
    }

    /// Refuses a good that the market does not know. The guess is put off, since a plan seldom needs it.
    pub(crate) fn fetchable<'m>(
        &self,
        market: &'m Ruilmarkt,
    ) -> Result<impl FnOnce() -> Fetchable + use<'m>, GoodError> {
        let numbers = |names: &Vec<String>| -> Result<Vec<usize>, GoodError> {
            names.iter().map(|name| market.good(name).map(Good::index)).collect()
        };
        let (named, also) =
            (self.gather.as_ref().map(numbers).transpose()?, numbers(&self.also_gather)?);
        let told = if self.missing { named } else { Some(Vec::new()) };

        Ok(move || {
            let told = told.as_ref().or(market.0.gather.as_ref());
            let goods = told.unwrap_or_else(|| &market.guess().raw).iter().chain(&also);
            let resorts = told.is_none().then(|| &market.guess().resorts).into_iter().flatten();
            Fetchable {
                goods: Vec::from_iter(BTreeSet::from_iter(goods.copied())),
                resorts: resorts.copied().filter(|good| !also.contains(good)).collect(),
                is_guess: told.is_none(),
            }
        })
    }
}

/// The goods that a bill can fetch, in rising order.
pub(crate) struct Fetchable {
    pub(crate) goods: Vec<usize>,
    /// Those of a guess that are a last resort, since an offer yields them.
    pub(crate) resorts: Vec<usize>,
    pub(crate) is_guess: bool,
}

impl Default for PlanOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// Does `work` within a budget, and tells a caller's watcher how far it has come.
pub(crate) fn watched<T>(
    budget: u64,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    work: impl FnOnce(&mut Meter<'_>) -> T,
) -> T {
    let mut watch = |spent| watch(Progress { fraction: (spent as f64 / budget as f64).min(1.0) });
    work(&mut Meter::new(budget, &mut watch))
}
