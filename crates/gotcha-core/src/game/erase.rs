//! Erasing a player's personal data.

use std::time::SystemTime;

use spellen_text::name_key;

use super::apply::{Fate, State};
use super::event::Outcome;
use super::team_names::without_words;
use crate::{Game, Language, PlayError, Player, PlayerId};

/// # Erasing a player
impl Game {
    /// Removes a player's name, id, address, team and answers for good, in any phase. Their link stops
    /// working, and their name is taken out of the announcement, the reasons for awards and the names of teams.
    /// Where teams hunt together, their score stays their team's.
    ///
    /// A living player leaves the game. Their kills and their death still count, under the label that
    /// this gives. Before the draw nothing is left of them, and there is no label.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.kill(&Claim::new().by("An"), now)?;
    ///
    /// assert_eq!(game.erase("Bert", now)?.as_deref(), Some("Erased player 1"));
    /// assert!(!serde_json::to_string(&game)?.contains("Bert"));
    /// assert_eq!(game.history("An")?.kills.len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the player is unknown, or the name is the label of one who was erased.
    #[expect(clippy::missing_panics_doc, reason = "the labels are known to be free")]
    pub fn erase(&mut self, name: &str, now: SystemTime) -> Result<Option<String>, PlayError> {
        self.carry_out_due(now);
        let entries = self.entries_of(name)?;
        let name = self.name(entries[0]).to_owned();
        self.strike_out(&name);
        self.strike_from_teams(entries[0]);

        if !self.is_drawn() {
            let ticket = self.saved.players[entries[0].index()].ticket;
            self.saved.sign_up.rows.retain(|_, matched| Some(*matched) != ticket);
            return self.withdraw([name], now).map(|()| None);
        }

        for &id in &entries {
            self.blank(id, now);
        }
        self.state = State::replay(&self.saved).expect("only texts have changed");
        self.dismiss_the_erased(now);
        if self.has_teams() {
            self.tell_again_about(entries[0]);
        }
        Ok(Some(self.name(entries[0]).to_owned()))
    }

    /// Takes out those who were erased and are alive. That is also needed after an undo.
    pub(super) fn dismiss_the_erased(&mut self, now: SystemTime) {
        for player in self.ids() {
            let is_alive = self.state.fates[player.index()] == Fate::Alive;
            if is_alive && self.is_erased(player) && !self.is_over() {
                self.record(Outcome::Leave { player }, now);
            }
        }
    }

    pub(super) fn is_erased(&self, id: PlayerId) -> bool {
        self.saved.players[id.index()].is_erased
    }

    pub(super) fn not_erased(&self, id: PlayerId) -> Result<PlayerId, PlayError> {
        if self.is_erased(id) {
            Err(PlayError::Erased { name: self.name(id).to_owned() })
        } else {
            Ok(id)
        }
    }

    /// The player with this name, and then each join under it that was taken back. At least one.
    fn entries_of(&self, name: &str) -> Result<Vec<PlayerId>, PlayError> {
        let key = name_key(name);
        let is_absent = |id: &PlayerId| self.state.fates[id.index()] == Fate::Absent;
        let absent = self.ids().filter(is_absent).filter(|&id| name_key(self.name(id)) == key);

        let entries: Vec<PlayerId> =
            self.state.directory.find(name).into_iter().chain(absent).collect();
        self.not_erased(entries.first().map_or_else(|| self.find(name), |&first| Ok(first))?)?;
        Ok(entries)
    }

    fn blank(&mut self, id: PlayerId, now: SystemTime) {
        let label = self.free_label();
        let (chance, holder) = (self.chance(&label, now), self.holder(id));
        let is_in_a_team = self.has_teams() && self.state.fates[id.index()] != Fate::Absent;
        let entry = &mut self.saved.players[id.index()];
        let team = entry.player.team.take().filter(|_| is_in_a_team);
        entry.player = Player { team, ..Player::new(label) };
        entry.is_erased = true;
        entry.token_edition = chance.next_edition(holder, entry.token_edition);
        (entry.told, entry.mailed) = (None, None);

        for record in self.saved.events.iter_mut() {
            if let Outcome::Award { player, reason, .. } = &mut record.outcome {
                reason.take_if(|_| *player == id);
            }
        }
    }

    fn free_label(&self) -> String {
        let words = match self.language() {
            Language::English => "Erased player",
            Language::Dutch => "Gewiste speler",
            Language::German => "Gelöschte Person",
        };
        let mut number = self.ids().filter(|&id| self.is_erased(id)).count();
        loop {
            number += 1;
            let label = format!("{words} {number}");
            if self.state.directory.alike(&label).next().is_none()
                && self.find_team(&label).is_none()
            {
                return label;
            }
        }
    }

    /// Takes a name out of the texts that the organiser wrote during the game.
    fn strike_out(&mut self, name: &str) {
        let reasons = self.saved.events.iter_mut().filter_map(|record| match &mut record.outcome {
            Outcome::Award { reason, .. } => reason.as_mut(),
            _ => None,
        });
        for text in reasons.chain(&mut self.saved.announcement) {
            *text = without_words(text, name);
        }
    }
}
