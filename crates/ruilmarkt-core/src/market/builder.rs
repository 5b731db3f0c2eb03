//! From an unchecked description to a valid [`Ruilmarkt`]. Every market comes through here.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use spellen_repr::closest;

use super::{MarketError, Parts, Ruilmarkt};
use crate::MAX_COUNT;
use crate::goods::Goods;
use crate::offer::{Item, Offers};

type Hasher = foldhash::fast::RandomState;
/// A good, and how many of each other good buy one.
type Price = (usize, IndexMap<usize, u64, Hasher>);

/// A market in the making, from [`Ruilmarkt::builder`].
///
/// Nothing is checked before [`build`](Self::build).
///
/// ```
/// use ruilmarkt_core::Ruilmarkt;
///
/// let market = Ruilmarkt::builder()
///     .price("bread", ["flour", "water"])
///     .offer([("grain", 3)], [("flour", 2), ("bran", 1)])
///     .build()?;
/// assert_eq!(market.goods().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct MarketBuilder {
    /// Until `build`, a good's number is its place here.
    names: IndexSet<Arc<str>, Hasher>,
    prices: Vec<Price>,
    pub(super) offers: Offers,
    resources: Option<Vec<String>>,
    gather: Option<Vec<String>>,
    values: Vec<(String, u64)>,
}

impl Ruilmarkt {
    /// Starts a market without goods.
    pub fn builder() -> MarketBuilder {
        MarketBuilder::default()
    }

    /// A market of prices alone: the listed goods together buy one. List a good twice to ask two.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::from_prices([("erts", ["hout", "steen"]), ("goud", ["erts", "erts"])])?;
    /// assert_eq!(market.cost([("goud", 1)])?.to_string(), "{'erts': 2}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a good has two prices, or there are too many.
    pub fn from_prices(
        prices: impl IntoIterator<Item = (impl AsRef<str>, impl IntoIterator<Item = impl AsRef<str>>)>,
    ) -> Result<Self, MarketError> {
        prices
            .into_iter()
            .fold(Self::builder(), |market, (good, price)| market.price(good, price))
            .build()
    }
}

impl MarketBuilder {
    /// Adds a price: the listed goods together buy one `good`. List a good twice to ask two.
    pub fn price(
        mut self,
        good: impl AsRef<str>,
        price: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let mut counts = IndexMap::default();
        for name in price {
            *counts.entry(self.number(name.as_ref())).or_default() += 1;
        }
        let good = self.number(good.as_ref());
        self.prices.push((good, counts));
        self
    }

    /// Adds an offer: all of `give` for all of `get`.
    pub fn offer(
        mut self,
        give: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        get: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Self {
        self.push_offer(None, give, get);
        self
    }

    /// Adds an offer with a name, which a plan shows and [`Ruilmarkt::without`] takes.
    pub fn named_offer(
        mut self,
        name: impl AsRef<str>,
        give: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        get: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Self {
        self.push_offer(Some(name.as_ref()), give, get);
        self
    }

    /// Says what one item of each of these goods is worth to the player. The default is 1.
    pub fn values(mut self, values: impl IntoIterator<Item = (impl AsRef<str>, u64)>) -> Self {
        self.values
            .extend(values.into_iter().map(|(good, value)| (good.as_ref().to_owned(), value)));
        self
    }

    /// Adds goods that no price or offer names.
    pub fn goods(mut self, goods: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        for name in goods {
            self.number(name.as_ref());
        }
        self
    }

    /// Sets all that the bank and the harbours take or give. The default is every good.
    pub fn resources(mut self, goods: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.resources = Some(owned(goods));
        self
    }

    /// Sets what a player can go and fetch. The default is the raw goods.
    pub fn gather(mut self, goods: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.gather = Some(owned(goods));
        self
    }

    /// Checks the market.
    ///
    /// # Errors
    /// The first rule of the format that it breaks.
    pub fn build(mut self) -> Result<Ruilmarkt, MarketError> {
        let listed = self.prices.len() + self.offers.len();
        if listed > Ruilmarkt::MAX_OFFERS {
            return Err(MarketError::TooManyOffers { offers: listed });
        }

        let (goods, rank) = sorted_goods(self.names);
        let (prices, priced) = checked_prices(self.prices, &goods, &rank)?;
        check_offers(&mut self.offers, &goods, &rank)?;
        let resources = self.resources.map(|list| known("resources", list, &goods)).transpose()?;
        let gather = self.gather.map(|list| known("gather", list, &goods)).transpose()?;

        let parts = Parts {
            goods,
            offers: self.offers.after(prices),
            priced,
            listed,
            rates: Vec::new(),
            resources,
            gather,
            values: Default::default(),
            #[cfg(feature = "plan")]
            makers: Default::default(),
            #[cfg(feature = "plan")]
            raw: Default::default(),
        };
        Ruilmarkt(Arc::new(parts)).set_values(self.values)
    }

    pub(super) fn number(&mut self, name: &str) -> usize {
        self.names.get_index_of(name).unwrap_or_else(|| self.names.insert_full(name.into()).0)
    }

    fn push_offer(
        &mut self,
        name: Option<&str>,
        give: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        get: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) {
        let give = self.items(give);
        let get = self.items(get);
        self.offers.push(name, give, get);
    }

    fn items(&mut self, side: impl IntoIterator<Item = (impl AsRef<str>, u64)>) -> Vec<Item> {
        side.into_iter()
            .map(|(name, count)| Item { good: self.number(name.as_ref()), count })
            .collect()
    }
}

fn owned(names: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    names.into_iter().map(|name| name.as_ref().to_owned()).collect()
}

/// The goods sorted by name, and for each in the order met, its place among them.
fn sorted_goods(names: IndexSet<Arc<str>, Hasher>) -> (Goods, Vec<usize>) {
    let mut sorted: Vec<(Arc<str>, usize)> = names.into_iter().zip(0..).collect();
    sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0));

    let mut rank = vec![0; sorted.len()];
    for (place, &(_, met)) in sorted.iter().enumerate() {
        rank[met] = place;
    }
    (Goods(sorted.into_iter().map(|(name, _)| name).collect()), rank)
}

/// The prices as offers, in the order of their goods, and those goods.
fn checked_prices(
    mut prices: Vec<Price>,
    goods: &Goods,
    rank: &[usize],
) -> Result<(Offers, Vec<usize>), MarketError> {
    prices.sort_by_key(|&(good, _)| rank[good]);

    let mut offers = Offers::default();
    let mut priced = Vec::new();
    for (good, price) in prices {
        let good = rank[good];
        if priced.last() == Some(&good) {
            return Err(MarketError::PriceTwice { good: goods.get(good).to_string() });
        }
        let give = price.into_iter().map(|(good, count)| Item { good: rank[good], count });
        offers.push(None, give, [Item { good, count: 1 }]);
        priced.push(good);
    }
    Ok((offers, priced))
}

/// Also gives the goods their final numbers, and sorts each side by those.
fn check_offers(offers: &mut Offers, goods: &Goods, rank: &[usize]) -> Result<(), MarketError> {
    for item in &mut offers.items {
        item.good = rank[item.good];
    }
    for (offer, &[start, middle, end]) in offers.spans.iter().enumerate() {
        let (give, get) = offers.items[start..end].split_at_mut(middle - start);
        if get.is_empty() {
            return Err(MarketError::GetsNothing { offer });
        }
        check_side(give, offer, goods)?;
        check_side(get, offer, goods)?;
    }
    Ok(())
}

fn check_side(side: &mut [Item], offer: usize, goods: &Goods) -> Result<(), MarketError> {
    side.sort_unstable_by_key(|item| item.good);
    for (place, item) in side.iter().enumerate() {
        let good = || goods.get(item.good).to_string();
        if item.count == 0 {
            return Err(MarketError::ZeroCount { offer, good: good() });
        }
        if item.count > MAX_COUNT {
            return Err(MarketError::TooLarge { offer, good: good() });
        }
        if place > 0 && side[place - 1].good == item.good {
            return Err(MarketError::GoodTwice { offer, good: good() });
        }
    }
    Ok(())
}

/// The goods of a list, sorted and each once.
fn known(key: &'static str, list: Vec<String>, goods: &Goods) -> Result<Vec<usize>, MarketError> {
    let find = |name: String| match goods.find(&name) {
        Some(good) => Ok(good),
        None => {
            Err(MarketError::UnknownGood { key, suggestion: closest(&name, goods.0.iter()), name })
        }
    };
    let mut found = list.into_iter().map(find).collect::<Result<Vec<_>, _>>()?;
    found.sort_unstable();
    found.dedup();
    Ok(found)
}
