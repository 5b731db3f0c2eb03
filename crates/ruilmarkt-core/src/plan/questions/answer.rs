//! What the planner answers.

use serde::{Serialize, Serializer};

use super::bill::Bill;
use super::step::{Step, single_trades};
use crate::text::route::Context;
use crate::{Cost, Hand, Offer, Ruilmarkt};

/// The answer of [`Ruilmarkt::plan`]. `Display` tells it in English, and serde gives it a `status`
/// with the variant's name.
///
/// ```
/// use ruilmarkt_core::{Answer, Ruilmarkt};
///
/// let market = Ruilmarkt::builder().offer([("grain", 3)], [("flour", 2)]).build()?;
/// let hand = market.hand([("grain", 7)])?;
/// assert!(matches!(market.plan(&hand, [("flour", 4)])?, Answer::Optimal(_)));
/// assert!(matches!(market.plan(&hand, [("flour", 5)])?, Answer::Impossible(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// A plan, and it is proven that none is shorter or, if the cheapest was asked for, cheaper.
    Optimal(Plan),
    /// A plan that works. The search ended between it and its bound.
    Feasible(Plan),
    /// It is proven that there is no plan.
    Impossible(Shortage),
    /// The search ended without a plan, and without a proof that there is none.
    #[non_exhaustive]
    Unknown {
        /// No plan has fewer trades.
        lower_bound: u64,
        /// With these items there is a plan. There may be one without them too.
        #[serde(flatten)]
        shortage: Shortage,
    },
}

/// Trades after which a hand holds a whole wish list at once.
///
/// ```
/// use ruilmarkt_core::Ruilmarkt;
///
/// let market = Ruilmarkt::builder().offer([("grain", 3)], [("flour", 2)]).build()?;
/// let answer = market.plan(&market.hand([("grain", 7)])?, [("flour", 3)])?;
///
/// let plan = answer.plan().ok_or("no plan")?;
/// assert_eq!(plan.trades, 2);
/// assert_eq!(plan.uses.to_string(), "{'grain': 6}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Plan {
    /// The number of trades in all steps together.
    pub trades: u64,
    /// No plan has fewer trades.
    pub lower_bound: u64,
    /// In order. Each trade can be paid at its moment.
    pub steps: Vec<Step>,
    /// The final hand, the wish list included.
    pub left: Hand,
    /// The least part of the hand that pays the steps and ends with the wish list, tools included.
    pub uses: Cost,
    /// The goods in `left` that stand for the groups of the wish list, if that has any.
    #[serde(skip_serializing_if = "Cost::is_empty")]
    pub chosen: Cost,
    /// What `uses` is worth.
    pub value: u128,
    /// If the cheapest plan was asked for: no plan has a lower value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value_bound: Option<u128>,
    /// Why the search ended without a proof, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
    #[serde(skip)]
    pub(crate) context: Context,
}

/// What to fetch where there is no plan: the [bill](Ruilmarkt::bill) for the same question.
///
/// ```
/// use ruilmarkt_core::{Hand, Ruilmarkt};
///
/// let market = Ruilmarkt::builder().offer([("grain", 3)], [("flour", 2)]).build()?;
/// let answer = market.plan(&Hand::new(&market), [("flour", 5)])?;
///
/// let shortage = answer.shortage().ok_or("nothing is missing")?;
/// assert_eq!(shortage.missing.as_ref().map(|bill| bill.count("grain")), Some(9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Shortage {
    /// What the bill fetches. `None` if there is no bill, or it leaves a wish out.
    pub missing: Option<Cost>,
    /// What `missing` is worth.
    pub value: u128,
    /// Beside `missing`: the bill's steps, as a plan from the hand with those items added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub then: Option<Box<Plan>>,
    /// The bill itself, unless none was [asked for](crate::PlanOptions::missing). Serde writes only
    /// its [`blocked`](Bill::blocked) wishes.
    #[serde(rename = "blocked", serialize_with = "blocked_only")]
    pub bill: Option<Box<Bill>>,
    /// Why the search ended without a proof, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

/// Why a search ended without a proof.
///
/// ```
/// use std::ops::ControlFlow::Continue;
/// use ruilmarkt_core::{Hand, PlanOptions, Ruilmarkt, Stop};
///
/// let market = Ruilmarkt::builtin("voorbeeld")?;
/// let no_time = PlanOptions::new().least_cost(true).budget(0);
/// let answer = market.plan_with(&Hand::new(&market), [("goud", 99)], &no_time, |_| Continue(()))?;
/// assert!(answer.missing().is_some()); // The first answer always comes.
/// assert_eq!(answer.stopped(), Some(Stop::Budget));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stop {
    /// Its budget of steps was spent.
    Budget,
    /// The watcher told it to stop.
    Watcher,
    /// Every method had reached its limit of memory or size, so more time would not have helped.
    GaveUp,
}

fn blocked_only<S: Serializer>(bill: &Option<Box<Bill>>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(bill.iter().flat_map(|bill| &bill.blocked))
}

impl Answer {
    /// The plan, whether or not it is proven the best.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Optimal(plan) | Self::Feasible(plan) => Some(plan),
            Self::Impossible(_) | Self::Unknown { .. } => None,
        }
    }

    /// What is known of what the hand lacks, if there is no plan.
    pub fn shortage(&self) -> Option<&Shortage> {
        match self {
            Self::Impossible(shortage) | Self::Unknown { shortage, .. } => Some(shortage),
            Self::Optimal(_) | Self::Feasible(_) => None,
        }
    }

    /// What to gather, if there is no plan and that helps.
    pub fn missing(&self) -> Option<&Cost> {
        self.shortage()?.missing.as_ref()
    }

    /// The plan that goes with [`missing`](Self::missing).
    pub fn then(&self) -> Option<&Plan> {
        self.shortage()?.then.as_deref()
    }

    /// Why the search ended without a proof, if it did.
    pub fn stopped(&self) -> Option<Stop> {
        match self {
            Self::Optimal(plan) | Self::Feasible(plan) => plan.stopped,
            Self::Impossible(shortage) | Self::Unknown { shortage, .. } => shortage.stopped,
        }
    }
}

impl Plan {
    /// Each single trade in order. To make them all, call [`Hand::apply`].
    ///
    /// `market` need not be the one that made the plan: each trade is looked up by what it takes
    /// and yields. If the market lacks one of them, this gives no trades at all.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let catan = Ruilmarkt::builtin("catan-en")?;
    /// let answer = catan.plan(&catan.hand([("lumber", 5)])?, [("road", 1)])?;
    /// let plan = answer.plan().ok_or("no plan")?;
    ///
    /// assert_eq!(plan.offers(&catan).count(), 2);
    /// assert_eq!(plan.offers(&catan.without(["bank"])?).count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offers<'a>(&'a self, market: &'a Ruilmarkt) -> impl Iterator<Item = Offer<'a>> {
        single_trades(&self.steps, market)
    }
}
