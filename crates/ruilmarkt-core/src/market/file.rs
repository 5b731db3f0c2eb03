//! A market as TOML or JSON.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_text::{Entries, Whole};

use super::name::Name;
use super::offers_file::ReadOffers;
use crate::{MarketError, Offer, Rate, Ruilmarkt, Stacks};

impl Ruilmarkt {
    /// Reads a market from TOML.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::from_toml("offers = [{ give = { ore = 8 }, get = { plate = 1 } }]")?;
    /// assert_eq!(market.offers().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text has another shape, or breaks a rule of the format.
    #[cfg(feature = "toml")]
    pub fn from_toml(text: &str) -> Result<Self, MarketError> {
        spellen_text::read::toml::<MarketFile<'_, ReadOffers>>(text).map_err(syntax)?.build()
    }

    /// Reads a market from JSON.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::from_json(r#"{"prices": {"plate": ["ore", "ore"]}}"#)?;
    /// assert_eq!(market.cost([("plate", 4)])?.count("ore"), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text has another shape, or breaks a rule of the format.
    #[cfg(feature = "json")]
    pub fn from_json(text: &str) -> Result<Self, MarketError> {
        spellen_text::read::json::<MarketFile<'_, ReadOffers>>(text).map_err(syntax)?.build()
    }
}

#[cfg(any(feature = "json", feature = "toml"))]
fn syntax(fault: spellen_text::read::Fault) -> MarketError {
    MarketError::Syntax { line: fault.line, message: fault.message }
}

impl Serialize for Ruilmarkt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let list = |(name, goods)| (Name::from(name), names(goods));
        let value = |(good, value)| (Name::from(good), Whole(value));
        MarketFile {
            effort: self.effort().map(Whole),
            goods: names(self.loose_goods()),
            resources: self.0.resources.as_ref().map(|goods| names(self.names_of(goods))),
            gather: self.0.gather.as_ref().map(|goods| names(self.names_of(goods))),
            rates: self.0.rates.clone(),
            prices: Entries(self.price_lists().map(list).collect()),
            values: Entries(self.named_values().map(value).collect()),
            groups: Entries(self.member_lists().map(list).collect()),
            names: Entries(self.other_name_lists().map(list).collect()),
            stacks: self.0.stacks.clone(),
            offers: self.listed_offers().map(OfferFile::from).collect::<Vec<_>>(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ruilmarkt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        MarketFile::<ReadOffers>::deserialize(deserializer)?.build().map_err(D::Error::custom)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a market")]
struct MarketFile<'a, Offers: Default> {
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<Whole<u64>>,
    #[serde(borrow)]
    goods: Vec<Name<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resources: Option<Vec<Name<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gather: Option<Vec<Name<'a>>>,
    rates: Vec<Rate>,
    prices: Entries<Name<'a>, Vec<Name<'a>>>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    values: Counts<'a>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    groups: Entries<Name<'a>, Vec<Name<'a>>>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    names: Entries<Name<'a>, Vec<Name<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stacks: Option<Stacks>,
    offers: Offers,
}

#[derive(Serialize)]
struct OfferFile<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    give: Counts<'a>,
    get: Counts<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u64>,
}

type Counts<'a> = Entries<Name<'a>, Whole<u64>>;

impl MarketFile<'_, ReadOffers> {
    fn build(self) -> Result<Ruilmarkt, MarketError> {
        let mut market = self.offers.market.goods(self.goods);
        market = market.values(self.values.0.into_iter().map(|(good, Whole(value))| (good, value)));
        for (good, price) in self.prices.0 {
            market = market.price(good, price);
        }
        for (group, members) in self.groups.0 {
            market = market.group(group, members);
        }
        for (good, names) in self.names.0 {
            market = market.other_names(good, names);
        }
        if let Some(Whole(effort)) = self.effort {
            market = market.effort(effort);
        }
        if let Some(stacks) = self.stacks {
            market = market.stacks(stacks);
        }
        if let Some(resources) = self.resources {
            market = market.resources(resources);
        }
        if let Some(gather) = self.gather {
            market = market.gather(gather);
        }
        market.build()?.with_rates(self.rates)
    }
}

impl<'a> From<Offer<'a>> for OfferFile<'a> {
    fn from(offer: Offer<'a>) -> Self {
        let get = side(offer.get().map(|(good, count)| (good.name(), count)));
        Self {
            name: offer.name(),
            give: side(offer.give_by_name()),
            get,
            effort: offer.effort(),
            limit: offer.limit(),
        }
    }
}

fn names(names: Vec<&str>) -> Vec<Name<'_>> {
    names.into_iter().map(Name::from).collect()
}

fn side<'a>(items: impl Iterator<Item = (&'a str, u64)>) -> Counts<'a> {
    Entries(items.map(|(good, count)| (good.into(), Whole(count))).collect())
}
