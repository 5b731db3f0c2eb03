//! What a tuning aims at, and what it may change and spend.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Forecast;

/// The share by which the mean length may miss its target.
pub(super) const TOLERANCE: f64 = 0.03;
/// The share of the games that may take longer than the longest that was asked for.
pub(super) const LATE: f64 = 0.05;
/// Unless a longest is asked for, it tries to end all but the late games within so many times the mean.
pub(super) const USUAL_LONGEST: f64 = 2.0;
/// Exact odds cannot tell a smaller chance from none.
pub(super) const NEGLIGIBLE: f64 = 1e-9;

/// What [`Board::tune_with`](crate::Board::tune_with) aims at, and what it may change and spend.
///
/// ```
/// use std::ops::ControlFlow::Continue;
///
/// use ganzenspel_core::{Board, TuneOptions};
///
/// // A shorter game without long tails, in which the great ladder stays where it is.
/// let board = Board::builtin("chutes-and-ladders")?;
/// let options = TuneOptions::new(40.0).longest(80).keep([28]).steps(100_000_000);
/// let tuned = board.tune_with(2, &options, |_| Continue(()))?;
/// assert!(tuned.is_met());
/// assert_eq!(tuned.board.effect(28), board.effect(28));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct TuneOptions {
    pub(super) turns: f64,
    /// Whether `turns` counts only those with a throw.
    pub(super) counts_throws: bool,
    pub(super) longest: Option<u64>,
    is_longest_in_throws: bool,
    pub(super) keep: BTreeSet<u32>,
    pub(super) seed: u64,
    pub(super) steps: u64,
}

/// One of the things that a tuning aims at. [`Tuned`](crate::Tuned) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Target {
    /// The mean length is within 3% of the turns or throws that were asked for.
    Turns,
    /// 95% of the games end within [the longest](TuneOptions::longest).
    Longest,
    /// No game gets stuck.
    NoneStuck,
}

impl TuneOptions {
    /// Games of so many turns of all players together on average, from seed 0, in some seconds.
    pub fn new(turns: f64) -> Self {
        Self {
            turns,
            counts_throws: false,
            longest: None,
            is_longest_in_throws: false,
            keep: BTreeSet::new(),
            seed: 0,
            steps: 1_600_000_000,
        }
    }

    /// As [`new`](Self::new), for games of so many throws. A turn that is skipped takes no time, so
    /// this is the way to aim at a number of minutes.
    pub fn throws(throws: f64) -> Self {
        Self { counts_throws: true, ..Self::new(throws) }
    }

    /// As [`longest`](Self::longest), in throws. A slow game is taken to have as many throws among its
    /// turns as any other.
    pub fn longest_in_throws(self, throws: impl Into<Option<u64>>) -> Self {
        Self { longest: throws.into(), is_longest_in_throws: true, ..self }
    }

    /// Sets the turns within which 95% of the games must end. Without that, it keeps them within
    /// twice the mean where it can.
    pub fn longest(self, turns: impl Into<Option<u64>>) -> Self {
        Self { longest: turns.into(), is_longest_in_throws: false, ..self }
    }

    /// Sets the squares that stay as they are, special or plain.
    pub fn keep(self, squares: impl IntoIterator<Item = u32>) -> Self {
        Self { keep: squares.into_iter().collect(), ..self }
    }

    /// Sets the seed. With the same steps, it gives one result on every machine.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the steps of the search, each about a nanosecond. The default is 1,600 million. Tidying
    /// the board and finding its figures take about half as many again.
    pub fn steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// The mean that is aimed at, of a game with these.
    pub(super) fn mean_of(&self, turns: f64, throws: f64) -> f64 {
        if self.counts_throws { throws } else { turns }
    }

    /// The longest that was asked for, as turns of a game with these means.
    pub(super) fn longest_turns(&self, turns: f64, throws: f64) -> Option<u64> {
        let in_turns = |longest: u64| (longest as f64 * turns / throws) as u64;
        if self.is_longest_in_throws { self.longest.map(in_turns) } else { self.longest }
    }

    /// Whether no longest was asked for, and the games miss the usual one.
    pub(super) fn drags(&self, figures: &Forecast) -> bool {
        let lengths = figures.lengths().zip(figures.mean_turns());
        self.longest.is_none()
            && lengths.is_some_and(|(it, mean)| it.p95 as f64 > USUAL_LONGEST * mean)
    }

    pub(super) fn missed_by(&self, figures: &Forecast) -> Vec<Target> {
        let means = figures.mean_turns().zip(figures.mean_throws());
        let is_as_long =
            |(turns, throws)| (self.mean_of(turns, throws) / self.turns - 1.0).abs() <= TOLERANCE;
        let longest = means.and_then(|(turns, throws)| self.longest_turns(turns, throws));
        let ends_in_time = |longest| figures.lengths().is_some_and(|it| it.p95 <= longest);
        let targets = [
            (Target::Turns, means.is_some_and(is_as_long)),
            (Target::Longest, self.longest.is_none() || longest.is_some_and(ends_in_time)),
            (Target::NoneStuck, figures.no_winner() <= NEGLIGIBLE),
        ];
        targets.into_iter().filter(|&(_, is_met)| !is_met).map(|(target, _)| target).collect()
    }
}
