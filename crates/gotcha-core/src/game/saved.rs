//! The serde form of a game: all that was decided, and nothing that follows from it.
//!
//! Format 1 is released. A change to these types, or to the `Record`s and `Player`s in them, must
//! leave old games readable, and needs a new number if an older version would misread a new game.

use serde::{Deserialize, Serialize};

use super::event::{Record, Seconds};
use crate::limits::{MAX_SHOWN, MAX_TEXT};
use crate::player::within;
use crate::{Code, Language, Player, PlayerError, PlayerId};

/// The newest format.
pub(super) const FORMAT: u32 = 1;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a saved game")]
pub(super) struct Saved {
    pub(super) format: Format,
    pub(super) started: Seconds,
    /// The key of all later chance, such as new codes.
    pub(super) secret: [u8; 32],
    pub(super) language: Language,
    pub(super) apart: bool,
    pub(super) avoid: Vec<[PlayerId; 2]>,
    pub(super) missions: Vec<String>,
    pub(super) shown: Vec<String>,
    /// The first ring. It holds the lowest ids; each later id has its join.
    pub(super) drawn: Vec<PlayerId>,
    /// By id.
    pub(super) players: Vec<Entry>,
    /// By id, from 1.
    pub(super) events: Vec<Record>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) player: Player,
    pub(super) code: Code,
    /// The way in which they must be killed.
    pub(super) mission: Option<usize>,
    /// The target of their last message, for as long as the rest of that message is still true.
    pub(super) told: Option<PlayerId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(super) struct Format;

/// What is wrong with a saved game.
#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error("player {0}: {1}")]
    Player(usize, PlayerError),
    #[error("event {0} cannot follow from the events before it")]
    Event(usize),
    #[error("`{0}` does not fit the rest of the game")]
    Field(&'static str),
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(format: u32) -> Result<Self, String> {
        match format {
            FORMAT => Ok(Self),
            _ => Err(format!(
                "the game has format {format}, and this version reads {}; upgrade it",
                FORMAT
            )),
        }
    }
}

impl From<Format> for u32 {
    fn from(_: Format) -> Self {
        FORMAT
    }
}

impl Entry {
    pub(super) fn new(player: Player, code: Code, mission: Option<usize>) -> Self {
        Self { player, code, mission, told: None }
    }
}

impl Saved {
    /// Checks what replaying does not: the texts, and the ids outside the events.
    pub(super) fn check(&self) -> Result<(), Damage> {
        let require = |holds: bool, field| if holds { Ok(()) } else { Err(Damage::Field(field)) };
        let is_known = |id: &PlayerId| id.index() < self.players.len();
        let fits = |text: &String| within(text, MAX_TEXT).is_ok();

        require(self.avoid.iter().flatten().all(is_known), "avoid")?;
        require(self.missions.iter().all(fits), "missions")?;
        require(self.shown.iter().all(fits) && self.shown.len() <= MAX_SHOWN, "shown")?;

        for (index, entry) in self.players.iter().enumerate() {
            let checked =
                entry.player.checked(&self.shown).map_err(|error| Damage::Player(index, error))?;
            require(checked == entry.player, "players")?;
            require(entry.mission.is_none_or(|mission| mission < self.missions.len()), "mission")?;
            require(entry.told.iter().all(is_known), "told")?;
        }
        Ok(())
    }
}
