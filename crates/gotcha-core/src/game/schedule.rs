//! What is to happen when: the start, the deadlines and the end. `catch_up.rs` carries it out.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::event::Seconds;
use super::saved::is_default;
use crate::limits::MAX_DEADLINES;
use crate::{Game, Penalty, PlayError};

/// A game's times, from [`Game::schedule`]. [`Game::set_period`] has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Schedule {
    /// The start that was set, whether it lies ahead or has been carried out.
    pub start: Option<SystemTime>,
    /// A start that has passed with fewer than two sign-ups, so that the game did not begin.
    pub lapsed_start: Option<SystemTime>,
    /// Those that have not been carried out, the first one first.
    pub deadlines: Vec<Deadline>,
    /// The end, until it is carried out.
    pub end: Option<SystemTime>,
    /// The times of the deadlines and the end that are [held](crate::Held), the first one first.
    pub held: Vec<SystemTime>,
}

/// A time at which the idle are dealt with, the ring is shuffled, or both in that order.
///
/// The idle are the living without a kill in the present period. The first period begins at the start
/// or the draw, and each deadline with [`Penalty::Out`] or [`Penalty::Wanted`] begins the next.
/// Those who joined or were revived in the period are spared.
///
/// ```
/// # use std::time::{Duration, SystemTime};
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// let friday = now + Duration::from_secs(4 * 86_400);
/// game.add_deadline(Deadline::at(friday).idle(Penalty::Wanted), now)?;
/// game.kill(&Claim::new().by("An"), now)?;
///
/// game.catch_up(friday);
/// assert_eq!(game.wanted(), ["Cas"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[must_use]
pub struct Deadline {
    /// When, to the second.
    pub time: SystemTime,
    /// What becomes of the idle.
    pub idle: Option<Penalty>,
    /// Whether a new ring is drawn.
    pub shuffle: bool,
}

/// The schedule as it is kept. What has fallen due is gone from it, so it happens once.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Plan {
    pub(super) start: Option<Start>,
    /// In order of time, and no two at one time.
    pub(super) deadlines: Vec<Planned>,
    pub(super) end: Option<Seconds>,
    /// While something is held: the time of the last thing that is. See `hold.rs`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) held_until: Option<Seconds>,
    /// When a server last failed to store a player's report.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) lost_report: Option<Seconds>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Start {
    Planned(Seconds),
    Done(Seconds),
    Lapsed(Seconds),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Planned {
    pub(super) time: Seconds,
    pub(super) idle: Option<Penalty>,
    pub(super) shuffle: bool,
}

impl Deadline {
    /// A deadline that does nothing yet.
    pub fn at(time: SystemTime) -> Self {
        Self { time, idle: None, shuffle: false }
    }

    /// Sets what becomes of the idle.
    pub fn idle(self, penalty: impl Into<Option<Penalty>>) -> Self {
        Self { idle: penalty.into(), ..self }
    }

    /// Lets it draw a new ring.
    pub fn shuffle(self, shuffle: bool) -> Self {
        Self { shuffle, ..self }
    }
}

/// # The schedule
impl Game {
    /// The most deadlines that can wait.
    pub const MAX_DEADLINES: usize = MAX_DEADLINES;

    /// The start, the deadlines and the end.
    pub fn schedule(&self) -> Schedule {
        let plan = &self.saved.plan;
        Schedule {
            start: plan.start_time().map(Into::into),
            lapsed_start: match plan.start {
                Some(Start::Lapsed(time)) => Some(time.into()),
                _ => None,
            },
            deadlines: plan.deadlines.iter().map(Planned::deadline).collect(),
            end: plan.end.map(Into::into),
            held: plan.held().map(Into::into).collect(),
        }
    }

    /// The first deadline that lies ahead, unless the game will be over by then.
    pub fn next_deadline(&self) -> Option<Deadline> {
        self.deadlines_ahead().next().map(Planned::deadline)
    }

    /// Sets the start and the end, or with `None` clears one. To keep one, pass the
    /// [`schedule`](Self::schedule)'s own.
    ///
    /// At the start, a game that takes sign-ups is drawn. Until then no player can report a kill,
    /// and no letter with a target is due. At the end, the game is [ended](Self::end).
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// # let day = Duration::from_secs(86_400);
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.set_period(Some(now + day), Some(now + 30 * day), now)?;
    /// assert_eq!(game.phase(), Phase::Waiting);
    ///
    /// let a_week_longer = game.schedule().end.map(|end| end + 7 * day);
    /// game.set_period(game.schedule().start, a_week_longer, now)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a new time does not lie ahead, the end is not after the start, the start is moved after
    /// it has passed, or a new time is set in a game that was ended.
    pub fn set_period(
        &mut self,
        start: Option<SystemTime>,
        end: Option<SystemTime>,
        now: SystemTime,
    ) -> Result<(), PlayError> {
        let Schedule { start: old_start, end: old_end, .. } = self.schedule();
        self.carry_out_due(now);
        if (start, end) == (old_start, old_end) {
            return Ok(());
        }

        let [start, end] = [start, end].map(|time| time.map(Seconds::from));
        let plan = &self.saved.plan;
        let is_start_new = start != plan.start_time();

        if is_start_new && matches!(plan.start, Some(Start::Done(_))) {
            return Err(PlayError::Started);
        }
        let new_times = [start.filter(|_| is_start_new), end.filter(|_| end != plan.end)];
        for time in new_times.into_iter().flatten() {
            self.check_ahead(time, now)?;
        }
        if start.zip(end).is_some_and(|(start, end)| end <= start) {
            return Err(PlayError::EndBeforeStart);
        }

        if is_start_new {
            self.saved.plan.start = start.map(Start::Planned);
        }
        self.saved.plan.end = end;
        self.carry_out_due(now);
        Ok(())
    }

    /// Adds a [`Deadline`], also before the draw. It replaces one at the same time.
    ///
    /// # Errors
    /// If it does nothing or does not lie ahead, too many wait, or the game was ended.
    pub fn add_deadline(&mut self, deadline: Deadline, now: SystemTime) -> Result<(), PlayError> {
        self.carry_out_due(now);
        let Deadline { time, idle, shuffle } = deadline;
        let new = Planned { time: time.into(), idle, shuffle };
        if idle.is_none() && !shuffle {
            return Err(PlayError::EmptyDeadline);
        }
        self.check_ahead(new.time, now)?;

        let all = self.saved.plan.deadlines.iter().copied().chain([new]);
        let by_time: BTreeMap<Seconds, Planned> = all.map(|it| (it.time, it)).collect();
        if by_time.len() > MAX_DEADLINES {
            return Err(PlayError::TooManyDeadlines);
        }
        self.saved.plan.deadlines = by_time.into_values().collect();
        Ok(())
    }

    /// Removes the deadline at this time.
    ///
    /// # Errors
    /// If none waits then.
    pub fn cancel_deadline(&mut self, time: SystemTime, now: SystemTime) -> Result<(), PlayError> {
        self.carry_out_due(now);
        let deadlines = &mut self.saved.plan.deadlines;
        let place = deadlines.iter().position(|deadline| deadline.time == time.into());
        deadlines.remove(place.ok_or(PlayError::UnknownDeadline)?);
        self.carry_out_due(now);
        Ok(())
    }

    /// The deadlines that will act on the game, if its schedule stays as it is. None is held.
    pub(super) fn deadlines_ahead(&self) -> impl Iterator<Item = &Planned> {
        let plan = &self.saved.plan;
        let deadlines = if self.is_over() { &[] } else { &plan.deadlines[..] };
        let ahead = deadlines.iter().filter(|deadline| Some(deadline.time) > plan.held_until);
        ahead.take_while(|deadline| plan.end.is_none_or(|end| deadline.time <= end))
    }

    fn check_ahead(&self, time: Seconds, now: SystemTime) -> Result<(), PlayError> {
        if self.state.ended.is_some() {
            return Err(PlayError::Over);
        }
        if time <= now.into() {
            return Err(PlayError::NotAhead { time: time.into() });
        }
        Ok(())
    }
}

impl Planned {
    pub(super) fn deadline(&self) -> Deadline {
        Deadline { time: self.time.into(), idle: self.idle, shuffle: self.shuffle }
    }
}

impl Plan {
    /// Unless it has lapsed.
    pub(super) fn start_time(&self) -> Option<Seconds> {
        match self.start? {
            Start::Planned(time) | Start::Done(time) => Some(time),
            Start::Lapsed(_) => None,
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.deadlines.len() <= MAX_DEADLINES
            && self.deadlines.is_sorted_by(|earlier, later| earlier.time < later.time)
    }
}
