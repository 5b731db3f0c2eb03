//! What the organiser can change at any time, and what that means for those who were told.

use foldhash::{HashMap, HashSet};
use spellen_text::fold;

use super::apply::Fate;
use super::setup::{deal_missions, shown_columns, tidy_texts};
use super::size::{self, Size};
use crate::limits::{MAX_NAME, MAX_TEXT};
use crate::player::{lines_within, within};
use crate::{Game, Language, PlayError, PlayerError, PlayerId, SetupError};

/// # Settings
impl Game {
    /// What the organiser has to say to everyone. It can have several lines.
    pub fn announcement(&self) -> Option<&str> {
        self.saved.announcement.as_deref()
    }

    /// Sets the [`announcement`](Self::announcement), or with an empty one removes it. A new one is
    /// news for each living player, once.
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.deliver(now, |_| true);
    /// game.set_announcement("The library is safe.")?;
    /// assert!(game.due_letters()[0].to_string().contains("The library is safe."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is longer than [`MAX_TEXT`](Self::MAX_TEXT), or the messages would be too large.
    pub fn set_announcement(&mut self, text: &str) -> Result<(), PlayError> {
        let text = lines_within(text, MAX_TEXT)?;
        if !self.has_room(|size| Size { announcement: size::of_texts(&text), ..size }) {
            return Err(PlayerError::TooMuchText.into());
        }
        if text != self.saved.announcement {
            for (entry, &fate) in self.saved.players.iter_mut().zip(self.state.fates.iter()) {
                entry.must_hear_announcement = text.is_some() && fate == Fate::Alive;
            }
            self.saved.announcement = text;
        }
        Ok(())
    }

    /// The name of the time zone in which the game's times are read and shown, such as
    /// `Europe/Brussels`. The game only keeps it: its own times are moments.
    pub fn zone(&self) -> Option<&str> {
        self.saved.zone.as_deref()
    }

    /// Sets the [`zone`](Self::zone), or with an empty one removes it.
    ///
    /// # Errors
    /// If it is longer than [`MAX_NAME`](Self::MAX_NAME). Whether it exists is not checked.
    pub fn set_zone(&mut self, name: &str) -> Result<(), PlayError> {
        self.saved.zone = within(name, MAX_NAME)?;
        Ok(())
    }

    /// Sets the [`language`](Self::language).
    pub fn set_language(&mut self, language: Language) {
        self.saved.language = language;
    }

    /// The ways to be killed.
    pub fn missions(&self) -> &[String] {
        &self.saved.missions
    }

    /// Replaces the [`missions`](Self::missions). After the draw, a player keeps a mission that is
    /// still among them. The others are dealt a new one, which is news for their hunter.
    ///
    /// # Errors
    /// If one is longer than [`MAX_TEXT`](Self::MAX_TEXT), or the messages would be too large.
    pub fn set_missions(
        &mut self,
        missions: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<(), SetupError> {
        let new = tidy_texts(&missions.into_iter().map(Into::into).collect::<Vec<_>>())?;
        if new == self.saved.missions {
            return Ok(());
        }
        let mission = size::of_a_mission(&new);
        if !self.has_room(|size| Size { mission, ..size }) {
            return Err(SetupError::TooMuchText);
        }

        self.state.mission_size = mission;
        let old = std::mem::replace(&mut self.saved.missions, new);
        if !self.is_drawn() {
            return Ok(());
        }

        let mut rng = self.rng(None);
        let places: HashMap<&String, usize> = self.saved.missions.iter().zip(0..).collect();
        let players = &mut self.saved.players;
        for entry in players.iter_mut() {
            entry.mission = entry.mission.and_then(|mission| places.get(&old[mission]).copied());
        }

        let undealt = players.iter().enumerate().filter(|(_, entry)| entry.mission.is_none());
        let changed: HashSet<PlayerId> =
            undealt.map(|(id, _)| self.state.ring.team_of(PlayerId::at(id))).collect();
        for entry in players.iter_mut() {
            entry.told.take_if(|target| changed.contains(target));
        }
        let without = players.iter_mut().filter(|entry| entry.mission.is_none());
        deal_missions(without.collect(), self.saved.missions.len(), &mut rng);
        Ok(())
    }

    /// Replaces the [`shown`](Self::shown) columns. What players had in one that is gone is erased.
    ///
    /// # Errors
    /// If one is too long, there are more than [`MAX_SHOWN`](Self::MAX_SHOWN), or the messages would be
    /// too large.
    pub fn set_shown(
        &mut self,
        columns: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<(), SetupError> {
        let shown = shown_columns(&columns.into_iter().map(Into::into).collect::<Vec<_>>())?;
        if shown == self.saved.shown {
            return Ok(());
        }

        let folded: HashMap<_, &String> = shown.iter().map(|it| (fold(it), it)).collect();
        let respell = |old: &String| Some((old.clone(), *folded.get(&fold(old))?));
        let kept: HashMap<String, &String> = self.saved.shown.iter().filter_map(respell).collect();

        let answers = self.saved.players.iter().flat_map(|entry| &entry.player.about);
        let erased =
            answers.filter(|(column, _)| !kept.contains_key(*column)).map(|(_, text)| text);
        let own = self.state.players_size - size::of_texts(erased);
        if !self.has_room(|size| Size { own, headers: size::of_texts(&shown), ..size }) {
            return Err(SetupError::TooMuchText);
        }

        for entry in self.saved.players.iter_mut() {
            let about = std::mem::take(&mut entry.player.about).into_iter();
            let about =
                about.filter_map(|(column, text)| Some((kept.get(&column)?.to_string(), text)));
            entry.player.about = about.collect();
            entry.told = None;
        }
        self.state.players_size = own;
        self.saved.shown = shown;
        Ok(())
    }
}
