//! Reads the `offers` of a market file straight into a builder.
//!
//! Reading is most of the time of a question on a large market, so no offer gets lists of its own.

use std::fmt::{self, Formatter};

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use spellen_repr::Whole;

use super::name::Name;
use crate::MarketBuilder;
use crate::offer::Item;

#[derive(Default)]
pub(crate) struct ReadOffers {
    pub(crate) market: MarketBuilder,
    /// `give` and `get` of the offer in hand.
    sides: [Vec<Item>; 2],
}

struct ReadOffer<'a>(&'a mut ReadOffers);

struct ReadSide<'a>(&'a mut MarketBuilder, &'a mut Vec<Item>);

#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Key {
    Give,
    Get,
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
        while offers.next_element_seed(ReadOffer(&mut self))?.is_some() {
            let [give, get] = &mut self.sides;
            self.market.offers.push(give.drain(..), get.drain(..));
        }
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
        let mut seen = [false; 2];
        while let Some(side) = offer.next_key::<Key>()?.map(|key| key as usize) {
            if std::mem::replace(&mut seen[side], true) {
                return Err(A::Error::duplicate_field(["give", "get"][side]));
            }
            offer.next_value_seed(ReadSide(&mut self.0.market, &mut self.0.sides[side]))?;
        }
        if seen[Key::Get as usize] { Ok(()) } else { Err(A::Error::missing_field("get")) }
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
