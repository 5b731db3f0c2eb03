//! The throws that a board file's `again` and `until` list: sums, or cards by name.

use std::fmt::{self, Formatter};

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, IntoDeserializer, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_text::Whole;

use super::{Again, Board};

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum ThrowFile {
    Sum(u32),
    Card(String),
}

pub(super) enum AgainFile {
    Throws(Vec<ThrowFile>),
    Doubles,
}

impl ThrowFile {
    /// These sums, which are in order. A card of which they have every copy goes by its name.
    pub(super) fn list(board: &Board, sums: &[u32]) -> Vec<Self> {
        let Some(pile) = &board.0.rules.faces else {
            return sums.iter().copied().map(Self::Sum).collect();
        };

        let mut list = Vec::new();
        for (card, places) in pile.places() {
            let [first, end] =
                [places.start, places.end].map(|place| sums.partition_point(|&sum| sum < place));
            match &card.name {
                Some(name) if end - first == places.len() => list.push(Self::Card(name.clone())),
                _ => list.extend(sums[first..end].iter().copied().map(Self::Sum)),
            }
        }
        list
    }

    /// The sums, and the names.
    pub(super) fn split(list: Vec<Self>) -> (Vec<u32>, Vec<String>) {
        let (mut sums, mut names) = (Vec::new(), Vec::new());
        for throw in list {
            match throw {
                Self::Sum(sum) => sums.push(sum),
                Self::Card(name) => names.push(name),
            }
        }
        (sums, names)
    }
}

impl AgainFile {
    pub(super) fn of(board: &Board) -> Self {
        match board.again() {
            Again::Never => Self::default(),
            Again::Sums(sums) => Self::Throws(ThrowFile::list(board, sums)),
            Again::Doubles => Self::Doubles,
        }
    }

    /// The rule without the cards that it names, and those names.
    pub(super) fn split(self) -> (Again, Vec<String>) {
        let Self::Throws(list) = self else { return (Again::Doubles, Vec::new()) };
        let (sums, names) = ThrowFile::split(list);
        (if sums.is_empty() { Again::Never } else { Again::Sums(sums) }, names)
    }
}

impl Default for AgainFile {
    fn default() -> Self {
        Self::Throws(Vec::new())
    }
}

impl Serialize for Again {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Never => serializer.collect_seq([0u32; 0]),
            Self::Sums(sums) => sums.serialize(serializer),
            Self::Doubles => AgainFile::Doubles.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Again {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (again, names) = AgainFile::deserialize(deserializer)?.split();
        match names.first() {
            Some(name) => Err(D::Error::invalid_type(Unexpected::Str(name), &"a sum")),
            None => Ok(again),
        }
    }
}

impl Serialize for AgainFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Throws(list) => list.serialize(serializer),
            Self::Doubles => serializer.serialize_str("doubles"),
        }
    }
}

impl<'de> Deserialize<'de> for AgainFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AgainVisitor)
    }
}

struct AgainVisitor;

impl<'de> Visitor<'de> for AgainVisitor {
    type Value = AgainFile;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a list of sums such as [6], or "doubles""#)
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<AgainFile, E> {
        match &*word.trim().to_lowercase() {
            "doubles" => Ok(AgainFile::Doubles),
            _ => Err(E::invalid_value(Unexpected::Str(word), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<AgainFile, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(AgainFile::Throws)
    }
}

impl<'de> Deserialize<'de> for ThrowFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ThrowVisitor)
    }
}

struct ThrowVisitor;

impl ThrowVisitor {
    fn sum<'de, E: Error>(number: impl IntoDeserializer<'de, E>) -> Result<ThrowFile, E> {
        Whole::deserialize(number.into_deserializer()).map(|Whole(sum)| ThrowFile::Sum(sum))
    }
}

impl Visitor<'_> for ThrowVisitor {
    type Value = ThrowFile;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, or the name of a card")
    }

    fn visit_i64<E: Error>(self, sum: i64) -> Result<ThrowFile, E> {
        Self::sum(sum)
    }

    fn visit_u64<E: Error>(self, sum: u64) -> Result<ThrowFile, E> {
        Self::sum(sum)
    }

    fn visit_f64<E: Error>(self, sum: f64) -> Result<ThrowFile, E> {
        Self::sum(sum)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<ThrowFile, E> {
        Ok(ThrowFile::Card(name.to_owned()))
    }
}
