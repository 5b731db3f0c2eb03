//! A board file's `again`, and one entry of its `faces`.

use std::fmt::{self, Formatter};

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_repr::Whole;

use super::{Again, Face};

impl Serialize for Again {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Never => serializer.collect_seq([0u32; 0]),
            Self::Sums(sums) => sums.serialize(serializer),
            Self::Doubles => serializer.serialize_str("doubles"),
        }
    }
}

impl<'de> Deserialize<'de> for Again {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AgainVisitor)
    }
}

struct AgainVisitor;

impl<'de> Visitor<'de> for AgainVisitor {
    type Value = Again;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a list of sums such as [6], or "doubles""#)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Again, E> {
        match &*word.trim().to_lowercase() {
            "doubles" => Ok(Again::Doubles),
            _ => Err(E::invalid_value(Unexpected::Str(word), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Again, A::Error> {
        let sums = Vec::<Whole<u32>>::deserialize(SeqAccessDeserializer::new(list))?;
        let sums: Vec<u32> = sums.into_iter().map(|sum| sum.0).collect();
        Ok(if sums.is_empty() { Again::Never } else { Again::Sums(sums) })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FaceTable {
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    times: Option<Whole<u32>>,
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Walk(squares) => squares.serialize(serializer),
            Self::To(to) => {
                FaceTable { to: Some(Whole(*to)), ..FaceTable::default() }.serialize(serializer)
            }
            Self::Next { colour, times } => {
                let times = (*times != 1).then_some(Whole(*times));
                FaceTable { to: None, next: Some(colour.clone()), times }.serialize(serializer)
            }
        }
    }
}

impl<'de> Deserialize<'de> for Face {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FaceVisitor)
    }
}

struct FaceVisitor;

impl<'de> Visitor<'de> for FaceVisitor {
    type Value = Face;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a number such as -2, { to = 1 } or { next = "red" }"#)
    }

    fn visit_i64<E: Error>(self, squares: i64) -> Result<Face, E> {
        let too_far = |_| E::custom(format!("{squares} squares are too many to walk"));
        squares.try_into().map(Face::Walk).map_err(too_far)
    }

    fn visit_u64<E: Error>(self, squares: u64) -> Result<Face, E> {
        self.visit_i64(Whole::deserialize(squares.into_deserializer())?.0)
    }

    fn visit_f64<E: Error>(self, squares: f64) -> Result<Face, E> {
        self.visit_i64(Whole::deserialize(squares.into_deserializer())?.0)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Face, A::Error> {
        match FaceTable::deserialize(MapAccessDeserializer::new(map))? {
            FaceTable { to: Some(Whole(to)), next: None, times: None } => Ok(Face::To(to)),
            FaceTable { to: None, next: Some(colour), times } => {
                Ok(Face::Next { colour, times: times.map_or(1, |times| times.0) })
            }
            _ => Err(A::Error::custom("a face has either `to`, or `next` and perhaps `times`")),
        }
    }
}
