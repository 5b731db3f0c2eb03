//! Points that the organiser awards.

use std::time::SystemTime;

use super::event::Outcome;
use crate::limits::{MAX_AWARD, MAX_TEXT};
use crate::player::within;
use crate::{Event, Game, PlayError};

/// # Awards
impl Game {
    /// The most points that one [`award`](Self::award) gives or takes.
    pub const MAX_AWARD: i64 = MAX_AWARD;

    /// Gives a player points, or with a negative number takes some, whether they are alive or out.
    /// A player's points are their kills plus their awards. The reason may be empty.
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
