//! What the goods are worth to the player.

use std::collections::BTreeMap;
use std::sync::Arc;

use spellen_text::closest;

use super::{MarketError, Parts, Ruilmarkt};
use crate::group::Groups;

impl Ruilmarkt {
    /// The highest value of one item, 10^9. The lowest is 1.
    pub const MAX_VALUE: u64 = 1_000_000_000;

    /// What one item of this good is worth, or `None` if the market does not know it.
    ///
    /// It is 1, unless the market says otherwise.
    pub fn value(&self, good: impl AsRef<str>) -> Option<u64> {
        self.0.goods.find(good.as_ref()).map(|good| self.value_at(good))
    }

    /// This market with other values for the goods that are named. The rest keep theirs.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?.with_values([("ore", 3)])?;
    /// assert_eq!(market.value("ore"), Some(3));
    /// assert_eq!(market.value("wool"), Some(1));
    /// # Ok::<(), ruilmarkt_core::MarketError>(())
    /// ```
    ///
    /// # Errors
    /// If a good is unknown or named twice, or a value is not from 1 to [`MAX_VALUE`](Self::MAX_VALUE).
    pub fn with_values(
        &self,
        values: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Result<Self, MarketError> {
        self.clone().set_values(values)
    }

    pub(crate) fn value_at(&self, good: usize) -> u64 {
        self.stated_value(good).unwrap_or(1)
    }

    pub(crate) fn stated_value(&self, good: usize) -> Option<u64> {
        self.0.values.get(&good).copied()
    }

    pub(super) fn set_values(
        mut self,
        values: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Result<Self, MarketError> {
        let mut named = BTreeMap::new();
        for (name, value) in values {
            let name = name.as_ref();
            Groups::refuse_in(&self.0.offers.groups.names, || "values".into(), [name])?;
            let good = self.0.goods.find(name).ok_or_else(|| MarketError::UnknownGood {
                key: "values",
                name: name.to_owned(),
                suggestion: closest(name, self.goods()),
            })?;
            if !(1..=Self::MAX_VALUE).contains(&value) {
                return Err(MarketError::ValueOutOfRange { good: name.to_owned(), value });
            }
            if named.insert(good, value).is_some() {
                return Err(MarketError::ValueTwice { good: name.to_owned() });
            }
        }

        if !named.is_empty() {
            let Parts { values, offers, .. } = Arc::make_mut(&mut self.0);
            values.extend(named);
            for span in &offers.groups.spans {
                let members = &mut offers.groups.members[span.clone()];
                members.sort_by_key(|good| (values.get(good).copied().unwrap_or(1), *good));
            }
        }
        Ok(self)
    }
}
