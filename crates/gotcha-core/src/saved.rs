//! The serde form of a game: all that was decided, and nothing that follows from it.
//!
//! Format 1 is released. A change to these types, or to the `Record`s and `Player`s in them, must
//! leave old games readable, and needs a new number if an older version would misread a new game.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::event::{Record, Seconds};
use crate::{Code, Game, Language, Player, PlayerId};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a saved game")]
pub(crate) struct Saved {
    pub(crate) format: Format,
    pub(crate) started: Seconds,
    /// The key of all later chance, such as new codes.
    pub(crate) secret: [u8; 32],
    pub(crate) language: Language,
    pub(crate) apart: bool,
    pub(crate) avoid: Vec<[PlayerId; 2]>,
    pub(crate) missions: Vec<String>,
    pub(crate) shown: Vec<String>,
    /// The first ring. It holds the lowest ids; each later id has its join.
    pub(crate) drawn: Vec<PlayerId>,
    /// By id.
    pub(crate) players: Vec<Entry>,
    /// By id, from 1.
    pub(crate) events: Vec<Record>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) player: Player,
    pub(crate) code: Code,
    /// The way in which they must be killed.
    pub(crate) mission: Option<usize>,
    /// The target of their last message, for as long as the rest of that message is still true.
    pub(crate) told: Option<PlayerId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Format;

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(format: u32) -> Result<Self, String> {
        match format {
            Game::FORMAT => Ok(Self),
            _ => Err(format!(
                "the game has format {format}, and this version reads {}; upgrade it",
                Game::FORMAT
            )),
        }
    }
}

impl From<Format> for u32 {
    fn from(_: Format) -> Self {
        Game::FORMAT
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        let state = saved.check().and_then(|()| saved.replay()).map_err(D::Error::custom)?;
        Ok(Self { saved, state })
    }
}
