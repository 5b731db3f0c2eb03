//! Counting work, so that a search can be stopped without a clock.

use std::ops::ControlFlow;

/// The work was stopped. What was found until then still holds.
#[derive(Debug)]
pub(crate) struct Stopped;

/// A step of work takes some ten nanoseconds.
pub(crate) struct Meter<'a> {
    /// Is given the steps so far.
    watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    spent: u64,
    next_watch: u64,
    /// Where all work stops, and where the work in hand does.
    budget: u64,
    limit: u64,
}

const BETWEEN_WATCHES: u64 = 50_000;

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: u64, watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Self {
        Self { watch, spent: 0, next_watch: BETWEEN_WATCHES, budget, limit: u64::MAX }
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.spent = self.spent.saturating_add(steps as u64);
        if self.spent >= self.next_watch {
            self.next_watch = self.spent.saturating_add(BETWEEN_WATCHES);
            if (self.watch)(self.spent).is_break() {
                self.budget = 0;
            }
        }
        if self.spent < self.budget.min(self.limit) { Ok(()) } else { Err(Stopped) }
    }

    /// Whether all work must stop, and not just that in hand.
    pub(crate) fn is_spent(&self) -> bool {
        self.spent >= self.budget
    }

    /// Gives `work` at most this many steps.
    pub(crate) fn within<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        self.limit = outer.min(self.spent.saturating_add(steps));
        let result = work(self);
        self.limit = outer;
        result
    }
}
