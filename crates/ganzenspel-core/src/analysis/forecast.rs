//! The exact odds if they take a moment, and else a sample of games.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::lengths::Lengths;
use super::odds::{AnalyseError, AnalyseOptions, Odds};
use super::progress::{Progress, REPORT_EVERY, Watch};
use super::simulate::{SimulateError, SimulateOptions, Simulation, steps_a_turn};
use crate::{Board, Game};

/// So many games show how long one takes, and no sample is smaller.
const FEWEST_GAMES: u64 = 128;

/// The odds of a board or a game, from [`Board::forecast_with`] or [`Game::forecast_with`].
///
/// ```
/// use std::ops::ControlFlow::Continue;
///
/// use ganzenspel_core::{Board, ForecastOptions};
///
/// let board = Board::builtin("ganzenbord")?;
/// let options = ForecastOptions::new().steps(20_000_000);
/// assert!(board.forecast_with(2, &options, |_| Continue(()))?.is_exact());
/// assert!(!board.forecast_with(6, &options, |_| Continue(()))?.is_exact());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forecast {
    /// The exact odds.
    Exact(Odds),
    /// A sample of games.
    Sample(Simulation),
}

/// What a [`Forecast`] finds, and the work that it may take.
///
/// ```
/// use std::ops::ControlFlow::Continue;
///
/// use ganzenspel_core::{Board, ForecastOptions, SimulateOptions};
///
/// let options = ForecastOptions::new().asking(SimulateOptions::new().lengths(true));
/// let board = Board::builtin("chutes-and-ladders")?;
/// let forecast = board.forecast_with(1, &options, |_| Continue(()))?;
/// assert_eq!(forecast.lengths().map(|lengths| lengths.p95), Some(89));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct ForecastOptions {
    pub(super) exact_steps: u64,
    pub(super) sample_steps: u64,
    pub(super) sample: SimulateOptions,
}

impl ForecastOptions {
    /// The odds and the mean, in 100 million steps.
    pub fn new() -> Self {
        let steps = 100_000_000;
        Self { exact_steps: steps, sample_steps: steps, sample: SimulateOptions::new() }
    }

    /// Sets the steps after which the exact odds are given up. A sample then takes about as many.
    ///
    /// A step is about a nanosecond. Unlike a time limit, it gives one result on every machine.
    pub fn steps(self, steps: u64) -> Self {
        Self { exact_steps: steps, sample_steps: steps, ..self }
    }

    /// Sets the sample, whose games are the most that are played. Its starting squares, lengths and
    /// landings hold for the exact odds too. Only a sample has drama and places.
    pub fn asking(self, sample: SimulateOptions) -> Self {
        Self { sample, ..self }
    }
}

impl Default for ForecastOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl Forecast {
    /// Whether these are the exact odds.
    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Exact(_))
    }

    /// By seat, the chance to win.
    pub fn win(&self) -> &[f64] {
        let (Self::Exact(Odds { win, .. }) | Self::Sample(Simulation { win, .. })) = self;
        win
    }

    /// The difference between the chances of the best seat and the worst.
    pub fn gap(&self) -> f64 {
        gap(self.win())
    }

    /// The chance that nobody wins. In a sample, the games that did not end count too.
    pub fn no_winner(&self) -> f64 {
        match self {
            Self::Exact(odds) => odds.never,
            Self::Sample(sample) => sample.never + sample.unfinished,
        }
    }

    /// The turns of all players together, in games that are won. `None` if none is.
    pub fn mean_turns(&self) -> Option<f64> {
        match self {
            Self::Exact(odds) => odds.mean_turns,
            Self::Sample(sample) => sample.mean_turns,
        }
    }

    /// Of those turns, the ones in which somebody throws or draws. Only these take time.
    pub fn mean_throws(&self) -> Option<f64> {
        let (Self::Exact(Odds { mean_throws, .. }) | Self::Sample(Simulation { mean_throws, .. })) =
            self;
        *mean_throws
    }

    /// Whether it is a sample that [was cut short](Simulation::is_cut_short).
    pub fn is_cut_short(&self) -> bool {
        matches!(self, Self::Sample(sample) if sample.is_cut_short())
    }

    /// The lengths of the games that are won, if they were asked for and could be found.
    pub fn lengths(&self) -> Option<&Lengths> {
        let (Self::Exact(Odds { lengths, .. }) | Self::Sample(Simulation { lengths, .. })) = self;
        lengths.as_ref()
    }
}

pub(super) fn gap(win: &[f64]) -> f64 {
    win.iter().copied().fold(0.0, f64::max) - win.iter().copied().fold(1.0, f64::min)
}

impl Board {
    /// The exact odds for this many players if they take few enough steps, and else a sample. See
    /// [`Forecast`] for an example.
    ///
    /// `watch` is called every few milliseconds, and can cancel.
    ///
    /// # Errors
    /// As for [`simulate_with`](Self::simulate_with).
    pub fn forecast_with(
        &self,
        players: usize,
        options: &ForecastOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Forecast, SimulateError> {
        let exact = |it: &AnalyseOptions, watch: Watch<'_>| self.analyse_with(players, it, watch);
        let sample =
            |it: &SimulateOptions, watch: Watch<'_>| self.simulate_with(players, it, watch);
        options.forecast(self, &exact, &sample, &mut watch)
    }
}

impl Game {
    /// The odds from here on: exact if they take few enough steps, and else from a sample.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    ///
    /// use ganzenspel_core::{Board, ForecastOptions, Game, Throw};
    ///
    /// let mut game = Game::new(&Board::builtin("chutes-and-ladders")?, ["Jan", "An"])?;
    /// game.play(Throw::new([1])?)?; // up the ladder to 38
    /// assert!(game.forecast_with(&ForecastOptions::new(), |_| Continue(()))?.win()[0] > 0.55);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`simulate_with`](Self::simulate_with).
    pub fn forecast_with(
        &self,
        options: &ForecastOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Forecast, SimulateError> {
        let exact = |it: &AnalyseOptions, watch: Watch<'_>| self.analyse_with(it, watch);
        let sample = |it: &SimulateOptions, watch: Watch<'_>| self.simulate_with(it, watch);
        options.forecast(self.board(), &exact, &sample, &mut watch)
    }
}

/// One way to find the odds.
type Find<'a, Options, T, E> = &'a dyn Fn(&Options, Watch<'_>) -> Result<T, E>;

impl ForecastOptions {
    fn forecast(
        &self,
        board: &Board,
        exact: Find<'_, AnalyseOptions, Odds, AnalyseError>,
        sample: Find<'_, SimulateOptions, Simulation, SimulateError>,
        watch: Watch<'_>,
    ) -> Result<Forecast, SimulateError> {
        let most_reports = self.exact_steps / REPORT_EVERY as u64;
        if self.exact_steps > 0 {
            let mut reports = 0;
            let odds = exact(&self.for_the_exact_odds(), &mut |progress| {
                reports += 1;
                if reports > most_reports { ControlFlow::Break(()) } else { watch(progress) }
            });
            match odds {
                Ok(odds) => return Ok(Forecast::Exact(odds)),
                Err(AnalyseError::Cancelled) if reports <= most_reports => {
                    return Err(SimulateError::Cancelled);
                }
                Err(_) => {}
            }
        }

        let few = sample(&self.sample.clone().games(FEWEST_GAMES), watch)?;
        let steps_a_game = turns_a_game(&few, self.sample.max_turns) * steps_a_turn(board) as f64;
        let affordable = ((self.sample_steps as f64 / steps_a_game) as u64).max(FEWEST_GAMES);
        let games = self.sample.games.min(affordable);
        sample(&self.sample.clone().games(games), watch).map(Forecast::Sample)
    }

    fn for_the_exact_odds(&self) -> AnalyseOptions {
        // Every method spends more than two steps on a byte, so a larger problem is refused at once.
        let options = AnalyseOptions::new().memory(self.exact_steps / 2);
        let options = options.lengths(self.sample.lengths).landings(self.sample.landings);
        match self.sample.squares.clone() {
            Some(squares) => options.starting_from(squares),
            None => options,
        }
    }
}

/// About the turns that were played in each game of a sample, won or not.
pub(super) fn turns_a_game(sample: &Simulation, max_turns: u64) -> f64 {
    let of_an_ended_game = sample.mean_turns.unwrap_or(1.0);
    sample.unfinished * max_turns as f64 + (1.0 - sample.unfinished) * of_an_ended_game
}
