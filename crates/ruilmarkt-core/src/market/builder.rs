//! From an unchecked description to a valid [`Ruilmarkt`]. Every market comes through here.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use spellen_repr::closest;

use super::{MarketError, Parts, Ruilmarkt};
use crate::MAX_COUNT;
use crate::goods::Goods;
use crate::offer::{Item, Offers};

type Hasher = foldhash::fast::RandomState;

/// A market in the making, from [`Ruilmarkt::builder`].
///
/// Nothing is checked before [`build`](Self::build).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct MarketBuilder {
    /// Until `build`, a good's number is its place here.
    names: IndexSet<Arc<str>, Hasher>,
    prices: Vec<(usize, IndexMap<usize, u64, Hasher>)>,
    pub(crate) offers: Offers,
    resources: Option<Vec<String>>,
    gather: Option<Vec<String>>,
}

impl Ruilmarkt {
    /// Starts a market without goods.
    pub fn builder() -> MarketBuilder {
        MarketBuilder::default()
    }

    /// A market of prices alone: the listed goods together buy one. List a good twice to ask two.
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
        let (give, get) = (self.items(give), self.items(get));
        self.offers.push(give, get);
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
        let mut sorted: Vec<(Arc<str>, usize)> = self.names.into_iter().zip(0..).collect();
        sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let mut rank = vec![0; sorted.len()];
        sorted.iter().enumerate().for_each(|(place, &(_, met))| rank[met] = place);
        let goods = Goods(sorted.into_iter().map(|(name, _)| name).collect());

        let (mut prices, mut priced) = (Offers::default(), Vec::new());
        self.prices.sort_by_key(|&(good, _)| rank[good]);
        for (good, price) in self.prices {
            let good = rank[good];
            if priced.last() == Some(&good) {
                return Err(MarketError::PriceTwice { good: goods.get(good).to_string() });
            }
            let give = price.into_iter().map(|(good, count)| Item { good: rank[good], count });
            prices.push(give, [Item { good, count: 1 }]);
            priced.push(good);
        }
        self.offers.items.iter_mut().for_each(|item| item.good = rank[item.good]);
        for (offer, &[start, middle, end]) in self.offers.spans.iter().enumerate() {
            let (give, get) = self.offers.items[start..end].split_at_mut(middle - start);
            if get.is_empty() {
                return Err(MarketError::GetsNothing { offer });
            }
            sort_side(give, offer, &goods)?;
            sort_side(get, offer, &goods)?;
        }
        let offers = self.offers.after(prices);
        let resources = self.resources.map(|list| known("resources", list, &goods)).transpose()?;
        let gather = self.gather.map(|list| known("gather", list, &goods)).transpose()?;
        let rates = Vec::new();
        Ok(Ruilmarkt(Arc::new(Parts {
            goods,
            offers,
            priced,
            listed,
            rates,
            resources,
            gather,
            #[cfg(feature = "plan")]
            makers: Default::default(),
            #[cfg(feature = "plan")]
            raw: Default::default(),
        })))
    }

    pub(crate) fn number(&mut self, name: &str) -> usize {
        self.names.get_index_of(name).unwrap_or_else(|| self.names.insert_full(name.into()).0)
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

fn sort_side(side: &mut [Item], offer: usize, goods: &Goods) -> Result<(), MarketError> {
    side.sort_unstable_by_key(|item| item.good);
    side.iter().enumerate().try_for_each(|(at, item)| {
        let good = || goods.get(item.good).to_string();
        match item.count {
            0 => Err(MarketError::ZeroCount { offer, good: good() }),
            count if count > MAX_COUNT => Err(MarketError::TooLarge { offer, good: good() }),
            _ if at > 0 && side[at - 1].good == item.good => {
                Err(MarketError::GoodTwice { offer, good: good() })
            }
            _ => Ok(()),
        }
    })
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
