//! Carrying out what has fallen due.
//!
//! Each step bears its scheduled time, and takes its chance from the game's secret alone. So the
//! game is the same whether it catches up on time, a week late, or in two programs at once. The one
//! exception is what `hold.rs` holds back.

use std::time::SystemTime;

use super::event::{Outcome, Seconds};
use super::hold::MAX_DELAY;
use super::schedule::{Planned, Start};
use crate::{Event, Game, Order, Penalty, Phase, PlayerId};

/// One step of [`Game::catch_up`], which has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Due {
    /// The game has started, after a draw if it needed one. That is no event, and cannot be undone.
    Started,
    /// A deadline or the end.
    Recorded(Event),
    /// What was planned for this time had no game to act on: it was not drawn, or over.
    Lapsed(SystemTime),
    /// What was planned for this time is [held](crate::Held) for the organiser.
    Held(SystemTime),
    /// What was held for this time lies ahead again, since the clock was wrong and has been set back.
    Released(SystemTime),
}

/// In the order in which they go at one time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Start,
    Deadline,
    End,
}

/// # The clock
impl Game {
    /// Carries out all that the [`schedule`](Self::schedule) has up to `now`, in order of time.
    ///
    /// Every call that takes the time does this first, so you need it only for a timer, before you
    /// read a game, or to learn what fell due. It gives all that this value has carried out since
    /// the last `catch_up`, also during other calls.
    ///
    /// Each thing happens once: an event that is undone does not fall due again.
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// # let day = Duration::from_secs(86_400);
    /// let mut game = Game::open(&GameOptions::new(), [7; 32], now)?;
    /// game.set_period(Some(now + day), Some(now + 8 * day), now)?;
    /// game.sign_up("An", now)?;
    /// game.sign_up("Bert", now)?;
    ///
    /// assert_eq!(game.catch_up(now), []);
    /// assert_eq!(game.catch_up(now + 2 * day), [Due::Started]);
    /// game.catch_up(now + 100 * day);
    /// assert_eq!(game.phase(), Phase::Over);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn catch_up(&mut self, now: SystemTime) -> Vec<Due> {
        self.carry_out_due(now);
        std::mem::take(&mut self.fell_due)
    }

    /// When [`catch_up`](Self::catch_up) next has something to do. Set your timer for this.
    pub fn next_due(&self) -> Option<SystemTime> {
        let next = if self.is_held() {
            self.next_to_hold()
        } else {
            self.next_step().map(|(time, _)| time)
        };
        next.map(Into::into)
    }

    /// Whether [`catch_up`](Self::catch_up) would change the game.
    pub fn is_behind(&self, now: SystemTime) -> bool {
        let is_held_too_early =
            self.saved.plan.held_until.is_some_and(|time| is_far_ahead(time, now));
        is_held_too_early || self.next_due().is_some_and(|due| due <= now)
    }

    pub(super) fn carry_out_due(&mut self, now: SystemTime) {
        if self.is_held() {
            self.review_hold(now);
        }
        while let Some(time) = self.next_due().filter(|&time| time <= now).map(Seconds::from) {
            let step = self.next_step().map(|(_, step)| step).filter(|_| !self.is_held());
            let due = match step {
                Some(step)
                    if !(self.can_hurt(step) && self.suspects_an_outage(time, now.into())) =>
                {
                    self.carry_out(time, step)
                }
                _ => {
                    self.saved.plan.held_until = Some(time);
                    Due::Held(time.into())
                }
            };
            self.fell_due.push(due);
        }
    }

    pub(super) fn carry_out(&mut self, time: Seconds, step: Step) -> Due {
        let due = match step {
            Step::Start => self.start_at(time),
            Step::Deadline => {
                let deadline = self.saved.plan.deadlines.remove(0);
                self.pass_deadline(deadline)
            }
            Step::End => self.end_at(time),
        };
        due.unwrap_or(Due::Lapsed(time.into()))
    }

    pub(super) fn next_step(&self) -> Option<(Seconds, Step)> {
        let plan = &self.saved.plan;
        let start = match plan.start {
            Some(Start::Planned(time)) => Some((time, Step::Start)),
            _ => None,
        };
        let deadline = plan.deadlines.first().map(|deadline| (deadline.time, Step::Deadline));
        let end = plan.end.map(|time| (time, Step::End));
        [start, deadline, end].into_iter().flatten().min()
    }

    fn next_to_hold(&self) -> Option<Seconds> {
        let plan = &self.saved.plan;
        plan.holdable().find(|&time| Some(time) > plan.held_until)
    }

    /// Lets go of what was cancelled or moved, and of what a clock that was ahead has held.
    fn review_hold(&mut self, now: SystemTime) {
        let (ahead, past): (Vec<Seconds>, Vec<Seconds>) =
            self.saved.plan.held().partition(|&time| is_far_ahead(time, now));
        self.saved.plan.held_until = past.last().copied();
        self.fell_due.extend(ahead.into_iter().map(|time| Due::Released(time.into())));
    }

    /// Whether a kill that could not be reported would change what the next step does.
    fn can_hurt(&self, step: Step) -> bool {
        match step {
            Step::Start => false,
            Step::Deadline => {
                self.saved.plan.deadlines[0].idle.is_some() && self.phase() == Phase::Running
            }
            Step::End => self.check_open().is_ok(),
        }
    }

    fn start_at(&mut self, time: Seconds) -> Option<Due> {
        let has_ring = self.is_drawn()
            || self.draw_with(self.saved.secret, Order::Random, time.into()).is_ok();
        self.saved.plan.start =
            Some(if has_ring { Start::Done(time) } else { Start::Lapsed(time) });
        has_ring.then_some(Due::Started)
    }

    fn pass_deadline(&mut self, Planned { time, idle, shuffle }: Planned) -> Option<Due> {
        self.check_open().ok()?;
        let since = self.idle_since();
        let mut players: Vec<PlayerId> = Vec::new();
        if let Some(penalty) = idle.filter(|_| self.phase() == Phase::Running) {
            players = self.living_by_name();
            players.retain(|&id| self.is_hit(id, penalty, time));
        }

        let puts_out = idle.is_some_and(Penalty::puts_out);
        if puts_out && players.len() == self.alive() {
            players.clear();
        }
        let staying = self.teams_without(if puts_out { &players } else { &[] });

        let ring = (shuffle && staying.len() > 1).then(|| self.shuffled(staying, None));
        let outcome = Outcome::Deadline { since, idle, players, ring };
        Some(Due::Recorded(self.record_and_log(outcome, time.into())))
    }

    /// Also if one player is left, so that no new round can follow.
    fn end_at(&mut self, time: Seconds) -> Option<Due> {
        self.saved.plan.end = None;
        self.check_not_ended().ok()?;
        Some(Due::Recorded(self.record_and_log(Outcome::End, time.into())))
    }
}

fn is_far_ahead(time: Seconds, now: SystemTime) -> bool {
    time.since(now.into()) > MAX_DELAY
}
