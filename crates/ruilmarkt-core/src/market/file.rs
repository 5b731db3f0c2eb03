//! A market as TOML or JSON.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_repr::{Entries, Whole};

use super::name::Name;
use super::offers_file::ReadOffers;
use crate::{Good, MarketError, Rate, Ruilmarkt};

impl Ruilmarkt {
    /// Reads a market from TOML.
    ///
    /// # Errors
    /// If the text has another shape, or breaks a rule of the format.
    #[cfg(feature = "toml")]
    pub fn from_toml(text: &str) -> Result<Self, MarketError> {
        spellen_repr::read::toml::<MarketFile<'_, ReadOffers>>(text).map_err(syntax)?.build()
    }

    /// Reads a market from JSON.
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
        let parts = &*self.0;
        let names = |goods: &Vec<usize>| {
            goods.iter().map(|&good| parts.goods.get(good).name().into()).collect()
        };
        let mut loose = vec![true; parts.goods.0.len()];
        for offer in self.offers().take(parts.listed) {
            offer.give.iter().chain(offer.get).for_each(|item| loose[item.good] = false);
        }
        let price = |(good, price): (_, Vec<_>)| {
            (Name::from(good), price.into_iter().map(Name::from).collect())
        };
        let offers = self.offers().take(parts.listed).skip(parts.priced.len());
        MarketFile {
            goods: self
                .goods()
                .filter(|good| loose[good.index()])
                .map(|good| good.name().into())
                .collect(),
            resources: parts.resources.as_ref().map(names),
            gather: parts.gather.as_ref().map(names),
            rates: parts.rates.clone(),
            prices: Entries(self.price_lists().map(price).collect()),
            offers: offers
                .map(|offer| OfferFile { give: side(offer.give()), get: side(offer.get()) })
                .collect::<Vec<_>>(),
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
    offers: Offers,
}

#[derive(Serialize)]
struct OfferFile<'a> {
    give: Side<'a>,
    get: Side<'a>,
}

type Side<'a> = Entries<Name<'a>, Whole<u64>>;

impl MarketFile<'_, ReadOffers> {
    fn build(self) -> Result<Ruilmarkt, MarketError> {
        let mut market = self.offers.market.goods(self.goods);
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

fn side<'a>(items: impl Iterator<Item = (Good<'a>, u64)>) -> Side<'a> {
    Entries(items.map(|(good, count)| (good.name().into(), Whole(count))).collect())
}
