//! A board as TOML or JSON.

use std::fmt::{self, Formatter};

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_repr::{Brief, Entries, Whole};

use crate::board::Rules;
use crate::{Again, Board, BoardBuilder, BoardError, Dice, Effect, Jumps, Occupied, Overshoot};

impl Board {
    /// Reads a board from TOML.
    ///
    /// # Errors
    /// If the text has another shape, or breaks a rule of the format.
    #[cfg(feature = "toml")]
    pub fn from_toml(text: &str) -> Result<Self, BoardError> {
        spellen_repr::read::toml::<BoardFile>(text).map_err(syntax)?.build()
    }

    /// Reads a board from JSON.
    ///
    /// # Errors
    /// If the text has another shape, or breaks a rule of the format.
    #[cfg(feature = "json")]
    pub fn from_json(text: &str) -> Result<Self, BoardError> {
        spellen_repr::read::json::<BoardFile>(text).map_err(syntax)?.build()
    }
}

#[cfg(any(feature = "json", feature = "toml"))]
fn syntax(fault: spellen_repr::read::Fault) -> BoardError {
    BoardError::Syntax { line: fault.line, message: fault.message }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Rules { size, dice, overshoot, occupied, jumps, again } = self.0.rules.clone();
        let square = |(square, effect)| (Key(square), SquareFile::Effect(effect));
        let opening = |(throw, to): (crate::Throw, u32)| OpeningFile {
            throw: throw.faces().map(Whole).collect(),
            to: Whole(to),
        };
        let squares = Entries(self.effects().map(square).collect());
        let (size, opening) = (Whole(size), self.openings().map(opening).collect());
        BoardFile { size, dice, overshoot, occupied, jumps, again, squares, opening }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BoardFile::deserialize(deserializer)?.build().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a board")]
struct BoardFile {
    size: Whole<u32>,
    #[serde(default)]
    dice: Dice,
    #[serde(default, deserialize_with = "any_case")]
    overshoot: Overshoot,
    #[serde(default, deserialize_with = "any_case")]
    occupied: Occupied,
    #[serde(default, deserialize_with = "any_case")]
    jumps: Jumps,
    #[serde(default)]
    again: Again,
    #[serde(default)]
    squares: Entries<Key, SquareFile>,
    #[serde(default)]
    opening: Vec<OpeningFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `throw` and `to`")]
struct OpeningFile {
    throw: Vec<Whole<u32>>,
    to: Whole<u32>,
}

/// A square's number, which is text wherever it is a key.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Key(u32);

enum SquareFile {
    Offset(i64),
    Effect(Effect),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Word {
    Goose,
    Trap,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skip: Option<Whole<u32>>,
}

impl BoardFile {
    fn build(self) -> Result<Board, BoardError> {
        let Self { size: Whole(size), dice, overshoot, occupied, jumps, again, squares, opening } =
            self;
        let mut board = BoardBuilder::new(Rules { size, dice, overshoot, occupied, jumps, again });
        for (Key(square), written) in squares.0 {
            let effect = match written {
                SquareFile::Offset(offset) => board.jump_by(square, offset)?,
                SquareFile::Effect(effect) => effect,
            };
            board.add(square, effect)?;
        }
        for OpeningFile { throw, to } in opening {
            board = board.opening(throw.into_iter().map(|face| face.0), to.0);
        }
        board.build()
    }
}

/// A word of the format, whatever its letter case and outer spaces.
fn any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::deserialize(String::deserialize(deserializer)?.trim().to_lowercase().into_deserializer())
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
        match *self {
            Self::Offset(offset) => offset.serialize(serializer),
            Self::Effect(Effect::Goose) => Word::Goose.serialize(serializer),
            Self::Effect(Effect::Trap) => Word::Trap.serialize(serializer),
            Self::Effect(Effect::Jump(to)) => {
                Table { to: Some(Whole(to)), skip: None }.serialize(serializer)
            }
            Self::Effect(Effect::Skip(turns)) => {
                Table { to: None, skip: Some(Whole(turns)) }.serialize(serializer)
            }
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
        f.write_str(r#"an offset such as -3, "goose", "trap", { to = 12 } or { skip = 1 }"#)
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
        if word.trim().parse::<i64>().is_ok() || word == "skip" {
            return Err(E::invalid_value(Unexpected::Str(word), &self));
        }
        Ok(SquareFile::Effect(match any_case(word.into_deserializer())? {
            Word::Goose => Effect::Goose,
            Word::Trap => Effect::Trap,
        }))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<SquareFile, A::Error> {
        Ok(SquareFile::Effect(match Table::deserialize(MapAccessDeserializer::new(map))? {
            Table { to: Some(Whole(to)), skip: None } => Effect::Jump(to),
            Table { to: None, skip: Some(Whole(turns)) } => Effect::Skip(turns),
            _ => {
                return Err(A::Error::custom(
                    "a square does one thing; give either `to` or `skip`",
                ));
            }
        }))
    }
}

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
