//! Holding a deadline or the end, so that players are not punished for an outage of the site.
//!
//! What is held stays in the plan. `Plan::held_until` marks how far the clock has got meanwhile:
//! each deadline with a penalty up to that time is held, and so is the end.

use std::time::SystemTime;

use super::event::{Outcome, Seconds};
use super::schedule::Plan;
use crate::{Due, Game, PlayError};

/// What is found later than this many seconds is held.
pub(super) const MAX_DELAY: u64 = 10 * 60;
/// What falls due within this many seconds after a lost report is held.
const AFTER_A_LOST_REPORT: u64 = 60 * 60;

/// What the organiser does with the deadlines and the end that are held.
///
/// In a game with a [`url`](Game::url), or one that [was served](Game::mark_served), a deadline with a
/// penalty or the end is held if it is found over ten minutes late. The site was probably down, so
/// players could not report. The game is then paused, and no result goes out. The organiser can
/// record the kills that were missed, and then calls [`Game::resume_held`].
///
/// ```
/// # use std::time::{Duration, SystemTime};
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// let hour = Duration::from_secs(3600);
/// game.set_url("https://gotcha.example.org")?;
/// game.add_deadline(Deadline::at(now + hour).idle(Penalty::Wanted), now)?;
///
/// let much_later = now + 9 * hour;
/// game.kill(&Claim::new().by("An").at(now), much_later)?;
/// assert_eq!((game.phase(), game.schedule().held.len()), (Phase::Paused, 1));
///
/// game.resume_held(Held::Run, much_later)?;
/// assert_eq!(game.wanted(), ["Cas"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Held {
    /// Carries all of it out, at its scheduled times.
    Run,
    /// Drops all of it. The shuffles that waited behind it then happen.
    Drop,
}

/// # Outages
impl Game {
    /// Runs or drops what is [`Held`], lets the game go on, and gives what was carried out.
    ///
    /// # Errors
    /// If nothing is held.
    pub fn resume_held(&mut self, choice: Held, now: SystemTime) -> Result<Vec<Due>, PlayError> {
        self.carry_out_due(now);
        let plan = &mut self.saved.plan;
        let until = plan.held_until.take().ok_or(PlayError::NothingHeld)?;
        plan.lost_report = None;
        if choice == Held::Drop {
            plan.deadlines.retain(|deadline| deadline.idle.is_none() || deadline.time > until);
            plan.end = plan.end.filter(|&end| end > until);
        }

        let mut done = Vec::new();
        while let Some((time, step)) =
            self.next_step().filter(|&(time, _)| time <= until.max(now.into()))
        {
            done.push(self.carry_out(time, step));
        }
        if self.state.is_paused && !self.is_over() {
            done.push(Due::Recorded(self.record_and_log(Outcome::Resume, now)));
        }
        Ok(done)
    }

    /// Whether a deadline or the end is [`Held`].
    pub fn is_held(&self) -> bool {
        self.saved.plan.held_until.is_some()
    }

    /// Notes that players report to a program that can be down, so that what is found late is
    /// [`Held`]. A game with a [`url`](Self::url) needs no such note.
    pub fn mark_served(&mut self) {
        self.saved.is_served = true;
    }

    /// Whether [`mark_served`](Self::mark_served) was called.
    pub fn is_served(&self) -> bool {
        self.saved.is_served
    }

    /// Notes that a player's report at this time could not be stored, as on a full disk. A deadline
    /// with a penalty or the end within an hour after it is [`Held`].
    pub fn mark_report_lost(&mut self, time: SystemTime) {
        self.saved.plan.lost_report = self.saved.plan.lost_report.max(Some(time.into()));
    }

    /// Whether players may have been unable to report before this time, which is found `now`.
    pub(super) fn suspects_an_outage(&self, time: Seconds, now: Seconds) -> bool {
        let has_site = self.saved.is_served || self.url().is_some();
        let is_late = has_site && now.since(time) > MAX_DELAY;
        let lost_report = self.saved.plan.lost_report;
        is_late || lost_report.is_some_and(|lost| time.since(lost) <= AFTER_A_LOST_REPORT)
    }

    pub(super) fn check_not_held(&self) -> Result<(), PlayError> {
        if self.is_held() { Err(PlayError::Held) } else { Ok(()) }
    }
}

impl Plan {
    /// The times of all that can be held, in order.
    pub(super) fn holdable(&self) -> impl DoubleEndedIterator<Item = Seconds> + use<> {
        let penalties = self.deadlines.iter().filter(|deadline| deadline.idle.is_some());
        let mut times: Vec<Seconds> =
            penalties.map(|deadline| deadline.time).chain(self.end).collect();
        times.sort_unstable();
        times.dedup();
        times.into_iter()
    }

    pub(super) fn held(&self) -> impl DoubleEndedIterator<Item = Seconds> {
        self.holdable().filter(|&time| Some(time) <= self.held_until)
    }

    pub(super) fn held_end(&self) -> Option<Seconds> {
        self.end.filter(|&end| Some(end) <= self.held_until)
    }
}
