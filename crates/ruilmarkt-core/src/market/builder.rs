//! From an unchecked description to a valid [`Ruilmarkt`]. Every market comes through here.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use spellen_text::closest;

use super::groups::checked_names;
use super::other_names::OtherNames;
use super::{MarketError, Parts, Ruilmarkt, Stacks, effort};
use crate::MAX_COUNT;
use crate::goods::Goods;
use crate::group::Groups;
use crate::item::Item;
use crate::offer::Offers;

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
    /// Until `build`, the number of a good or a group is its place here.
    names: IndexSet<Arc<str>, Hasher>,
    prices: Vec<Price>,
    pub(super) offers: Offers,
    resources: Option<Vec<String>>,
    gather: Option<Vec<String>>,
    values: Vec<(String, u64)>,
    /// Those that were added as goods.
    declared: Vec<usize>,
    groups: Vec<(Arc<str>, Vec<usize>)>,
    effort: Option<u64>,
    stacks: Option<Stacks>,
    other_names: Vec<(String, Vec<String>)>,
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

#[cfg(feature = "plan")]
impl Ruilmarkt {
    /// A market for the solver alone. Its goods have only numbers, and its values have no limit.
    pub(crate) fn of_numbers(
        goods: usize,
        offers: Offers,
        values: std::collections::BTreeMap<usize, u64>,
    ) -> Self {
        let goods = Goods(vec![Arc::from(""); goods].into());
        Self(Arc::new(Parts { goods, listed: offers.len(), offers, values, ..Parts::default() }))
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
            let good = self.number(name.as_ref());
            self.declared.push(good);
        }
        self
    }

    /// Adds a [`Group`](crate::Group): a name for any mix of these goods, which it declares.
    pub fn group(
        mut self,
        name: impl AsRef<str>,
        members: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let members = members.into_iter().map(|good| self.number(good.as_ref())).collect();
        self.groups.push((name.as_ref().into(), members));
        self
    }

    /// Says what making one trade costs the player in a bill, in the unit of the values.
    pub fn effort(mut self, effort: u64) -> Self {
        self.effort = Some(effort);
        self
    }

    /// Gives the offer that was added last, if there is one, an effort of its own.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let smelting = Ruilmarkt::builder().offer([("ore", 2)], [("bar", 1)]).offer_effort(300);
    /// assert_eq!(smelting.build()?.offer(0).and_then(|offer| offer.effort()), Some(300));
    /// # Ok::<(), ruilmarkt_core::MarketError>(())
    /// ```
    pub fn offer_effort(mut self, effort: u64) -> Self {
        self.offers.efforts.extend(self.offers.len().checked_sub(1).map(|last| (last, effort)));
        self
    }

    /// Says how often the offer that was added last, if there is one, can be made at most.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let shop = Ruilmarkt::builder().offer([("coin", 5)], [("bar", 1)]).offer_limit(3).build()?;
    /// assert_eq!(shop.offer(0).and_then(|offer| offer.limit()), Some(3));
    /// # Ok::<(), ruilmarkt_core::MarketError>(())
    /// ```
    pub fn offer_limit(mut self, limit: u64) -> Self {
        self.offers.limits.extend(self.offers.len().checked_sub(1).map(|last| (last, limit)));
        self
    }

    /// Gives a good [other names](Ruilmarkt::other_names). The first is the one that is shown.
    pub fn other_names(
        mut self,
        good: impl AsRef<str>,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        self.other_names.push((good.as_ref().to_owned(), owned(names)));
        self
    }

    /// Has answers tell large counts in [`Stacks`] too.
    pub fn stacks(mut self, stacks: Stacks) -> Self {
        self.stacks = Some(stacks);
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

        let groups = checked_names(&mut self.groups)?;
        self.check_only_goods(&groups)?;
        self.effort.map_or(Ok(()), |usual| effort::check(usual, || "effort".into()))?;
        for (offer, &own) in &self.offers.efforts {
            effort::check(own, || format!("offers[{offer}].effort"))?;
        }
        for (&offer, &limit) in &self.offers.limits {
            check_limit(limit, offer)?;
        }

        let (goods, rank) = sorted_goods(self.names, &groups);
        let (prices, priced) = checked_prices(self.prices, &goods, &rank)?;
        check_offers(&mut self.offers, &goods, &groups, &rank)?;
        let ranked = |(_, members): (_, Vec<usize>)| members.iter().map(|&met| rank[met]).collect();
        self.offers.groups = Groups::new(groups, self.groups.into_iter().map(ranked));
        let resources = self.resources.map(|list| known("resources", list, &goods)).transpose()?;
        let gather = self.gather.map(|list| known("gather", list, &goods)).transpose()?;
        if let Some(stacks) = &self.stacks {
            stacks.check(&goods)?;
        }

        let mut parts = Parts {
            other_names: OtherNames::new(self.other_names, &goods, &self.offers.groups.names)?,
            goods,
            offers: self.offers.after(prices),
            priced,
            listed,
            resources,
            gather,
            effort: self.effort,
            stacks: self.stacks,
            ..Parts::default()
        };
        parts.push_choices();
        Ruilmarkt(Arc::new(parts)).set_values(self.values)
    }

    pub(super) fn number(&mut self, name: &str) -> usize {
        self.names.get_index_of(name).unwrap_or_else(|| self.names.insert_full(name.into()).0)
    }

    /// Refuses these groups in the lists that take only goods.
    fn check_only_goods(&self, groups: &Goods) -> Result<(), MarketError> {
        let name = |&number: &usize| &self.names[number];
        Groups::refuse_in(groups, || "goods".into(), self.declared.iter().map(name))?;
        for (_, members) in &self.groups {
            Groups::refuse_in(groups, || "groups".into(), members.iter().map(name))?;
        }
        for (good, price) in &self.prices {
            Groups::refuse_in(groups, || "prices".into(), price.keys().chain([good]).map(name))?;
        }
        Groups::refuse_in(groups, || "resources".into(), self.resources.iter().flatten())?;
        Groups::refuse_in(groups, || "gather".into(), self.gather.iter().flatten())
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

/// The goods sorted by name, and for each name in the order met, its final number.
fn sorted_goods(names: IndexSet<Arc<str>, Hasher>, groups: &Goods) -> (Goods, Vec<usize>) {
    let mut sorted: Vec<(Arc<str>, usize)> = names.into_iter().zip(0..).collect();
    sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0));

    let mut rank = vec![0; sorted.len()];
    let named_groups: Vec<_> =
        sorted.extract_if(.., |(name, _)| groups.find(name).is_some()).collect();
    for (name, met) in named_groups {
        rank[met] = sorted.len() + groups.0.partition_point(|other| *other < name);
    }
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
fn check_offers(
    offers: &mut Offers,
    goods: &Goods,
    groups: &Goods,
    rank: &[usize],
) -> Result<(), MarketError> {
    for item in &mut offers.items {
        item.good = rank[item.good];
    }
    for (offer, &[start, middle, end]) in offers.spans.iter().enumerate() {
        let (give, get) = offers.items[start..end].split_at_mut(middle - start);
        check_offer(give, get, offer, goods, groups)?;
    }
    Ok(())
}

pub(super) fn check_limit(limit: u64, offer: usize) -> Result<(), MarketError> {
    if (1..=MAX_COUNT).contains(&limit) {
        Ok(())
    } else {
        Err(MarketError::LimitOutOfRange { offer })
    }
}

/// Also sorts each side.
pub(super) fn check_offer(
    give: &mut [Item],
    get: &mut [Item],
    offer: usize,
    goods: &Goods,
    groups: &Goods,
) -> Result<(), MarketError> {
    let group = |item: &Item| Some(groups.0[item.good.checked_sub(goods.0.len())?].to_string());
    let name = |item: &Item| group(item).unwrap_or_else(|| goods.get(item.good).to_string());
    if get.is_empty() {
        return Err(MarketError::GetsNothing { offer });
    }
    if let Some(group) = get.iter().find_map(group) {
        return Err(MarketError::GroupAsGood { key: format!("offers[{offer}].get"), group });
    }
    check_side(give, offer, name)?;
    check_side(get, offer, name)?;

    // One good may pay for all of it.
    let total = || give.iter().map(|item| item.count).fold(0, u64::saturating_add);
    match give.last().and_then(group) {
        Some(good) if total() > MAX_COUNT => Err(MarketError::TooLarge { offer, good }),
        _ => Ok(()),
    }
}

fn check_side(
    side: &mut [Item],
    offer: usize,
    name: impl Fn(&Item) -> String,
) -> Result<(), MarketError> {
    side.sort_unstable_by_key(|item| item.good);
    for (place, item) in side.iter().enumerate() {
        let good = || name(item);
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
