//! Reads the `offers` of a market file straight into a builder.
//!
//! Reading is most of the time of a question on a large market, so no offer gets lists of its own.
//! With derived code, the whole command takes 18% longer on a market of Minecraft's recipes.

use std::fmt::{self, Formatter};

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use spellen_text::Whole;

use super::name::Name;
use crate::MarketBuilder;
use crate::item::Item;

#[derive(Default)]
pub(super) struct ReadOffers {
    pub(super) market: MarketBuilder,
    /// The sides of the offer that is being read.
    give: Vec<Item>,
    get: Vec<Item>,
}

struct ReadOffer<'a>(&'a mut ReadOffers);

struct ReadSide<'a>(&'a mut MarketBuilder, &'a mut Vec<Item>);

#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Key {
    Give,
    Get,
    Name,
    Effort,
    Limit,
}

impl<'de> Deserialize<'de> for ReadOffers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for ReadOffers {
    type Value = Self;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a list of offers; in TOML, start each with [[offers]]")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut offers: A) -> Result<Self, A::Error> {
        while offers.next_element_seed(ReadOffer(&mut self))?.is_some() {}
        Ok(self)
    }
}

impl<'de> DeserializeSeed<'de> for ReadOffer<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for ReadOffer<'_> {
    type Value = ();

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a table with `give` and `get`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut offer: A) -> Result<(), A::Error> {
        let ReadOffers { market, give, get } = self.0;
        let mut name: Option<Name<'_>> = None;
        let mut is_seen = [false; 5];
        while let Some(key) = offer.next_key::<Key>()? {
            if std::mem::replace(&mut is_seen[key as usize], true) {
                return Err(A::Error::duplicate_field(
                    ["give", "get", "name", "effort", "limit"][key as usize],
                ));
            }
            match key {
                Key::Give => offer.next_value_seed(ReadSide(market, give))?,
                Key::Get => offer.next_value_seed(ReadSide(market, get))?,
                Key::Name => name = offer.next_value()?,
                Key::Effort | Key::Limit => {
                    let (number, place) =
                        (offer.next_value::<Option<Whole<u64>>>()?, market.offers.len());
                    let numbers = match key {
                        Key::Effort => &mut market.offers.efforts,
                        _ => &mut market.offers.limits,
                    };
                    numbers.extend(number.map(|Whole(number)| (place, number)));
                }
            }
        }
        if !is_seen[Key::Get as usize] {
            return Err(A::Error::missing_field("get"));
        }

        market.offers.push(name.as_ref().map(Name::as_ref), give.drain(..), get.drain(..));
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for ReadSide<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for ReadSide<'_> {
    type Value = ();

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a table of goods and their counts")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut side: A) -> Result<(), A::Error> {
        while let Some((name, Whole(count))) = side.next_entry::<Name<'_>, _>()? {
            self.1.push(Item { good: self.0.number(name.as_ref()), count });
        }
        Ok(())
    }
}
