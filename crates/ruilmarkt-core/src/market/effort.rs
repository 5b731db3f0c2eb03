//! What making a trade costs the player, in a bill.

use std::sync::Arc;

use super::{MarketError, Ruilmarkt};

impl Ruilmarkt {
    /// The highest effort of one trade, 10^9. The lowest is 0.
    pub const MAX_EFFORT: u64 = 1_000_000_000;

    /// What making one trade costs the player, in the unit of the values, if the market says so.
    /// An offer's [own effort](crate::Offer::effort) goes before it.
    pub fn effort(&self) -> Option<u64> {
        self.0.effort
    }

    /// This market with another effort for the trades that have none of their own.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?.with_effort(20)?;
    /// assert_eq!(market.effort(), Some(20));
    /// # Ok::<(), ruilmarkt_core::MarketError>(())
    /// ```
    ///
    /// # Errors
    /// If it is past [`MAX_EFFORT`](Self::MAX_EFFORT).
    pub fn with_effort(&self, effort: u64) -> Result<Self, MarketError> {
        check(effort, || "effort".into())?;
        let mut market = self.clone();
        Arc::make_mut(&mut market.0).effort = Some(effort);
        Ok(market)
    }
}

pub(super) fn check(effort: u64, key: impl FnOnce() -> String) -> Result<(), MarketError> {
    if effort > Ruilmarkt::MAX_EFFORT {
        return Err(MarketError::EffortTooLarge { key: key(), effort });
    }
    Ok(())
}
