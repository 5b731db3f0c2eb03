//! Switching named offers off.

use std::collections::BTreeSet;
use std::sync::Arc;

use spellen_repr::closest;

use super::{MarketError, Parts, Ruilmarkt};
use crate::offer::Offers;

impl Ruilmarkt {
    /// This market without the offers that have one of these names.
    ///
    /// Their goods stay known, so a [`Hand`](crate::Hand) serves both markets. What is raw follows
    /// from the offers that are left, and so do their places in [`offers`](Self::offers).
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builder()
    ///     .offer([("ore", 1)], [("ingot", 1)])
    ///     .named_offer("alternate", [("ore", 7), ("water", 4)], [("ingot", 13)])
    ///     .build()?;
    /// let plain = market.without(["alternate"])?;
    /// assert_eq!(plain.offers().len(), 1);
    /// assert!(plain.good("water").is_ok());
    /// # Ok::<(), ruilmarkt_core::MarketError>(())
    /// ```
    ///
    /// # Errors
    /// If no offer has one of the names.
    pub fn without(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, MarketError> {
        let known: BTreeSet<&str> = self.0.offers.names.values().map(|name| &**name).collect();
        let mut switched_off = BTreeSet::new();
        for name in names {
            let name = name.as_ref();
            switched_off.insert(*known.get(name).ok_or_else(|| MarketError::UnknownOffer {
                name: name.to_owned(),
                suggestion: closest(name, &known),
            })?);
        }
        if switched_off.is_empty() {
            return Ok(self.clone());
        }

        let mut offers = Offers::default();
        for offer in self.offers() {
            if offer.name().is_none_or(|name| !switched_off.contains(name)) {
                offers.push(offer.name(), offer.give.iter().copied(), offer.get.iter().copied());
            }
        }
        let listed = self.0.listed - (self.0.offers.len() - offers.len());
        Ok(Self(Arc::new(Parts { offers, listed, ..(*self.0).clone() })))
    }
}
