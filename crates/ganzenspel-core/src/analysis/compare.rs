//! A board's main figures, exact where that is quick, beside those without each special square.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::forecast::{Forecast, ForecastOptions, gap};
use super::progress::Progress;
use super::simulate::{SimulateError, SimulateOptions};
use crate::Board;

/// The exact odds get a few seconds.
const EXACT_STEPS: u64 = 1 << 31;
const GAMES: u64 = 400_000;
const MAX_TURNS: u64 = 20_000;

/// What [`Board::compare_with`] looks at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct CompareOptions {
    each_square: bool,
    seed: u64,
}

/// The main figures of a board, or of that board without one of its special squares.
/// See [`Board::compare_with`] for an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The square that was made plain.
    pub without: Option<u32>,
    /// Whether these are the exact odds. If not, they are from a sample of games.
    pub exact: bool,
    /// By seat, the chance to win.
    pub win: Vec<f64>,
    /// The chance that nobody wins.
    pub never: f64,
    /// The share of a sample that had not ended after 20,000 turns.
    pub unfinished: f64,
    /// The turns of all players together, in games that are won. `None` if none is.
    pub mean_turns: Option<f64>,
    /// The largest standard error of a seat's chance. It is 0 for the exact odds.
    pub std_error: f64,
    /// The standard error of the mean, in a sample.
    pub mean_turns_std_error: Option<f64>,
}

impl CompareOptions {
    /// Just the board as it is, and seed 0 for a sample.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets whether to add the board without each special square.
    pub fn each_square(self, each_square: bool) -> Self {
        Self { each_square, ..self }
    }

    /// Sets the seed, for the figures that come from a sample.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

impl Summary {
    /// As [`Simulation::is_cut_short`](crate::Simulation::is_cut_short).
    pub fn is_cut_short(&self) -> bool {
        self.unfinished > super::simulate::MOSTLY_FINISHED
    }

    /// The difference between the chances of the best seat and the worst.
    pub fn gap(&self) -> f64 {
        gap(&self.win)
    }

    fn new(without: Option<u32>, forecast: Forecast) -> Self {
        match forecast {
            Forecast::Exact(odds) => Self {
                without,
                exact: true,
                win: odds.win,
                never: odds.never,
                unfinished: 0.0,
                mean_turns: odds.mean_turns,
                std_error: 0.0,
                mean_turns_std_error: None,
            },
            Forecast::Sample(sample) => Self {
                without,
                exact: false,
                std_error: sample.std_error.iter().copied().fold(0.0, f64::max),
                win: sample.win,
                never: sample.never,
                unfinished: sample.unfinished,
                mean_turns: sample.mean_turns,
                mean_turns_std_error: sample.mean_turns_std_error,
            },
        }
    }
}

impl Board {
    /// The board's main figures: exact if that takes a few seconds, and else from a sample. If asked,
    /// those without each special square follow, the largest change in turns first.
    ///
    /// `watch` is called every few milliseconds, and can cancel.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use ganzenspel_core::{Board, CompareOptions};
    ///
    /// let board = Board::builtin("chutes-and-ladders")?;
    /// let rows = board.compare_with(2, &CompareOptions::new().each_square(true), |_| Continue(()))?;
    /// assert_eq!(rows.len(), 1 + board.effects().len());
    /// assert!(rows[0].exact && rows[0].gap() < 0.02);
    /// println!("Square {:?} matters most.", rows[1].without);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are no players or too many, or `watch` breaks.
    pub fn compare_with(
        &self,
        players: usize,
        options: &CompareOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Vec<Summary>, SimulateError> {
        let special =
            self.effects().filter(|_| options.each_square).map(|(square, _)| Some(square));
        let variants: Vec<Option<u32>> = std::iter::once(None).chain(special).collect();

        let sample = SimulateOptions::new().games(GAMES).max_turns(MAX_TURNS).seed(options.seed);
        let asked = ForecastOptions { exact_steps: EXACT_STEPS, sample_steps: u64::MAX, sample };

        let mut rows = Vec::new();
        for &without in &variants {
            let done = rows.len() as f64;
            let mut watch = |row: Progress| {
                watch(Progress { fraction: (done + row.fraction) / variants.len() as f64 })
            };
            watch(Progress { fraction: 0.0 }).continue_value().ok_or(SimulateError::Cancelled)?;

            let board = without.map_or_else(|| self.clone(), |square| self.without(square));
            rows.push(Summary::new(without, board.forecast_with(players, &asked, &mut watch)?));
        }

        let as_it_is = rows[0].mean_turns;
        let change = |row: &Summary| match (row.mean_turns, as_it_is) {
            (Some(turns), Some(before)) => (turns - before).abs(),
            (None, None) => 0.0,
            _ => f64::INFINITY,
        };
        rows[1..].sort_by(|a, b| change(b).total_cmp(&change(a)));
        Ok(rows)
    }

    fn without(&self, square: u32) -> Self {
        self.to_builder().square(square, None).build().expect("a plain square breaks no rule")
    }
}
