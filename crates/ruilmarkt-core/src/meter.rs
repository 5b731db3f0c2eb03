//! Counting work, so that a search can be stopped without a clock.

use std::ops::ControlFlow;

/// The work in hand ran out of steps. What was found until then still holds.
#[derive(Debug)]
pub(crate) struct Stopped;

/// Counts steps of work, each of some ten nanoseconds.
pub(crate) struct Meter<'a> {
    /// Is given the steps so far, and can stop all work.
    watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    spent: u64,
    next_watch: u64,
    /// Where all work stops.
    budget: u64,
    /// Where the work in hand stops.
    limit: u64,
    is_cancelled: bool,
}

const BETWEEN_WATCHES: u64 = 50_000;

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: u64, watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Self {
        Self {
            watch,
            spent: 0,
            next_watch: BETWEEN_WATCHES,
            budget,
            limit: u64::MAX,
            is_cancelled: false,
        }
    }

    /// Gives `work` a meter of its own, for a short job that must be done even if time has run out.
    pub(crate) fn unwatched<T>(budget: u64, work: impl FnOnce(&mut Meter<'_>) -> T) -> T {
        work(&mut Meter::new(budget, &mut |_| ControlFlow::Continue(())))
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.count(steps);
        if self.is_spent() || self.spent >= self.limit { Err(Stopped) } else { Ok(()) }
    }

    /// Counts work that cannot be broken off. The next [`spend`](Self::spend) stops, if need be.
    #[inline]
    pub(crate) fn count(&mut self, steps: usize) {
        self.spent = self.spent.saturating_add(steps as u64);
        if self.spent >= self.next_watch && !self.is_cancelled {
            self.next_watch = self.spent.saturating_add(BETWEEN_WATCHES);
            self.is_cancelled = (self.watch)(self.spent).is_break();
        }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Whether all work must stop for good, and not just that in hand.
    pub(crate) fn is_spent(&self) -> bool {
        self.is_cancelled || self.spent >= self.budget
    }

    /// Whether it was the watcher that stopped the work.
    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    /// Gives `work` at most this many of the steps in hand.
    pub(crate) fn within<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limit(self.limit.min(self.spent.saturating_add(steps)), work)
    }

    /// Gives `work` this many steps, even if fewer are in hand. For work that cannot be resumed.
    pub(crate) fn in_one_go<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limit(self.spent.saturating_add(steps), work)
    }

    fn with_limit<T>(&mut self, limit: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.limit, limit);
        let result = work(self);
        self.limit = outer;
        result
    }
}
