//! A board file's `streak`, which ends in a word or on a square.

use std::fmt::{self, Formatter};

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IntoDeserializer, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use spellen_text::Whole;

use super::Penalty;
use super::words::any_case;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `throws` and `then`")]
pub(super) struct StreakFile {
    pub(super) throws: Whole<u32>,
    #[serde(deserialize_with = "word_or_square")]
    pub(super) then: Penalty,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Square {
    to: Whole<u32>,
}

fn word_or_square<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Penalty, D::Error> {
    deserializer.deserialize_any(PenaltyVisitor)
}

struct PenaltyVisitor;

impl<'de> Visitor<'de> for PenaltyVisitor {
    type Value = Penalty;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(r#""pass", "home", "stop", "cancel" or a square, as in { to = 1 }"#)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Penalty, E> {
        any_case(word.into_deserializer())
            .map_err(|_: E| E::invalid_value(Unexpected::Str(word), &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Penalty, A::Error> {
        Square::deserialize(MapAccessDeserializer::new(table)).map(|it| Penalty::To(it.to.0))
    }
}
