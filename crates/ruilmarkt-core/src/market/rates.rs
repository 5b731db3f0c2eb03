//! Catan's bank and harbours, as offers that are added to a market.

use std::collections::BTreeSet;

use spellen_text::closest;

use super::Parts;
use crate::item::Item;
use crate::{Good, MarketError, Rate, Ruilmarkt};

impl Ruilmarkt {
    /// All that the bank and the harbours take or give, sorted by name.
    pub fn resources(&self) -> impl Iterator<Item = Good<'_>> {
        let listed = self.0.resources.as_ref();
        self.goods()
            .filter(move |good| listed.is_none_or(|all| all.binary_search(&good.index()).is_ok()))
    }

    /// The rates that were added, each once.
    pub fn rates(&self) -> &[Rate] {
        &self.0.rates
    }

    /// This market with these rates too. A [`Hand`](crate::Hand) serves both at no cost.
    ///
    /// ```
    /// use ruilmarkt_core::{Rate, Ruilmarkt};
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?.with_rates([Rate::Harbour("wool".into())])?;
    /// let rate = market.offers().last().ok_or("no rates")?;
    /// assert!(rate.to_string().starts_with("{'wool': 2} -> "));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a harbour is for something that is not a resource, or there are too many resources.
    pub fn with_rates(&self, rates: impl IntoIterator<Item = Rate>) -> Result<Self, MarketError> {
        let rates: BTreeSet<Rate> = rates.into_iter().chain(self.0.rates.iter().cloned()).collect();
        if rates.len() == self.0.rates.len() {
            return Ok(self.clone());
        }
        self.changed(|parts| parts.rates = rates.into_iter().collect())
    }

    /// Adds the offers of their rates to the parts of a market with these goods.
    pub(super) fn push_rates(&self, parts: &mut Parts) -> Result<(), MarketError> {
        if parts.rates.is_empty() {
            return Ok(());
        }
        let resources: Vec<Good<'_>> = self.resources().collect();
        if resources.len() > Self::MAX_RESOURCES {
            return Err(MarketError::TooManyResources { resources: resources.len() });
        }
        for rate in &parts.rates {
            let (count, taken) = match rate {
                Rate::Bank => (4, &resources[..]),
                Rate::AnyHarbour => (3, &resources[..]),
                Rate::Harbour(name) => (2, harbour(name, &resources)?),
            };
            for give in taken {
                for get in resources.iter().filter(|&get| get != give) {
                    let give = Item { good: give.index(), count };
                    parts.offers.push(None, [give], [Item { good: get.index(), count: 1 }]);
                }
            }
        }
        Ok(())
    }
}

fn harbour<'a, 'm>(name: &str, resources: &'a [Good<'m>]) -> Result<&'a [Good<'m>], MarketError> {
    let found = resources.iter().find(|good| good.name() == name);
    found.map(std::slice::from_ref).ok_or_else(|| MarketError::NoResource {
        name: name.to_owned(),
        suggestion: closest(name, resources),
    })
}
