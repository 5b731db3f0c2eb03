//! What the planner answers.

use serde::{Deserialize, Serialize};

use crate::{Cost, Hand, Offer, Ruilmarkt};

/// The answer of [`Ruilmarkt::plan`]. Serde gives it a `status` with the variant's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// A plan, and it is proven that none is shorter.
    Optimal(Plan),
    /// A plan that works. The search was stopped between it and its lower bound.
    Feasible(Plan),
    /// It is proven that there is no plan.
    Impossible(Shortage),
    /// The search was stopped without a plan, and without a proof that there is none.
    #[non_exhaustive]
    Unknown {
        /// No plan has fewer trades.
        lower_bound: u64,
    },
}

/// Trades after which a hand holds a whole wish list at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// One line of a [`Plan`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Step {
    /// One trade, some times in a row.
    #[non_exhaustive]
    Trade {
        /// What it takes each time.
        give: Cost,
        /// What it yields each time.
        get: Cost,
        /// How often it is made.
        times: u64,
        /// Its place in [`Ruilmarkt::offers`].
        offer: usize,
    },
    /// Some steps, over and over. A plan of 10^12 trades takes a few lines.
    #[non_exhaustive]
    Block {
        /// How often they are taken.
        repeat: u64,
        /// In order.
        steps: Vec<Step>,
    },
}

/// What a hand lacks for a wish list. For an empty hand, it is the full bill of materials.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shortage {
    /// Items to gather with which there is a plan. `None` if none were found.
    pub missing: Option<Cost>,
    /// Whether it is proven that no fewer will do, or with `None`, that gathering cannot help.
    pub fewest: bool,
}

impl Answer {
    /// The plan, whether or not it is proven the shortest.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Optimal(plan) | Self::Feasible(plan) => Some(plan),
            Self::Impossible(_) | Self::Unknown { .. } => None,
        }
    }

    /// What to gather, if there is no plan and that helps.
    pub fn missing(&self) -> Option<&Cost> {
        match self {
            Self::Impossible(shortage) => shortage.missing.as_ref(),
            Self::Optimal(_) | Self::Feasible(_) | Self::Unknown { .. } => None,
        }
    }
}

impl Plan {
    /// Each single trade in order, for [`Hand::trade`]. `market` is the one that made the plan.
    pub fn offers<'a>(&'a self, market: &'a Ruilmarkt) -> impl Iterator<Item = Offer<'a>> {
        one_by_one(&self.steps).map_while(|offer| market.offer(offer))
    }
}

fn one_by_one(steps: &[Step]) -> Box<dyn Iterator<Item = usize> + Send + Sync + '_> {
    Box::new(steps.iter().flat_map(|step| -> Box<dyn Iterator<Item = usize> + Send + Sync> {
        match step {
            &Step::Trade { offer, times, .. } => Box::new((0..times).map(move |_| offer)),
            Step::Block { repeat, steps } => Box::new((0..*repeat).flat_map(|_| one_by_one(steps))),
        }
    }))
}
