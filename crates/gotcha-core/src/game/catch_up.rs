//! Carrying out what has fallen due.
//!
//! Each step bears its scheduled time, and takes its chance from the game's secret alone. So the
//! game is the same whether it catches up on time, a week late, or in two programs at once.

use std::time::SystemTime;

use super::event::{Outcome, Seconds};
use super::schedule::{Planned, Start};
use crate::{Event, Game, Order, Penalty, Phase, PlayerId};

/// One step of [`Game::catch_up`], which has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Due {
    /// The game has started, after a draw if it needed one. That is no event, and cannot be undone.
    Started,
    /// A deadline or the end.
    Recorded(Event),
    /// What was planned for this time had no game to act on: it was not drawn, or over.
    Lapsed(SystemTime),
}

/// In the order in which they go at one time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Start,
    Deadline,
    End,
}

impl Game {
    /// Carries out all that the [`schedule`](Self::schedule) has up to `now`, in order of time. Call
    /// it before anything else that you do with a game, and when [`next_due`](Self::next_due) comes.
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
    /// game.sign_up("An")?;
    /// game.sign_up("Bert")?;
    ///
    /// assert_eq!(game.catch_up(now), []);
    /// assert_eq!(game.catch_up(now + 2 * day), [Due::Started]);
    /// game.catch_up(now + 100 * day);
    /// assert_eq!(game.phase(), Phase::Over);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn catch_up(&mut self, now: SystemTime) -> Vec<Due> {
        let mut done = Vec::new();
        while let Some((time, step)) = self.next_step().filter(|&(time, _)| time <= now.into()) {
            let due = match step {
                Step::Start => self.start_at(time),
                Step::Deadline => {
                    let deadline = self.saved.plan.deadlines.remove(0);
                    self.pass_deadline(deadline)
                }
                Step::End => self.end_at(time),
            };
            done.push(due.unwrap_or(Due::Lapsed(time.into())));
        }
        done
    }

    /// When [`catch_up`](Self::catch_up) next has something to do.
    pub fn next_due(&self) -> Option<SystemTime> {
        self.next_step().map(|(time, _)| time.into())
    }

    fn next_step(&self) -> Option<(Seconds, Step)> {
        let plan = &self.saved.plan;
        let start = match plan.start {
            Some(Start::Planned(time)) => Some((time, Step::Start)),
            _ => None,
        };
        let deadline = plan.deadlines.first().map(|deadline| (deadline.time, Step::Deadline));
        let end = plan.end.map(|time| (time, Step::End));
        [start, deadline, end].into_iter().flatten().min()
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
        if idle.is_some() && self.phase() == Phase::Running {
            players = self.living_by_name();
            players.retain(|&id| !self.is_safe(id));
        }

        let mut staying: Vec<PlayerId> = self.state.ring.iter().collect();
        if idle == Some(Penalty::Out) {
            if players.len() == staying.len() {
                players.clear();
            } else if !players.is_empty() {
                staying.retain(|&id| self.is_safe(id));
            }
        }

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
