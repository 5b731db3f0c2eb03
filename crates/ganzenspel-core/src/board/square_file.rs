//! One entry of a board file's `squares`.

use std::fmt::{self, Formatter};

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IntoDeserializer, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_text::{Brief, Whole};

use super::throws_file::ThrowFile;
use super::words::{any_case, some_in_any_case};
use super::{Board, Effect};

/// A square's number, which is text wherever it is a key.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Key(pub(super) u32);

pub(super) enum SquareFile {
    Offset(i64),
    Table(SquareTable),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SquareTable {
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_in_any_case")]
    pub(super) is: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) to: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) skip: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) again: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) until: Option<Vec<ThrowFile>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) relief: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) chance: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) picture: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Word {
    Goose,
    Back,
    Trap,
}

/// The keys of a square do not go together.
#[derive(Debug, thiserror::Error)]
pub(super) enum Clash {
    #[error(
        "a square with `chance` has no other key but `name` and `picture`; put the rest on a card"
    )]
    Chance,
    #[error("`relief` goes with `skip` alone, as in {{ skip = 3, relief = true }}")]
    Relief,
    #[error(
        "a square has one of `to`, `skip`, `again`, `until`, `chance` and `is`, \
         or `to` with one of `skip` and `again`, or only a `name` or a `picture`"
    )]
    Other,
}

impl Board {
    /// The squares that have an effect, a name or a picture, in order.
    pub(super) fn square_tables(&self) -> impl Iterator<Item = (u32, SquareTable)> {
        let special = self.effects().map(|(square, _)| square);
        let squares: std::collections::BTreeSet<u32> = special
            .chain(self.square_names().chain(self.square_pictures()).map(|(square, _)| square))
            .collect();
        squares.into_iter().map(|square| (square, SquareTable::of(self, square)))
    }
}

impl SquareTable {
    fn of(board: &Board, square: u32) -> Self {
        let effect = board.effect(square);
        let table = Self {
            to: effect.and_then(Effect::destination).map(Whole),
            until: board.until(square).map(|sums| ThrowFile::list(board, sums)),
            chance: board.chance(square).map(str::to_owned),
            name: board.square_name(square).map(str::to_owned),
            picture: board.square_picture(square).map(str::to_owned),
            ..Self::default()
        };
        match effect {
            Some(Effect::Goose) => Self { is: Some(Word::Goose), ..table },
            Some(Effect::Back) => Self { is: Some(Word::Back), ..table },
            Some(Effect::Trap) => Self { is: Some(Word::Trap), ..table },
            Some(Effect::Skip(turns) | Effect::JumpAndSkip { turns, .. }) => {
                Self { skip: Some(Whole(turns)), ..table }
            }
            Some(Effect::Again | Effect::JumpAndAgain(_)) => Self { again: true, ..table },
            Some(Effect::Relief(turns)) => Self { skip: Some(Whole(turns)), relief: true, ..table },
            Some(Effect::Jump(_) | Effect::Until | Effect::Chance) | None => table,
        }
    }

    /// `None` if it has only a name or a picture.
    pub(super) fn effect(&self) -> Result<Option<Effect>, Clash> {
        let Self { is, to, skip, again, until, relief, chance, name, picture } = self;
        let keys = [is.is_some(), to.is_some(), skip.is_some(), *again, until.is_some(), *relief];
        let keys = keys.into_iter().chain([chance.is_some()]).filter(|&is_given| is_given).count();

        Ok(Some(match (keys, *is, *to, *skip) {
            (0, ..) if name.is_some() || picture.is_some() => return Ok(None),
            (1, Some(Word::Goose), ..) => Effect::Goose,
            (1, Some(Word::Back), ..) => Effect::Back,
            (1, Some(Word::Trap), ..) => Effect::Trap,
            (1, _, Some(Whole(to)), _) => Effect::Jump(to),
            (1, _, _, Some(Whole(turns))) => Effect::Skip(turns),
            (1, ..) if *again => Effect::Again,
            (1, ..) if until.is_some() => Effect::Until,
            (1, ..) if chance.is_some() => Effect::Chance,
            (2, _, Some(Whole(to)), Some(Whole(turns))) => Effect::JumpAndSkip { to, turns },
            (2, _, Some(Whole(to)), _) if *again => Effect::JumpAndAgain(to),
            (2, _, _, Some(Whole(turns))) if *relief => Effect::Relief(turns),
            _ if chance.is_some() => return Err(Clash::Chance),
            _ if *relief => return Err(Clash::Relief),
            _ => return Err(Clash::Other),
        }))
    }

    /// The one word that says it all, if there is one.
    pub(super) fn word(&self) -> Option<Word> {
        self.is.filter(|_| self.name.is_none() && self.picture.is_none())
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let wrong =
            |_| format!("{} is not a square's number; other keys go above [squares]", Brief(&key));
        key.trim().parse().map(Self).map_err(wrong)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.0.to_string()
    }
}

impl Serialize for SquareFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Offset(offset) => offset.serialize(serializer),
            Self::Table(table) => match table.word() {
                Some(word) => word.serialize(serializer),
                None => table.serialize(serializer),
            },
        }
    }
}

impl<'de> Deserialize<'de> for SquareFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SquareVisitor)
    }
}

struct SquareVisitor;

impl<'de> Visitor<'de> for SquareVisitor {
    type Value = SquareFile;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(r#"an offset such as -3, "goose", "back", "trap", or a table such as { to = 12 }, { skip = 1 } or { again = true }"#)
    }

    fn visit_i64<E: Error>(self, offset: i64) -> Result<SquareFile, E> {
        Ok(SquareFile::Offset(offset))
    }

    fn visit_u64<E: Error>(self, offset: u64) -> Result<SquareFile, E> {
        Whole::deserialize(offset.into_deserializer()).map(|Whole(by)| SquareFile::Offset(by))
    }

    fn visit_f64<E: Error>(self, offset: f64) -> Result<SquareFile, E> {
        Whole::deserialize(offset.into_deserializer()).map(|Whole(by)| SquareFile::Offset(by))
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<SquareFile, E> {
        if word.trim().parse::<i64>().is_ok()
            || matches!(word, "skip" | "again" | "until" | "chance")
        {
            return Err(E::invalid_value(Unexpected::Str(word), &self));
        }
        let is = Some(any_case(word.into_deserializer())?);
        Ok(SquareFile::Table(SquareTable { is, ..SquareTable::default() }))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<SquareFile, A::Error> {
        let table = SquareTable::deserialize(MapAccessDeserializer::new(map))?;
        table.effect().map_err(A::Error::custom)?;
        Ok(SquareFile::Table(table))
    }
}
