//! Odds from a sample of games: the question, the answer, and the ways to ask.

mod batches;
mod lanes;
mod scalar;
mod tally;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::analysis::{Cancelled, Meter};
use crate::{Board, Lengths, Progress, SetupError};

/// The odds in a sample of games, from [`Board::simulate`]. The wins, `never` and `unfinished` add
/// up to 1.
///
/// ```
/// use ganzenspel_core::Board;
///
/// // The exact chance is 0.3936.
/// let sample = Board::builtin("ganzenbord")?.simulate(2, 10_000, 1)?;
/// assert!((sample.win[0] - 0.3936).abs() < 4.0 * sample.std_error[0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Simulation {
    /// The number of games that were played.
    pub games: u64,
    /// By seat, the share of the games won.
    pub win: Vec<f64>,
    /// By seat, the standard error of that share.
    pub std_error: Vec<f64>,
    /// The share in which it became [certain](crate::Game::is_stuck) that nobody would win.
    pub never: f64,
    /// The share that was still running after [the most turns](SimulateOptions::max_turns).
    pub unfinished: f64,
    /// The turns of all players together, in the games that were won. `None` if none was.
    pub mean_turns: Option<f64>,
    /// The standard error of that mean. `None` if fewer than two games were won.
    pub mean_turns_std_error: Option<f64>,
    /// Of the games that were won. `None` if it was not [asked for](SimulateOptions::lengths), if
    /// none was won, or if more than 5% took over ten million turns.
    pub lengths: Option<Lengths>,
    /// By square, the mean number of landings in a game, while it can still be won. A goose and
    /// both ends of a jump count. `None` if it was not [asked for](SimulateOptions::landings).
    pub landings: Option<Vec<f64>>,
}

/// What [`Board::simulate_with`] plays and finds.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use ganzenspel_core::{Board, SimulateOptions};
///
/// // No game of Chutes and Ladders is won within six turns.
/// let options = SimulateOptions::new().games(100).max_turns(6);
/// let board = Board::builtin("chutes-and-ladders")?;
/// let sample = board.simulate_with(1, &options, |_| ControlFlow::Continue(()))?;
/// assert_eq!(sample.unfinished, 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct SimulateOptions {
    games: u64,
    seed: u64,
    max_turns: u64,
    threads: usize,
    lengths: bool,
    landings: bool,
    squares: Option<Vec<u32>>,
}

/// Why there is no [`Simulation`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulateError {
    /// There are no players or too many, or they cannot start from these squares.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// No games were asked for, or more than 10^12.
    #[error("cannot play {0} games; ask for 1 to 10^12")]
    Games(u64),
    /// The most turns are 0, or more than 10^12.
    #[error("cannot stop games after {0} turns; allow 1 to 10^12")]
    MaxTurns(u64),
    /// The watcher asked to stop.
    #[error("the simulation was cancelled")]
    Cancelled,
}

impl SimulateOptions {
    /// A million games from seed 0, of at most 100,000 turns, on all cores.
    pub fn new() -> Self {
        Self {
            games: 1_000_000,
            seed: 0,
            max_turns: 100_000,
            threads: 0,
            lengths: false,
            landings: false,
            squares: None,
        }
    }

    /// Sets the number of games.
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Sets the seed. It gives one result on any number of threads and any processor.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the turns, of all players together, after which a game counts as unfinished.
    pub fn max_turns(self, max_turns: u64) -> Self {
        Self { max_turns, ..self }
    }

    /// Sets the most threads, where 0 is one for each core. Without the `threads` feature it is 1.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Starts from these squares, one for each seat, in place of the start. The first seat moves
    /// next, nobody has turns to skip, and turns count from there.
    pub fn starting_from(self, squares: impl IntoIterator<Item = u32>) -> Self {
        Self { squares: Some(squares.into_iter().collect()), ..self }
    }

    /// Also finds [`Simulation::lengths`].
    pub fn lengths(self, lengths: bool) -> Self {
        Self { lengths, ..self }
    }

    /// Also finds [`Simulation::landings`], which is slower.
    pub fn landings(self, landings: bool) -> Self {
        Self { landings, ..self }
    }
}

impl Default for SimulateOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl Board {
    /// Plays this many `games` from a `seed`. It ends on every board.
    ///
    /// ```
    /// use ganzenspel_core::Board;
    ///
    /// let board = Board::builtin("ganzenbord")?;
    /// let sample = board.simulate(8, 1000, 1)?;
    /// assert_eq!(sample.win.len(), 8);
    /// assert_eq!(sample, board.simulate(8, 1000, 1)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are no players or games, or too many.
    pub fn simulate(
        &self,
        players: usize,
        games: u64,
        seed: u64,
    ) -> Result<Simulation, SimulateError> {
        let options = SimulateOptions::new().games(games).seed(seed);
        self.simulate_with(players, &options, |_| ControlFlow::Continue(()))
    }

    /// As [`simulate`](Self::simulate), with options. `watch` is called every few milliseconds, on
    /// the calling thread, and can cancel.
    ///
    /// # Errors
    /// As for `simulate`, and if `watch` breaks.
    pub fn simulate_with(
        &self,
        players: usize,
        options: &SimulateOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Simulation, SimulateError> {
        let start = self.starting_position(players, options.squares.as_deref())?;
        let allowed = 1..=1_000_000_000_000;
        if !allowed.contains(&options.games) {
            return Err(SimulateError::Games(options.games));
        }
        if !allowed.contains(&options.max_turns) {
            return Err(SimulateError::MaxTurns(options.max_turns));
        }
        let tally = batches::play(self, &start, options, &mut watch);
        let simulation = tally.and_then(|tally| tally.finish(self, &mut Meter::new(&mut watch)));
        simulation.map_err(|Cancelled| SimulateError::Cancelled)
    }
}
