//! Where a game is in its life, and the pause that the organiser can put in it.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::event::Outcome;
use super::schedule::Start;
use crate::{Event, Game, PlayError};

/// Where a game is in its life. Players can report kills only while it is running.
///
/// ```
/// # use std::time::{Duration, SystemTime};
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let mut game = Game::open(&GameOptions::new(), [7; 32], now)?;
/// game.sign_up("An", now)?;
/// game.sign_up("Bert", now)?;
/// assert_eq!(game.phase(), Phase::SignUp);
///
/// game.draw(Order::Random, now)?;
/// assert_eq!(game.phase(), Phase::Running);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    /// It takes sign-ups, and has no ring yet.
    SignUp,
    /// It has a ring, and its start lies ahead.
    Waiting,
    /// The hunt is on.
    Running,
    /// The organiser has paused it, or something is [held](crate::Held).
    Paused,
    /// One player is left, or it was ended.
    Over,
}

/// # Phases and pauses
impl Game {
    /// Where the game was when it last [caught up](Self::catch_up).
    pub fn phase(&self) -> Phase {
        match self.saved.plan.start {
            _ if !self.is_drawn() => Phase::SignUp,
            _ if self.is_over() => Phase::Over,
            Some(Start::Planned(_)) => Phase::Waiting,
            _ if self.is_paused() => Phase::Paused,
            _ => Phase::Running,
        }
    }

    /// Whether it is paused, or will be as soon as it starts or is reopened.
    pub fn is_paused(&self) -> bool {
        self.state.is_paused || self.is_held()
    }

    /// Stops players from [reporting](Self::report_kill) kills. The organiser can still record
    /// them. The [schedule](Self::schedule) goes on, but a deadline makes nobody idle.
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// let code = game.message("Bert")?.code;
    /// game.pause(now)?;
    /// assert_eq!(game.report_kill("An", code, now), Err(PlayError::Paused));
    ///
    /// game.resume(now)?;
    /// assert!(game.report_kill("An", code, now).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not drawn, over or paused.
    pub fn pause(&mut self, now: SystemTime) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_open()?;
        if self.is_paused() {
            return Err(PlayError::Paused);
        }
        Ok(self.record_and_log(Outcome::Pause, now))
    }

    /// Ends a [`pause`](Self::pause).
    ///
    /// # Errors
    /// If the game is not drawn, over or not paused, or if something is [held](crate::Held).
    pub fn resume(&mut self, now: SystemTime) -> Result<Event, PlayError> {
        self.carry_out_due(now);
        self.check_not_held()?;
        self.check_open()?;
        if !self.state.is_paused {
            return Err(PlayError::NotPaused);
        }
        Ok(self.record_and_log(Outcome::Resume, now))
    }

    pub(super) fn is_drawn(&self) -> bool {
        !self.saved.drawn.is_empty()
    }

    pub(super) fn check_drawn(&self) -> Result<(), PlayError> {
        if self.is_drawn() { Ok(()) } else { Err(PlayError::NotDrawn) }
    }

    /// Refuses a game without a ring to play in.
    pub(super) fn check_open(&self) -> Result<(), PlayError> {
        self.check_drawn()?;
        if self.is_over() { Err(PlayError::Over) } else { Ok(()) }
    }

    /// As [`check_open`](Self::check_open), but a game with one player left can still go on.
    pub(super) fn check_not_ended(&self) -> Result<(), PlayError> {
        self.check_drawn()?;
        if self.state.ended.is_some() { Err(PlayError::Over) } else { Ok(()) }
    }

    pub(super) fn check_running(&self) -> Result<(), PlayError> {
        match self.phase() {
            Phase::Waiting => Err(PlayError::NotStarted),
            Phase::Paused => Err(PlayError::Paused),
            Phase::SignUp | Phase::Running | Phase::Over => self.check_open(),
        }
    }
}
