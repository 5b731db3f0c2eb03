//! One player's part of the log.

use super::apply::{CodeStatus, Fate};
use crate::{Event, Game, PlayError};

/// The standing events of one player, from [`Game::history`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct History {
    /// Their join, if they were not in the draw.
    pub joined: Option<Event>,
    /// Their kills, in the order of recording.
    pub kills: Vec<Event>,
    /// The kill or leave by which they are out.
    pub out: Option<Event>,
    /// Whether they are out by a kill with their code, so that undoing it deals them another.
    pub is_out_by_code: bool,
    /// Whether they have had another code, so that a card or a mail may show one that is dead.
    pub has_new_code: bool,
}

impl Game {
    /// What a player has done, and what has happened to them. Its cost does not grow with the game.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], now)?;
    /// game.kill(&Claim::new().by("An"), now)?;
    /// assert_eq!(game.history("An")?.kills.first(), game.history("Bert")?.out.as_ref());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the player is unknown.
    pub fn history(&self, name: &str) -> Result<History, PlayError> {
        let id = self.find(name)?;
        let index = id.index();
        let out = match self.state.fates[index] {
            Fate::Out { event } => Some(self.logged(event)),
            Fate::Alive | Fate::Absent => None,
        };
        let late = index.checked_sub(self.saved.drawn.len());
        let was_renewed = !self.saved.players[index].replaced_codes.is_empty();
        Ok(History {
            joined: late.map(|late| self.logged(self.state.joins[late])),
            kills: self.state.kills[index].iter().map(|&event| self.logged(event)).collect(),
            out,
            is_out_by_code: self.state.codes[&self.saved.players[index].code].status
                != CodeStatus::Valid,
            has_new_code: was_renewed || self.state.recoded.contains(&id),
        })
    }
}
