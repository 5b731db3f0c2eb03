//! A valid market, and the ways to make one.

mod builder;
mod builtins;
#[cfg(feature = "plan")]
mod cached;
mod changes;
mod effort;
mod error;
mod file;
mod groups;
#[cfg(feature = "plan")]
mod guess;
#[cfg(feature = "plan")]
mod index;
mod name;
mod offers_file;
pub(crate) mod other_names;
mod rate;
mod rates;
mod stacks;
#[cfg(feature = "toml")]
mod to_toml;
mod values;

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::iter::repeat_n;
use std::sync::Arc;

use spellen_text::{Repr, closest, joined};

pub use self::builder::MarketBuilder;
pub use self::error::MarketError;
use self::other_names::OtherNames;
pub use self::rate::Rate;
pub use self::stacks::Stacks;
use crate::goods::Goods;
use crate::group::Groups;
use crate::offer::Offers;
use crate::{Cost, Good, GoodError, Offer};

/// Goods, and the trades between them. It is always valid, and cheap to clone.
///
/// Serde gives it the shape of a market file.
///
/// ```
/// use ruilmarkt_core::Ruilmarkt;
///
/// let market = Ruilmarkt::builtin("catan-en")?;
/// let mut hand = market.hand([("lumber", 1), ("brick", 2)])?;
/// hand.trade(market.price("road").ok_or("not for sale")?)?;
/// assert_eq!(hand.to_string(), "{'brick': 1, 'road': 1}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruilmarkt(pub(crate) Arc<Parts>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Parts {
    pub(crate) goods: Goods,
    /// The prices in the order of their goods, then the listed offers, then those of the rates.
    /// After those come the choices, which only the planner sees: from each member to its group.
    pub(crate) offers: Offers,
    /// The good that each price buys.
    pub(crate) priced: Vec<usize>,
    /// The number of prices and listed offers.
    pub(crate) listed: usize,
    pub(crate) rates: Vec<Rate>,
    pub(crate) resources: Option<Vec<usize>>,
    pub(crate) gather: Option<Vec<usize>>,
    /// By good, those that were stated.
    values: BTreeMap<usize, u64>,
    other_names: OtherNames,
    effort: Option<u64>,
    pub(crate) stacks: Option<Stacks>,
    origin: Origin,
    #[cfg(feature = "plan")]
    makers: cached::Cached<crate::graph::Lists>,
    #[cfg(feature = "plan")]
    raw: cached::Cached<Vec<usize>>,
    #[cfg(feature = "plan")]
    guess: cached::Cached<Guess>,
}

/// The goods that a bill fetches if none are named.
#[cfg(feature = "plan")]
#[derive(Debug)]
pub(crate) struct Guess {
    /// In rising order.
    pub(crate) raw: Vec<usize>,
    /// Those of them that an offer yields.
    pub(crate) resorts: Vec<usize>,
}

/// The market as it was built, if this one has other offers or rates. A bill guesses the raw goods
/// from that, as a harbour makes no ore less raw. It plays no part in equality.
#[derive(Clone, Default)]
struct Origin(Option<Ruilmarkt>);

impl Ruilmarkt {
    /// The most prices and offers in a market, not counting those of its rates.
    pub const MAX_OFFERS: usize = 100_000;
    /// The most resources in a market that has a [`Rate`].
    pub const MAX_RESOURCES: usize = 100;

    /// All goods, sorted by name.
    pub fn goods(&self) -> impl ExactSizeIterator<Item = Good<'_>> {
        (0..self.0.goods.0.len()).map(|index| self.0.goods.get(index))
    }

    /// The good with exactly this name.
    ///
    /// # Errors
    /// If there is none. The error holds a suggestion.
    pub fn good(&self, name: impl AsRef<str>) -> Result<Good<'_>, GoodError> {
        let index = self.0.goods.index(name.as_ref()).map_err(|error| self.explain(error))?;
        Ok(self.0.goods.get(index))
    }

    /// Every trade: the prices sorted by good, the other offers as listed, then those of the rates.
    pub fn offers(&self) -> impl ExactSizeIterator<Item = Offer<'_>> {
        (0..self.first_choice()).map(|index| self.offer_at(index))
    }

    /// The offer at this place in [`offers`](Self::offers).
    #[inline]
    pub fn offer(&self, index: usize) -> Option<Offer<'_>> {
        (index < self.first_choice()).then(|| self.offer_at(index))
    }

    /// The trade that buys one of this good at its price, if it has one.
    pub fn price(&self, good: impl AsRef<str>) -> Option<Offer<'_>> {
        let good = self.0.goods.find(good.as_ref())?;
        self.0.priced.binary_search(&good).ok().map(|index| self.offer_at(index))
    }

    /// What these goods cost at their prices: [`bereken_ruilmiddelen`](crate::bereken_ruilmiddelen)
    /// with counts.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?;
    /// let cost = market.cost([("road", 2), ("settlement", 1)])?;
    /// assert_eq!(cost.count("brick"), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a good has no price, or a count is too large.
    pub fn cost(
        &self,
        wishes: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Result<Cost, GoodError> {
        let names = &self.0.goods.0;
        let mut cost = Cost::default();
        for (wish, times) in wishes.into_iter().filter(|&(_, times)| times > 0) {
            let name = wish.as_ref();
            let price = self.price(name).ok_or_else(|| {
                let for_sale = self.0.priced.iter().map(|&good| &names[good]);
                let suggestion =
                    closest(name, for_sale).filter(|_| self.0.goods.find(name).is_none());
                GoodError::NotForSale { name: name.to_owned(), suggestion }
            })?;
            for item in price.give {
                cost.add(&names[item.good], item.count, times)?;
            }
        }
        Ok(cost)
    }

    #[inline]
    pub(crate) fn offer_at(&self, index: usize) -> Offer<'_> {
        let (give, get) = self.0.offers.sides(index);
        let is_rate = (self.0.listed..self.first_choice()).contains(&index);
        Offer { goods: &self.0.goods, offers: &self.0.offers, index, is_rate, give, get, mix: None }
    }

    /// The offers that are neither prices nor rates.
    pub(crate) fn listed_offers(&self) -> impl Iterator<Item = Offer<'_>> {
        self.offers().take(self.0.listed).skip(self.0.priced.len())
    }

    /// The goods that no price, listed offer or group names.
    fn loose_goods(&self) -> Vec<&str> {
        let mut is_loose = vec![true; self.goods_and_groups()];
        let sides = self.offers().take(self.0.listed).flat_map(|offer| [offer.give, offer.get]);
        for good in sides.flatten().map(|item| &item.good).chain(&self.0.offers.groups.members) {
            is_loose[*good] = false;
        }
        self.goods().filter(|good| is_loose[good.index()]).map(Good::name).collect()
    }

    fn names_of(&self, goods: &[usize]) -> Vec<&str> {
        goods.iter().map(|&good| self.0.goods.get(good).name()).collect()
    }

    /// Each good that has a stated value, with that value.
    fn named_values(&self) -> impl Iterator<Item = (&str, u64)> {
        self.0.values.iter().map(|(&good, &value)| (self.0.goods.get(good).name(), value))
    }

    /// Each group with the names of its members.
    fn member_lists(&self) -> impl Iterator<Item = (&str, Vec<&str>)> {
        let Groups { listed, spans, .. } = &self.0.offers.groups;
        self.groups()
            .zip(spans)
            .map(|(group, span)| (group.name(), self.names_of(&listed[span.clone()])))
    }

    pub(crate) fn other_name_lists(&self) -> impl Iterator<Item = (&str, Vec<&str>)> {
        self.0
            .other_names
            .lists
            .iter()
            .map(|(good, names)| (&**good, names.iter().map(String::as_str).collect()))
    }

    /// Each good that has a price, with that price as a list of names.
    fn price_lists(&self) -> impl Iterator<Item = (&str, Vec<&str>)> {
        self.0.priced.iter().zip(self.offers()).map(|(&good, offer)| {
            let list = offer.give().flat_map(|(good, count)| repeat_n(good.name(), count as usize));
            (self.0.goods.get(good).name(), list.collect())
        })
    }
}

/// `{'erts': {'hout', 'steen'}, 'steen': {'hout', 'graan'}}`, then a line for each other [`Offer`].
impl Display for Ruilmarkt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        joined(f, self.price_lists(), |f, (good, price)| {
            if price.is_empty() {
                return write!(f, "{}: set()", Repr(good));
            }
            write!(f, "{}: {{", Repr(good))?;
            joined(f, price, |f, name| Repr(name).fmt(f))?;
            f.write_str("}")
        })?;
        f.write_str("}")?;
        self.offers().skip(self.0.priced.len()).try_for_each(|offer| write!(f, "\n{offer}"))
    }
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Origin {}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Origin").finish_non_exhaustive()
    }
}
