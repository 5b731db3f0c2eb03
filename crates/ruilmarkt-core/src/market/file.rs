//! A market as TOML or JSON.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_repr::{Entries, Whole};

use super::name::Name;
use super::offers_file::ReadOffers;
use crate::{Good, MarketError, Offer, Rate, Ruilmarkt};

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
        spellen_repr::read::toml::<MarketFile<'_, ReadOffers>>(text).map_err(syntax)?.build()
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
        spellen_repr::read::json::<MarketFile<'_, ReadOffers>>(text).map_err(syntax)?.build()
    }
}

#[cfg(any(feature = "json", feature = "toml"))]
fn syntax(fault: spellen_repr::read::Fault) -> MarketError {
    MarketError::Syntax { line: fault.line, message: fault.message }
}

impl Serialize for Ruilmarkt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let price = |(good, price)| (Name::from(good), names(price));
        let value = |(good, value)| (Name::from(good), Whole(value));
        MarketFile {
            goods: names(self.loose_goods()),
            resources: self.0.resources.as_ref().map(|goods| names(self.names_of(goods))),
            gather: self.0.gather.as_ref().map(|goods| names(self.names_of(goods))),
            rates: self.0.rates.clone(),
            prices: Entries(self.price_lists().map(price).collect()),
            values: Entries(self.named_values().map(value).collect()),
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
    offers: Offers,
}

#[derive(Serialize)]
struct OfferFile<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    give: Counts<'a>,
    get: Counts<'a>,
}

type Counts<'a> = Entries<Name<'a>, Whole<u64>>;

impl MarketFile<'_, ReadOffers> {
    fn build(self) -> Result<Ruilmarkt, MarketError> {
        let mut market = self.offers.market.goods(self.goods);
        market = market.values(self.values.0.into_iter().map(|(good, Whole(value))| (good, value)));
        for (good, price) in self.prices.0 {
            market = market.price(good, price);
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
        Self { name: offer.name(), give: side(offer.give()), get: side(offer.get()) }
    }
}

fn names(names: Vec<&str>) -> Vec<Name<'_>> {
    names.into_iter().map(Name::from).collect()
}

fn side<'a>(items: impl Iterator<Item = (Good<'a>, u64)>) -> Counts<'a> {
    Entries(items.map(|(good, count)| (good.name().into(), Whole(count))).collect())
}
