//! Wanted players, whom any other living player may kill.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use spellen_text::alphabetical;

use super::apply::Fate;
use super::event::Outcome;
use crate::{Event, Game, PlayError, PlayerId};

/// Why a player is wanted, which says what ends it. See [`Game::make_wanted`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Wanted {
    /// A deadline found them idle. Their next kill ends it.
    ByDeadline,
    /// The organiser has named them, and only the organiser can end it.
    ByOrganiser,
    /// Everyone is wanted, until the organiser ends that.
    OpenSeason,
}

/// # Wanted players
impl Game {
    /// Lets any other living player kill these. The victim's hunter inherits the target. It lasts
    /// until they are out, or it is [lifted](Self::lift_wanted).
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let players = ["An", "Bert", "Cas", "Dina"];
    /// let mut game = Game::new(players, &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.make_wanted(["Cas"], now)?;
    /// assert_eq!(game.message("Cas")?.wanted, Some(Wanted::ByOrganiser));
    ///
    /// let kill = game.kill(&Claim::new().by("An").victim("Cas"), now)?;
    /// assert_eq!([kill.killer, kill.hunter, kill.target], ["An", "Bert", "Dina"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not drawn or over, nobody is named, or a player is unknown, out or named twice.
    pub fn make_wanted(
        &mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        now: SystemTime,
    ) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_open()?;
        let players = at_least_one(self.find_each(names, Self::find_living)?)?;
        Ok(self.record_and_log(Outcome::Wanted { players, is_lifted: false }, now))
    }

    /// Makes these players no longer wanted, whether the organiser or a deadline made them so.
    ///
    /// # Errors
    /// As [`make_wanted`](Self::make_wanted), or in an open season, which would keep them wanted.
    pub fn lift_wanted(
        &mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        now: SystemTime,
    ) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_open()?;
        let players = at_least_one(self.find_each(names, Self::find_living)?)?;
        if self.is_open_season() {
            return Err(PlayError::OpenSeason);
        }
        Ok(self.record_and_log(Outcome::Wanted { players, is_lifted: true }, now))
    }

    /// Makes everyone wanted, also those who join or are revived later.
    ///
    /// # Errors
    /// If the game is not drawn, or over.
    pub fn open_season(&mut self, now: SystemTime) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_open()?;
        Ok(self.record_and_log(Outcome::Season { is_open: true }, now))
    }

    /// Ends an [open season](Self::open_season), and every other reason for which anyone is wanted.
    ///
    /// # Errors
    /// If the game is not drawn, or over.
    pub fn lift_all_wanted(&mut self, now: SystemTime) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_open()?;
        Ok(self.record_and_log(Outcome::Season { is_open: false }, now))
    }

    /// Whether everyone is wanted, by [`open_season`](Self::open_season).
    pub fn is_open_season(&self) -> bool {
        self.state.open_season.is_some() && !self.is_over()
    }

    /// The wanted, in alphabetical order. This can be published.
    pub fn wanted(&self) -> Vec<&str> {
        let candidates: Vec<PlayerId> = if self.is_open_season() {
            self.state.ring.players().collect()
        } else {
            self.state.wanted.keys().copied().collect()
        };
        let wanted = candidates.into_iter().filter(|&id| self.is_wanted(id));
        let mut names: Vec<&str> = wanted.map(|id| self.name(id)).collect();
        names.sort_by_cached_key(|name| alphabetical(name));
        names
    }

    pub(super) fn is_wanted(&self, id: PlayerId) -> bool {
        self.is_fair_game(id) && !self.is_over()
    }

    /// Whether they are wanted, or were when the game was ended.
    pub(super) fn is_fair_game(&self, id: PlayerId) -> bool {
        let has_warrant = self.state.open_season.is_some() || self.state.wanted.contains_key(&id);
        has_warrant && self.state.fates[id.index()] == Fate::Alive
    }

    /// Whether a deadline has made them wanted, and they have made no kill since.
    pub(super) fn is_outlaw(&self, id: PlayerId) -> bool {
        self.state.wanted.get(&id).is_some_and(|warrant| warrant.idle_since.is_some())
    }

    /// Why they are wanted, with the id of the event since which they are.
    pub(super) fn why_wanted(&self, id: PlayerId) -> Option<(Wanted, usize)> {
        if !self.is_wanted(id) {
            return None;
        }
        if let Some(event) = self.state.open_season {
            return Some((Wanted::OpenSeason, event));
        }
        let warrant = self.state.wanted.get(&id)?;
        Some((
            if warrant.is_by_organiser { Wanted::ByOrganiser } else { Wanted::ByDeadline },
            warrant.event,
        ))
    }
}

pub(super) fn at_least_one(players: Vec<PlayerId>) -> Result<Vec<PlayerId>, PlayError> {
    if players.is_empty() { Err(PlayError::NobodyNamed) } else { Ok(players) }
}
