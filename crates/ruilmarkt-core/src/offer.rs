//! One trade that a market allows.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use crate::cost::write_counts;
use crate::goods::Goods;
use crate::group::{Groups, share_out};
use crate::item::Item;
use crate::{Cost, Good, Group};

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
    /// All the market's.
    pub(crate) offers: &'m Offers,
    pub(crate) index: usize,
    pub(crate) is_rate: bool,
    /// Its groups come last.
    pub(crate) give: &'m [Item],
    pub(crate) get: &'m [Item],
    /// For an offer with groups, the goods that a plan pays it with.
    pub(crate) mix: Option<&'m Cost>,
}

/// The sides of many offers in one list, which keeps a market to a few allocations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offers {
    pub(crate) items: Vec<Item>,
    /// Where each offer's `give` starts, where its `get` starts, and where that ends.
    pub(crate) spans: Vec<[usize; 3]>,
    /// By place, for the offers that have one.
    pub(crate) names: BTreeMap<usize, Arc<str>>,
    pub(crate) efforts: BTreeMap<usize, u64>,
    pub(crate) limits: BTreeMap<usize, u64>,
    pub(crate) groups: Groups,
}

/// A good or a group of which a hand has too few.
pub(crate) struct Lack<'m> {
    pub(crate) name: &'m str,
    pub(crate) needed: u64,
    pub(crate) held: u64,
}

impl<'m> Offer<'m> {
    /// Its place in [`Ruilmarkt::offers`](crate::Ruilmarkt::offers).
    pub fn index(self) -> usize {
        self.index
    }

    /// Its name, if the market gives it one. Several offers can share a name.
    pub fn name(self) -> Option<&'m str> {
        self.offers.names.get(&self.index).map(|name| &**name)
    }

    /// What making it once costs the player in a bill, if it has an effort of its own.
    pub fn effort(self) -> Option<u64> {
        self.offers.efforts.get(&self.index).copied()
    }

    /// The most times that a plan or a bill makes it, if it has a limit. A [`Hand`](crate::Hand) does
    /// not count its trades.
    pub fn limit(self) -> Option<u64> {
        self.offers.limits.get(&self.index).copied()
    }

    /// Whether it comes from a [`Rate`](crate::Rate): the bank or a harbour.
    pub fn is_rate(self) -> bool {
        self.is_rate
    }

    /// The goods that a trade takes from the hand, beside [`give_any`](Self::give_any). It may be
    /// nothing.
    pub fn give(self) -> impl ExactSizeIterator<Item = (Good<'m>, u64)> {
        let (goods, _) = self.goods_and_groups();
        let length = self.mix.map_or(goods.len(), |mix| mix.0.len());
        (0..length).map(move |at| match self.mix.and_then(|mix| mix.0.get_index(at)) {
            Some((name, &count)) => {
                // A mix was found to pay the offer, so the market knows its goods.
                let good = self.goods.0.partition_point(|known| known < name);
                (self.goods.get(good), count)
            }
            None => (self.goods.get(goods[at].good), goods[at].count),
        })
    }

    /// The groups that a trade takes any mix of. An offer that comes from a plan has none, as the
    /// plan has chosen its goods.
    pub fn give_any(self) -> impl ExactSizeIterator<Item = (Group<'m>, u64)> {
        let groups = if self.mix.is_some() { &[] } else { self.goods_and_groups().1 };
        groups.iter().map(move |item| (self.offers.groups.get(self.goods, item.good), item.count))
    }

    /// What a trade adds to the hand.
    pub fn get(self) -> impl ExactSizeIterator<Item = (Good<'m>, u64)> {
        self.named(self.get)
    }

    /// All that it takes by name: the goods, and then the groups.
    pub fn give_by_name(self) -> impl Iterator<Item = (&'m str, u64)> {
        let goods = self.give().map(|(good, count)| (good.name(), count));
        goods.chain(self.give_any().map(|(group, count)| (group.name(), count)))
    }

    /// The goods of which it yields more than it takes.
    pub(crate) fn gained(self) -> impl Iterator<Item = usize> {
        self.get.iter().filter(move |item| item.count > self.paid(item.good)).map(|item| item.good)
    }

    pub(crate) fn paid(self, good: usize) -> u64 {
        // Only a price is not sorted, and that yields a single good.
        if self.get.len() == 1 {
            count_in(self.give, good)
        } else {
            count_in_sorted(self.give, good)
        }
    }

    #[inline]
    pub(crate) fn takes_groups(self) -> bool {
        self.give.last().is_some_and(|item| item.good >= self.goods.0.len())
    }

    /// The goods with which a hand that has these counts would pay it, in rising order.
    pub(crate) fn payment(self, held: impl Fn(Good<'m>) -> u64) -> Result<Vec<Item>, Lack<'m>> {
        let mut paid = BTreeMap::new();
        for (good, needed) in self.give() {
            if held(good) < needed {
                return Err(Lack { name: good.name(), needed, held: held(good) });
            }
            paid.insert(good.index(), needed);
        }

        let needs: Vec<_> = self.give_any().collect();
        let mut is_offered = BTreeSet::new();
        let members = needs.iter().flat_map(|(group, _)| group.members());
        let spare = |good: Good<'m>| Item {
            good: good.index(),
            count: held(good) - paid.get(&good.index()).unwrap_or(&0),
        };
        let supplies: Vec<_> = members.filter(|&good| is_offered.insert(good)).map(spare).collect();
        let taken = share_out(&needs, &supplies).map_err(|(place, lacking)| {
            let (group, needed) = needs[place];
            Lack { name: group.name(), needed, held: needed - lacking }
        })?;

        for (good, count) in taken {
            *paid.entry(good).or_default() += count;
        }
        Ok(paid.into_iter().map(|(good, count)| Item { good, count }).collect())
    }

    /// A side that has no groups.
    pub(crate) fn named(self, side: &'m [Item]) -> impl ExactSizeIterator<Item = (Good<'m>, u64)> {
        side.iter().map(move |item| (self.goods.get(item.good), item.count))
    }

    pub(crate) fn goods_and_groups(self) -> (&'m [Item], &'m [Item]) {
        self.give.split_at(self.give.partition_point(|item| item.good < self.goods.0.len()))
    }
}

/// `{'hout': 4} -> {'steen': 1}`
impl Display for Offer<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_counts(f, self.give_by_name())?;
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

    pub(crate) fn push_copy(&mut self, offer: Offer<'_>) {
        self.efforts.extend(offer.effort().map(|effort| (self.spans.len(), effort)));
        self.limits.extend(offer.limit().map(|limit| (self.spans.len(), limit)));
        self.push(offer.name(), offer.give.iter().copied(), offer.get.iter().copied());
    }

    /// Keeps the first offers. Those that go have no name, effort or limit.
    pub(crate) fn truncate(&mut self, length: usize) {
        self.spans.truncate(length);
        self.items.truncate(self.spans.last().map_or(0, |&[.., end]| end));
    }

    /// These offers, with those of `first` before them, which have no names.
    pub(crate) fn after(mut self, first: Self) -> Self {
        for place in self.spans.as_flattened_mut() {
            *place += first.items.len();
        }
        self.names = self.names.into_iter().map(|(at, name)| (first.len() + at, name)).collect();
        for numbers in [&mut self.efforts, &mut self.limits] {
            *numbers = numbers.iter().map(|(at, &number)| (first.len() + at, number)).collect();
        }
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
fn count_in(side: &[Item], good: usize) -> u64 {
    side.iter().find(|item| item.good == good).map_or(0, |item| item.count)
}

pub(crate) fn count_in_sorted(side: &[Item], good: usize) -> u64 {
    side.binary_search_by_key(&good, |item| item.good).map_or(0, |place| side[place].count)
}
