//! A market with other offers: some switched off, or one more.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use spellen_text::closest;

use super::builder::{check_limit, check_offer};
use super::{MarketError, Parts, Rate, Ruilmarkt};
use crate::Offer;
use crate::item::Item;
use crate::offer::Offers;

const BANK: &str = "bank";

impl Ruilmarkt {
    /// This market without the offers that have one of these names. `"bank"` also stands for
    /// [`Rate::Bank`].
    ///
    /// Their goods stay known, so a [`Hand`](crate::Hand) serves both markets. What is raw for a
    /// plan follows from the offers that are left, and so do their places in [`offers`](Self::offers).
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
        let (bank, others): (Vec<_>, Vec<_>) =
            names.into_iter().partition(|name| name.as_ref() == BANK);
        let mut names = self.offer_names(others)?;
        names.extend(bank.first().map(|_| BANK));

        let market = self.keeping(|offer| offer.name().is_none_or(|name| !names.contains(name)))?;
        if bank.is_empty() {
            return Ok(market);
        }
        market.changed(|parts| parts.rates.retain(|rate| *rate != Rate::Bank))
    }

    /// This market with the offers of these names as the only way to what they yield. It is without
    /// their [`rivals`](Self::rivals).
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builder()
    ///     .offer([("ore", 1)], [("ingot", 1)])
    ///     .named_offer("pure", [("ore", 7), ("water", 4)], [("ingot", 13)])
    ///     .build()?;
    /// assert_eq!(market.rivals(["pure"])?[0].to_string(), "{'ore': 1} -> {'ingot': 1}");
    /// assert_eq!(market.using(["pure"])?.offers().len(), 1);
    /// # Ok::<(), ruilmarkt_core::MarketError>(())
    /// ```
    ///
    /// # Errors
    /// If no offer has one of the names.
    pub fn using(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, MarketError> {
        let rivals: BTreeSet<usize> = self.rivals(names)?.into_iter().map(Offer::index).collect();
        self.keeping(|offer| !rivals.contains(&offer.index))
    }

    /// The offers of another name, or of none, that yield only goods that the offers of one of these
    /// names yield. A price or a rate is never among them.
    ///
    /// # Errors
    /// If no offer has one of the names.
    pub fn rivals(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<Offer<'_>>, MarketError> {
        let names = self.offer_names(names)?;
        let mut yields: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
        let mut others = Vec::new();
        for offer in self.listed_offers().filter(|_| !names.is_empty()) {
            match offer.name().filter(|name| names.contains(name)) {
                Some(name) => yields.entry(name).or_default().extend(offer.gained()),
                None => others.push(offer),
            }
        }
        others.retain(|offer| {
            let is_covered = |goods: &BTreeSet<usize>| offer.gained().all(|it| goods.contains(&it));
            offer.gained().next().is_some() && yields.values().any(is_covered)
        });
        Ok(others)
    }

    /// This market with one more offer, such as that of another player. Both sides name goods that
    /// the market knows, and `give` can name its groups. A [`Hand`](crate::Hand) serves both markets.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?.with_offer([("wool", 2)], [("ore", 1)])?;
    /// assert!(market.offer_for(&market.hand([("wool", 2)])?, "ore").is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the market does not know a good, or the offer breaks a rule of the format.
    pub fn with_offer(
        &self,
        give: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        get: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Result<Self, MarketError> {
        let (mut give, mut get) = (self.items(give)?, self.items(get)?);
        let offer = self.0.listed - self.0.priced.len();
        check_offer(&mut give, &mut get, offer, &self.0.goods, &self.0.offers.groups.names)?;
        if self.0.listed >= Self::MAX_OFFERS {
            return Err(MarketError::TooManyOffers { offers: self.0.listed + 1 });
        }

        self.changed(|parts| parts.offers.push(None, give, get))
    }

    /// As [`with_offer`](Self::with_offer), for one that can be made only so many times.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?.with_limited_offer([("wool", 1)], [("ore", 1)], 1)?;
    /// assert!(market.offers().any(|offer| offer.limit() == Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for `with_offer`, or if the limit is 0 or past [`MAX_COUNT`](crate::MAX_COUNT).
    pub fn with_limited_offer(
        &self,
        give: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        get: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
        limit: u64,
    ) -> Result<Self, MarketError> {
        check_limit(limit, self.0.listed - self.0.priced.len())?;
        let mut market = self.with_offer(give, get)?;
        Arc::make_mut(&mut market.0).offers.limits.insert(self.0.listed, limit);
        Ok(market)
    }

    /// This market after a change to its listed offers or its rates. The change sees only the prices
    /// and the listed offers; those of the rates and the choices are added anew.
    pub(super) fn changed(&self, change: impl FnOnce(&mut Parts)) -> Result<Self, MarketError> {
        let mut parts = (*self.0).clone();
        parts.origin.0.get_or_insert_with(|| self.clone());
        parts.offers.truncate(parts.listed);
        change(&mut parts);

        parts.listed = parts.offers.len();
        self.push_rates(&mut parts)?;
        parts.push_choices();
        Ok(Self(Arc::new(parts)))
    }

    fn keeping(&self, keeps: impl Fn(&Offer<'_>) -> bool) -> Result<Self, MarketError> {
        if self.listed_offers().all(|offer| keeps(&offer)) {
            return Ok(self.clone());
        }
        let mut offers = Offers { groups: self.0.offers.groups.clone(), ..Offers::default() };
        for offer in self.offers().take(self.0.listed).filter(keeps) {
            offers.push_copy(offer);
        }
        self.changed(|parts| parts.offers = offers)
    }

    fn offer_names(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<BTreeSet<&str>, MarketError> {
        let known: BTreeSet<&str> = self.0.offers.names.values().map(|name| &**name).collect();
        let find = |name: &str| {
            known.get(name).copied().ok_or_else(|| MarketError::UnknownOffer {
                name: name.to_owned(),
                suggestion: closest(name, &known),
            })
        };
        names.into_iter().map(|name| find(name.as_ref())).collect()
    }

    fn items(
        &self,
        side: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
    ) -> Result<Vec<Item>, MarketError> {
        let item = |name: &str, count| {
            let good = self.good_or_group(name).map_err(|_| MarketError::UnknownGood {
                key: "offers",
                name: name.to_owned(),
                suggestion: closest(name, self.goods()),
            })?;
            Ok(Item { good, count })
        };
        side.into_iter().map(|(name, count)| item(name.as_ref(), count)).collect()
    }
}
