//! Renaming a team: on request, and to take a player's name out of it.

use spellen_text::{fold, has_visible_letter, tidy};

use super::apply::Fate;
use super::size;
use crate::limits::MAX_NAME;
use crate::player::{check_name, within};
use crate::{Game, PlayError, PlayerError, PlayerId};

/// # Renaming a team
impl Game {
    /// Gives the team of this player another name, in any phase.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::*;
    /// let players = [Player::new("An").team("Rde"), Player::new("Bert").team("Rde"), Player::new("Cas")];
    /// let mut game = Game::new(players, &GameOptions::new().teams(true), [7; 32], SystemTime::now())?;
    /// game.rename_team("An", "Red")?;
    /// assert_eq!(game.message("Cas")?.target, "Red");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If teams do not hunt together, the player is unknown, or the name is a bad one or another team's.
    pub fn rename_team(&mut self, member: &str, name: &str) -> Result<(), PlayError> {
        self.check_has_teams()?;
        let team = self.state.ring.team_of(self.find(member)?);
        let name = within(name, MAX_NAME)?.ok_or(PlayerError::EmptyName)?;
        check_name(&name)?;
        if let Some(other) = self.find_team(&name).filter(|&other| other != team) {
            return Err(
                PlayerError::TeamNameTaken { name: self.team_name(other).to_owned() }.into()
            );
        }
        let added = self.state.ring.members(team).count() * size::of_texts([&name]);
        if !self.has_room(|size| size::Size { own: size.own + added, ..size }) {
            return Err(PlayerError::TooMuchText.into());
        }
        self.set_team_name(team, &name);
        Ok(())
    }

    /// Takes a player's name out of the teams that are named after them. Their own team also loses their first
    /// or last name alone, since a pair is often called `An & Bert`.
    pub(super) fn strike_from_teams(&mut self, player: PlayerId) {
        let name = self.name(player).to_owned();
        // Outside the ring of teams, a team is only a text of each player's.
        for (entry, &fate) in self.saved.players.iter_mut().zip(self.state.fates.iter()) {
            if let Some(team) =
                entry.player.team.as_mut().filter(|_| !self.saved.together || fate == Fate::Absent)
            {
                *team = without_words(team, &name);
            }
        }
        if !self.has_teams() {
            return;
        }

        let own_team = self.state.ring.team_of(player);
        let mut parts = name.split(' ');
        let first_and_last = [parts.next(), parts.next_back()];

        for team in Vec::from_iter(self.all_teams()) {
            let mut struck = without_words(self.team_name(team), &name);
            for part in first_and_last.into_iter().flatten().filter(|_| team == own_team) {
                struck = without_words(&struck, part);
            }
            // A team of one that is named after its player follows that player's name.
            let is_players_own = self
                .state
                .ring
                .members(team)
                .all(|id| self.saved.players[id.index()].player.team.is_none());
            if struck != self.team_name(team) && !is_players_own {
                self.set_team_name(team, &self.free_team_name(&struck));
            }
        }
    }

    /// For a team that went by just the name of a player who has withdrawn.
    pub(super) fn unname_team(&mut self, name: &str) {
        if let Some(team) = self.find_team(name) {
            self.set_team_name(team, &self.free_team_name(""));
        }
    }

    /// This name, or else `Team 1`, `Team 2` and so on, which reads the same in each language.
    fn free_team_name(&self, wanted: &str) -> String {
        let mut name = tidy(wanted);
        let mut number = 0;
        while !has_visible_letter(&name) || self.find_team(&name).is_some() {
            number += 1;
            name = format!("Team {number}");
        }
        name
    }

    fn set_team_name(&mut self, team: PlayerId, name: &str) {
        for member in self.state.ring.members(team) {
            self.saved.players[member.index()].player.team = Some(name.to_owned());
        }
        self.regroup();
        self.tell_again_about(team);
    }
}

/// With `…` wherever these words stand whole, in any letter case: erasing An leaves "Anna" alone.
pub(super) fn without_words(text: &str, words: &str) -> String {
    let (length, key) = (words.chars().count(), fold(words));
    let mut result = String::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let end = rest.char_indices().nth(length).map_or(rest.len(), |(at, _)| at);
        let (candidate, after) = rest.split_at(end);
        let stands_whole =
            !result.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric);
        if stands_whole && !next.is_whitespace() && fold(candidate) == key {
            result.push('…');
            rest = after;
        } else {
            result.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    result
}
