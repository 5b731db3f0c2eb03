//! From an unchecked description to a valid [`Ruilmarkt`]. Every market comes through here.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use spellen_repr::{Brief, Hint, closest};

use crate::goods::Goods;
use crate::market::Parts;
use crate::offer::{Item, Offers};
use crate::{MAX_COUNT, Ruilmarkt};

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

/// Why there is no such [`Ruilmarkt`]. An `offer` is an index into the listed offers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum MarketError {
    /// The text is not TOML or JSON in the shape of a market.
    #[error("line {line}: {message}")]
    Syntax { line: usize, message: String },
    /// No built-in market has this name.
    #[error("there is no built-in market {}; {}", Brief(name), Hint(suggestion, &choices()))]
    UnknownBuiltin { name: String, suggestion: Option<String> },
    /// A good has two prices.
    #[error("`prices`: {} has two prices; keep one, and make the other an offer", Brief(good))]
    PriceTwice { good: String },
    /// One side of an offer names a good twice.
    #[error("`offers[{offer}]`: {} stands twice on one side; add its counts up", Brief(good))]
    GoodTwice { offer: usize, good: String },
    /// An offer counts none of a good.
    #[error(
        "`offers[{offer}]`: the count of {} is 0; use at least 1, or leave it out",
        Brief(good)
    )]
    ZeroCount { offer: usize, good: String },
    /// A count is past [`MAX_COUNT`].
    #[error("`offers[{offer}]`: the count of {} is too large; counts go up to 10^18", Brief(good))]
    TooLarge { offer: usize, good: String },
    /// An offer yields nothing.
    #[error("`offers[{offer}]`: `get` is empty; name what the trade yields, or drop the offer")]
    GetsNothing { offer: usize },
    /// More than [`Ruilmarkt::MAX_OFFERS`].
    #[error("{offers} prices and offers are too many; a market holds up to 100,000")]
    TooManyOffers { offers: usize },
    /// `resources` or `gather` names something that is no good.
    #[error(
        "`{key}`: no price or offer names {}; {}",
        Brief(name),
        Hint(suggestion, "add it to `goods`")
    )]
    UnknownGood { key: &'static str, name: String, suggestion: Option<String> },
    /// A harbour for something that is no resource.
    #[error(
        "a harbour takes a resource, and {} is none; {}",
        Brief(name),
        Hint(suggestion, "see `resources`")
    )]
    NoResource { name: String, suggestion: Option<String> },
    /// A rate in a market of more than [`Ruilmarkt::MAX_RESOURCES`].
    #[error(
        "{resources} resources are too many for a bank or harbour; list up to 100 in `resources`"
    )]
    TooManyResources { resources: usize },
}

fn choices() -> String {
    format!("choose from {}", Ruilmarkt::BUILTINS.join(", "))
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
            index: Default::default(),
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

pub(crate) fn owned(names: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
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
