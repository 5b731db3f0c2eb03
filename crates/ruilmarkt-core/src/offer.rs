//! One trade that a market allows.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use crate::Good;
use crate::cost::write_counts;
use crate::goods::Goods;

/// One trade that a market allows: a price, an offer or a rate.
///
/// A trade takes all of [`give`](Self::give) from the hand, then adds all of [`get`](Self::get).
/// So a good on both sides is a tool: it must be held, and comes back.
///
/// ```
/// use ruilmarkt_core::Ruilmarkt;
///
/// let market = Ruilmarkt::builtin("catan-en")?;
/// let city = market.price("city").ok_or("not for sale")?;
/// assert!(city.give().map(|(good, count)| (good.name(), count)).eq([("grain", 2), ("ore", 3)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Offer<'m> {
    pub(crate) goods: &'m Goods,
    /// Those of all the market's offers.
    pub(crate) names: &'m OfferNames,
    pub(crate) index: usize,
    pub(crate) is_rate: bool,
    pub(crate) give: &'m [Item],
    pub(crate) get: &'m [Item],
}

/// At least one of a good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub(crate) good: usize,
    pub(crate) count: u64,
}

/// The sides of many offers in one list, which keeps a market to a few allocations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offers {
    pub(crate) items: Vec<Item>,
    /// Where each offer's `give` starts, where its `get` starts, and where that ends.
    pub(crate) spans: Vec<[usize; 3]>,
    pub(crate) names: OfferNames,
}

/// By place, for the offers that have a name.
pub(crate) type OfferNames = BTreeMap<usize, Arc<str>>;

impl<'m> Offer<'m> {
    /// Its place in [`Ruilmarkt::offers`](crate::Ruilmarkt::offers).
    pub fn index(self) -> usize {
        self.index
    }

    /// Its name, if the market gives it one. Several offers can share a name.
    pub fn name(self) -> Option<&'m str> {
        self.names.get(&self.index).map(|name| &**name)
    }

    /// Whether it comes from a [`Rate`](crate::Rate): the bank or a harbour.
    pub fn is_rate(self) -> bool {
        self.is_rate
    }

    /// What a trade takes from the hand. It may be nothing.
    pub fn give(self) -> impl ExactSizeIterator<Item = (Good<'m>, u64)> {
        self.named(self.give)
    }

    /// What a trade adds to the hand.
    pub fn get(self) -> impl ExactSizeIterator<Item = (Good<'m>, u64)> {
        self.named(self.get)
    }

    fn named(self, side: &'m [Item]) -> impl ExactSizeIterator<Item = (Good<'m>, u64)> {
        side.iter().map(move |item| (self.goods.get(item.good), item.count))
    }
}

/// `{'hout': 4} -> {'steen': 1}`
impl Display for Offer<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_counts(f, self.give())?;
        f.write_str(" -> ")?;
        write_counts(f, self.get())
    }
}

impl fmt::Debug for Offer<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Offer({}: {self})", self.index)
    }
}

impl Offers {
    pub(crate) fn push(
        &mut self,
        name: Option<&str>,
        give: impl IntoIterator<Item = Item>,
        get: impl IntoIterator<Item = Item>,
    ) {
        if let Some(name) = name {
            self.names.insert(self.len(), name.into());
        }
        let start = self.items.len();
        self.items.extend(give);
        let middle = self.items.len();
        self.items.extend(get);
        self.spans.push([start, middle, self.items.len()]);
    }

    /// These offers, with those of `first` before them, which have no names.
    pub(crate) fn after(mut self, first: Self) -> Self {
        for place in self.spans.as_flattened_mut() {
            *place += first.items.len();
        }
        self.names = self.names.into_iter().map(|(at, name)| (first.len() + at, name)).collect();
        self.spans.splice(..0, first.spans);
        self.items.splice(..0, first.items);
        self
    }

    #[inline]
    pub(crate) fn sides(&self, index: usize) -> (&[Item], &[Item]) {
        let [start, middle, end] = self.spans[index];
        (&self.items[start..middle], &self.items[middle..end])
    }

    pub(crate) fn len(&self) -> usize {
        self.spans.len()
    }
}

/// How many of `good` a side holds.
pub(crate) fn count_in(side: &[Item], good: usize) -> u64 {
    side.iter().find(|item| item.good == good).map_or(0, |item| item.count)
}
