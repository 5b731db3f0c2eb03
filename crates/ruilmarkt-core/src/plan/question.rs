//! What is asked of the searches, in the market's own terms.

use std::collections::BTreeSet;

use crate::{Hand, Ruilmarkt};

#[derive(Clone)]
pub(super) struct Question<'a> {
    pub(super) market: &'a Ruilmarkt,
    pub(super) have: &'a Hand,
    pub(super) want: &'a Hand,
    pub(super) objective: Objective<'a>,
    /// A plan may have no more trades.
    pub(super) most_trades: Option<u64>,
    /// The goods that must be kept from passing [`MAX_COUNT`](crate::MAX_COUNT). That makes a search
    /// harder, so a good comes here only once an answer has had too much of it.
    pub(super) capped: BTreeSet<usize>,
}

/// What a plan costs, and so what every search makes as low as it can.
///
/// Within one objective all offers cost the same, 1 or 0. The backward search relies on that.
#[derive(Clone, Copy)]
pub(super) enum Objective<'a> {
    /// Nothing, so the first plan will do. Nobody reads it, so its counts may be past the limit.
    AnyPlan,
    /// The number of trades.
    Trades,
    /// The value of the part of the hand that it uses.
    ValueUsed,
    /// The value of the items that must be added to the hand.
    ValueFetched {
        /// By good, whether it can be fetched.
        can_gather: &'a [bool],
    },
}

impl<'a> Question<'a> {
    pub(super) fn new(
        market: &'a Ruilmarkt,
        have: &'a Hand,
        want: &'a Hand,
        objective: Objective<'a>,
    ) -> Self {
        Self { market, have, want, objective, most_trades: None, capped: BTreeSet::new() }
    }

    /// Whether a plan can have some of this good before its first trade.
    pub(super) fn starts_with(&self, good: usize) -> bool {
        self.have.count_at(good) > 0
            || matches!(self.objective, Objective::ValueFetched { can_gather } if can_gather[good])
    }
}
