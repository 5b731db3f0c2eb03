//! The players who do not play. A team is idle or safe as a whole.

use std::time::SystemTime;

use super::event::Seconds;
use crate::{Event, Game, Penalty, PlayError, PlayerId};

/// # Players who do not play
impl Game {
    /// The living without a standing kill at or after this time, in alphabetical order.
    pub fn idle(&self, since: SystemTime) -> Vec<&str> {
        self.idle_players(since).map(|id| self.name(id)).collect()
    }

    /// Those of the [`idle`](Self::idle) who joined or were revived at or after this time.
    pub fn late(&self, since: SystemTime) -> Vec<&str> {
        let late = self.idle_players(since).filter(|&id| self.has_entered_since(id, since));
        late.map(|id| self.name(id)).collect()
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
        self.carry_out_due(now);
        let leavers = self.idle_players(since).filter(|&id| !self.has_entered_since(id, since));
        let names: Vec<String> = leavers.map(|id| self.name(id).to_owned()).collect();
        self.leave(names, now)
    }

    /// When the present period began.
    pub(super) fn idle_since(&self) -> Seconds {
        let later = self.saved.plan.start_time().max(self.state.period_start);
        later.unwrap_or(self.saved.started)
    }

    /// Whether they have made a kill in the present period, or have entered the ring in it.
    pub(super) fn is_safe(&self, id: PlayerId) -> bool {
        let since = self.idle_since().into();
        self.has_killed_since(id, since) || self.has_entered_since(id, since)
    }

    /// Whether a deadline with this penalty, at this time, hits a living player.
    ///
    /// If the deadline was held, kills from after its time are known too. Those do not keep a player
    /// in the game, but they would have ended their being wanted.
    pub(super) fn is_hit(&self, id: PlayerId, penalty: Penalty, time: Seconds) -> bool {
        let since = self.idle_since();
        match penalty {
            Penalty::OutIfWanted => self.is_outlaw(id),
            Penalty::Wanted => !self.is_safe(id),
            Penalty::Out => {
                let has_killed =
                    self.kill_times(id).any(|kill| (since..time).contains(&kill.into()));
                !has_killed && !self.has_entered_since(id, since.into())
            }
        }
    }

    fn idle_players(&self, since: SystemTime) -> impl Iterator<Item = PlayerId> {
        self.living_by_name().into_iter().filter(move |&id| !self.has_killed_since(id, since))
    }

    fn has_killed_since(&self, id: PlayerId, since: SystemTime) -> bool {
        self.kill_times(id).any(|kill| since <= kill)
    }

    /// Of everyone in this player's team, living or out.
    fn kill_times(&self, id: PlayerId) -> impl Iterator<Item = SystemTime> {
        let kills =
            self.state.ring.members(id).flat_map(|member| &self.state.kills[member.index()]);
        kills.map(|&kill| self.time_of_event(kill))
    }

    /// Whether this player's team came into the ring at or after this time.
    fn has_entered_since(&self, id: PlayerId, since: SystemTime) -> bool {
        let entry = self.state.entries.get(&self.state.ring.team_of(id));
        entry.is_some_and(|&event| since <= self.time_of_event(event))
    }
}
