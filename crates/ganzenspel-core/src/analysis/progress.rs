//! Reporting progress, and being cancelled.

use std::ops::ControlFlow;

/// How far a long run has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// From 0 to 1. For the exact odds it is a guess, which starts anew with each method tried.
    pub fraction: f64,
}

/// The steps between two calls of the watcher.
pub(super) const REPORT_EVERY: usize = 1 << 22;

pub(crate) struct Cancelled;

pub(crate) type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Counts work, and calls the watcher every few milliseconds of it.
pub(crate) struct Meter<'a> {
    watch: Watch<'a>,
    unreported: usize,
    pub(crate) fraction: f64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(watch: Watch<'a>) -> Self {
        Self { watch, unreported: 0, fraction: 0.0 }
    }

    /// `work` is in steps of about a nanosecond.
    #[inline]
    pub(crate) fn spend(&mut self, work: usize) -> Result<(), Cancelled> {
        self.unreported = self.unreported.saturating_add(work);
        if self.unreported < REPORT_EVERY { Ok(()) } else { self.report() }
    }

    /// The steps since the last call of the watcher.
    #[cfg(all(feature = "odds", feature = "simulate"))]
    pub(super) fn unreported(&self) -> usize {
        self.unreported
    }

    #[cold]
    pub(crate) fn report(&mut self) -> Result<(), Cancelled> {
        self.unreported = 0;
        let fraction = if self.fraction > 0.0 { self.fraction.min(1.0) } else { 0.0 };
        (self.watch)(Progress { fraction }).continue_value().ok_or(Cancelled)
    }
}
