//! The players who do not play.

use std::time::SystemTime;

use foldhash::HashSet;

use super::event::Outcome;
use crate::{Event, Game, PlayError, PlayerId};

impl Game {
    /// The living without a standing kill at or after this time, in alphabetical order.
    pub fn idle(&self, since: SystemTime) -> Vec<&str> {
        self.idle_players(since).map(|id| self.name(id)).collect()
    }

    /// Those of the [`idle`](Self::idle) who joined at or after this time, and so had less of it.
    pub fn late(&self, since: SystemTime) -> Vec<&str> {
        let late = self.joined_since(since);
        self.idle_players(since).filter(|id| late.contains(id)).map(|id| self.name(id)).collect()
    }

    /// Lets the [`idle`](Self::idle) who are not [`late`](Self::late) [`leave`](Self::leave).
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::{Claim, Game, GameOptions};
    /// # let monday = SystemTime::UNIX_EPOCH;
    /// # let friday = monday + Duration::from_secs(4 * 86_400);
    /// let players = ["An", "Bert", "Cas"];
    /// let mut game = Game::new(players, &GameOptions::new().in_order(true), [7; 32], monday)?;
    /// game.kill(&Claim::new().by("An"), friday)?;
    /// game.join("Dina", None, friday)?;
    /// assert_eq!(game.idle(monday), ["Cas", "Dina"]);
    ///
    /// game.leave_idle(monday, friday)?;
    /// assert!(game.ring().eq(["An", "Dina"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, or nobody would be left.
    pub fn leave_idle(
        &mut self,
        since: SystemTime,
        now: SystemTime,
    ) -> Result<Vec<Event>, PlayError> {
        let late = self.joined_since(since);
        let leavers = self.idle_players(since).filter(|id| !late.contains(id));
        let names: Vec<String> = leavers.map(|id| self.name(id).to_owned()).collect();
        self.leave(names, now)
    }

    fn idle_players(&self, since: SystemTime) -> impl Iterator<Item = PlayerId> {
        let is_recent = move |event: &usize| since <= self.saved.events[event - 1].time.into();
        let is_idle = move |id: &PlayerId| !self.state.kills[id.index()].iter().any(is_recent);
        self.living_by_name().into_iter().filter(is_idle)
    }

    fn joined_since(&self, since: SystemTime) -> HashSet<PlayerId> {
        let recent = self.standing_records().filter(|record| since <= record.time.into());
        recent
            .filter_map(|record| match record.outcome {
                Outcome::Join { player, .. } => Some(player),
                _ => None,
            })
            .collect()
    }
}
