//! Points: for kills and deaths, and those that the organiser awards.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::event::Outcome;
use crate::limits::{MAX_AWARD, MAX_TEXT};
use crate::player::within;
use crate::{Event, Game, PlayError};

/// What a kill and a death are worth, past ones included. By default a kill is 1 point and a death 0.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// game.kill(&Claim::new().by("An"), now)?;
/// game.set_scoring(Scoring { kill: 3, death: -1 })?;
/// assert_eq!((game.history("An")?.points, game.history("Bert")?.points), (3, -1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// Added to the killer's points.
    pub kill: i64,
    /// Added each time that a player is killed, so a penalty is negative.
    pub death: i64,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { kill: 1, death: 0 }
    }
}

impl Scoring {
    pub(super) fn is_in_range(self) -> bool {
        [self.kill, self.death].into_iter().all(|points| points == 0 || is_award(points))
    }
}

/// # Points
impl Game {
    /// What a kill and a death are worth.
    pub fn scoring(&self) -> Scoring {
        self.saved.scoring
    }

    /// Sets the [`Scoring`] for the whole game, also one that is over.
    ///
    /// # Errors
    /// If a number is past [`MAX_AWARD`](Self::MAX_AWARD).
    pub fn set_scoring(&mut self, scoring: Scoring) -> Result<(), PlayError> {
        if !scoring.is_in_range() {
            return Err(PlayError::InvalidScoring);
        }
        self.saved.scoring = scoring;
        self.state.find_ending(&self.saved);
        Ok(())
    }

    /// The most points that one [`award`](Self::award) gives or takes.
    pub const MAX_AWARD: i64 = MAX_AWARD;

    /// Gives a player points, or with a negative number takes some, whether they are alive or out.
    /// The reason may be empty.
    ///
    /// [`WinnerRule`](crate::WinnerRule) has an example.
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
        self.carry_out_due(now);
        self.check_not_ended()?;
        let player = self.find(name)?;
        if !is_award(points) {
            return Err(PlayError::InvalidAward);
        }
        let reason = within(reason, MAX_TEXT)?;
        Ok(self.record_and_log(Outcome::Award { player, points, reason }, now))
    }
}

pub(super) fn is_award(points: i64) -> bool {
    points != 0 && (-MAX_AWARD..=MAX_AWARD).contains(&points)
}
