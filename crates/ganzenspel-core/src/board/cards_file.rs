//! One entry of a board file's `faces`, or of a list under `chances`.

use std::fmt::{self, Formatter};

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_text::Whole;

use super::cards::{Card, Face, Rival};
use super::words::some_in_any_case;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CardTable {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) walk: Option<Whole<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) to: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) next: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) times: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) skip: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) again: bool,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_in_any_case")]
    pub(super) swap: Option<Rival>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) count: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) picture: Option<String>,
}

impl CardTable {
    pub(super) fn of(card: &Card) -> Self {
        let unless_one = |number: u32| (number != 1).then_some(Whole(number));
        let table = Self {
            count: unless_one(card.count),
            name: card.name.clone(),
            text: card.text.clone(),
            picture: card.picture.clone(),
            ..Self::default()
        };
        match card.face.clone() {
            Face::Walk(squares) => Self { walk: Some(Whole(squares)), ..table },
            Face::To(to) => Self { to: Some(Whole(to)), ..table },
            Face::Next { colour, times } => {
                Self { next: Some(colour), times: unless_one(times), ..table }
            }
            Face::Skip(turns) => Self { skip: Some(Whole(turns)), ..table },
            Face::Again => Self { again: true, ..table },
            Face::Swap(rival) => Self { swap: Some(rival), ..table },
        }
    }

    /// The one number that says it all, if there is one.
    pub(super) fn number(&self) -> Option<i32> {
        let is_bare = self.count.is_none() && [&self.name, &self.text, &self.picture] == [&None; 3];
        self.walk.filter(|_| is_bare).map(|Whole(squares)| squares)
    }

    /// `None` unless it has exactly one action.
    fn card(self) -> Option<Card> {
        let Self { walk, to, next, times, skip, again, swap, count, name, text, picture } = self;
        if times.is_some() && next.is_none() {
            return None;
        }
        let actions = [
            walk.map(|Whole(squares)| Face::Walk(squares)),
            to.map(|Whole(to)| Face::To(to)),
            next.map(|colour| Face::Next { colour, times: times.map_or(1, |times| times.0) }),
            skip.map(|Whole(turns)| Face::Skip(turns)),
            again.then_some(Face::Again),
            swap.map(Face::Swap),
        ];
        let [face] = Vec::from_iter(actions.into_iter().flatten()).try_into().ok()?;
        Some(Card { face, count: count.map_or(1, |count| count.0), name, text, picture })
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let table = CardTable::of(self);
        match table.number() {
            Some(squares) => squares.serialize(serializer),
            None => table.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CardVisitor)
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Card::new(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Face {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Card::deserialize(deserializer)? {
            Card { face, count: 1, name: None, text: None, picture: None } => Ok(face),
            _ => Err(D::Error::custom(
                "this says only what happens, and has no `count`, `name`, `text` or `picture`",
            )),
        }
    }
}

struct CardVisitor;

impl<'de> Visitor<'de> for CardVisitor {
    type Value = Card;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a number such as -2, or a table such as { to = 1 } or { next = "red" }"#)
    }

    fn visit_i64<E: Error>(self, squares: i64) -> Result<Card, E> {
        let too_far = |_| E::custom(format!("{squares} squares are too many to walk"));
        squares.try_into().map(Face::Walk).map(Card::new).map_err(too_far)
    }

    fn visit_u64<E: Error>(self, squares: u64) -> Result<Card, E> {
        self.visit_i64(Whole::deserialize(squares.into_deserializer())?.0)
    }

    fn visit_f64<E: Error>(self, squares: f64) -> Result<Card, E> {
        self.visit_i64(Whole::deserialize(squares.into_deserializer())?.0)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Card, A::Error> {
        CardTable::deserialize(MapAccessDeserializer::new(map))?.card().ok_or_else(|| {
            A::Error::custom(
                "a card has exactly one of `walk`, `to`, `next` (perhaps with `times`), `skip`, \
                 `again = true` and `swap`",
            )
        })
    }
}
