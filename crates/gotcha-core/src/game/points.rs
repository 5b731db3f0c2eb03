//! Points, and who wins.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::event::Outcome;
use crate::limits::{MAX_AWARD, MAX_TEXT};
use crate::player::within;
use crate::{Event, Game, PlayError};

/// Who wins a game that is over. A tie has no winner.
///
/// ```
/// # use std::time::{Duration, SystemTime};
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// game.set_winner_rule(WinnerRule::Points);
/// game.award("Bert", 5, "the best disguise", now)?;
/// game.kill(&Claim::new().victim("Bert"), now)?;
/// game.end(now)?;
/// assert_eq!(game.winner(), Some("Bert"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WinnerRule {
    /// The living player with the most kills.
    #[default]
    Alive,
    /// The player with the most points, living or killed. Those who left do not count.
    Points,
}

impl Game {
    /// The most points that one [`award`](Self::award) gives or takes.
    pub const MAX_AWARD: i64 = MAX_AWARD;

    /// Gives a player points, or with a negative number takes some, whether they are alive or out.
    /// A player's points are their kills plus their awards. The reason may be empty.
    ///
    /// [`WinnerRule`] has an example.
    ///
    /// # Errors
    /// If the game is not drawn or was ended, the player is unknown, the points are 0 or past
    /// [`MAX_AWARD`](Self::MAX_AWARD), or the reason is too long.
    pub fn award(
        &mut self,
        name: &str,
        points: i64,
        reason: &str,
        now: SystemTime,
    ) -> Result<Event, PlayError> {
        self.check_not_ended()?;
        let player = self.find(name)?;
        if !is_award(points) {
            return Err(PlayError::InvalidAward);
        }
        let reason = within(reason, MAX_TEXT)?;
        Ok(self.record_and_log(Outcome::Award { player, points, reason }, now))
    }

    /// Who wins.
    pub fn winner_rule(&self) -> WinnerRule {
        self.saved.winner
    }

    /// Sets who wins, also in a game that is over.
    pub fn set_winner_rule(&mut self, rule: WinnerRule) {
        self.saved.winner = rule;
        self.state.find_winner(&self.saved);
    }
}

pub(super) fn is_award(points: i64) -> bool {
    points != 0 && (-MAX_AWARD..=MAX_AWARD).contains(&points)
}
