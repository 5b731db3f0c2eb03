//! A player's own report of a kill, with the victim's code as proof.

use std::time::SystemTime;

use super::apply::Fate;
use crate::{Claim, Code, Event, Game, PlayError};

/// # Kills that players report
impl Game {
    /// Records the kill that a player reports, and gives its event. Reporting it once more, as a
    /// second tap on a button does, is no mistake and gives the same event.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Game, GameOptions};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// let code = game.message("Bert")?.code;
    /// assert!(game.report_kill("Cas", code, now).is_err());
    /// assert_eq!(game.report_kill("An", code, now)?, game.report_kill("An", code, now)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not running, or the code is not that of the killer's target or of a wanted
    /// player. No error says whose code it is.
    pub fn report_kill(
        &mut self,
        killer: &str,
        code: Code,
        now: SystemTime,
    ) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_report(killer, code, now)?;
        let event = match self.kill_with(killer, code) {
            Some(earlier) => earlier,
            None => self.kill(&Claim::from_code(code).by(killer), now)?.event,
        };
        Ok(self.logged(event))
    }

    /// Whether [`report_kill`](Self::report_kill) would take this report, without making the kill.
    ///
    /// # Errors
    /// As [`report_kill`](Self::report_kill).
    pub fn check_report(&self, killer: &str, code: Code, now: SystemTime) -> Result<(), PlayError> {
        if self.is_behind(now) {
            return self.clone().report_kill(killer, code, now).map(drop);
        }
        if self.kill_with(killer, code).is_some() {
            return Ok(());
        }
        self.check_running()?;
        // An empty name would name no killer, and credit whoever hunts the code's owner.
        self.find(killer)?;
        self.checked(&Claim::from_code(code).by(killer), now).map(drop)
    }

    /// The kill of this player's by which the owner of this code is out.
    fn kill_with(&self, killer: &str, code: Code) -> Option<usize> {
        let victim = self.state.codes.get(code)?.player;
        let Fate::Out { event } = self.state.fates[victim.index()] else { return None };
        let killer = self.state.directory.find(killer)?;
        self.state.kills[killer.index()].contains(&event).then_some(event)
    }
}
