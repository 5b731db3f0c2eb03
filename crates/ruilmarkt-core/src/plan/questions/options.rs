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
    pub(crate) gather: Option<Vec<String>>,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// From 0 to 1: the share of the [budget](PlanOptions::budget) that is spent.
    pub fraction: f64,
}

impl PlanOptions {
    /// The shortest plan within 10^9 steps, or else what is missing among the market's own goods.
    pub fn new() -> Self {
        Self { budget: DEFAULT_BUDGET, cheapest: false, missing: true, gather: None }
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

    /// Sets whether to look for what is missing where there is no plan.
    pub fn missing(self, missing: bool) -> Self {
        Self { missing, ..self }
    }

    /// Sets the goods that can be missing, in place of
    /// [`Ruilmarkt::gatherable`](crate::Ruilmarkt::gatherable).
    pub fn gather(self, goods: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let goods = goods.into_iter().map(|good| good.as_ref().to_owned());
        Self { gather: Some(goods.collect()), ..self }
    }

    /// The goods that can be fetched, in rising order, unless that is left to the market.
    pub(crate) fn named_goods(&self, market: &Ruilmarkt) -> Result<Option<Vec<usize>>, GoodError> {
        let goods = self.gather.iter().flatten().map(|name| market.good(name).map(Good::index));
        let goods: BTreeSet<usize> = goods.collect::<Result<_, _>>()?;
        if !self.missing {
            return Ok(Some(Vec::new()));
        }
        Ok(self.gather.is_some().then(|| goods.into_iter().collect()))
    }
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
