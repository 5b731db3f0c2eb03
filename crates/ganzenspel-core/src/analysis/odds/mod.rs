//! Exact odds: the question, the answer, and the ways to ask.

mod arnoldi;
mod choose;
mod crew;
mod dense;
mod double_double;
mod general;
mod independent;
mod outline;
mod question;
mod table;
#[cfg(test)]
mod tests;
mod vector;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

pub use self::outline::Outline;
pub use self::question::Method;
use self::question::{Question, Stop};
use crate::analysis::Meter;
use crate::position::Position;
use crate::{Board, Draw, Game, Lengths, Progress, SetupError};

/// The exact odds of a board, from [`Board::analyse`].
///
/// ```
/// use ganzenspel_core::Board;
///
/// // Two players can both end up alone on a trap.
/// let odds = Board::builtin("ganzenbord")?.analyse(2)?;
/// assert_eq!(format!("{:.4}", odds.never), "0.2264");
/// assert!(odds.error_bound <= 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Odds {
    /// By seat, the chance to win.
    pub win: Vec<f64>,
    /// The chance that nobody wins, because all are stuck or the game goes on for ever.
    pub never: f64,
    /// The turns of all players together, in games that somebody wins. `None` if nobody can.
    pub mean_turns: Option<f64>,
    /// Of those turns, the ones in which somebody throws or draws. Only these take time. It is off by
    /// at most 2 × 10^-6 of `mean_turns`.
    #[serde(default)]
    pub mean_throws: Option<f64>,
    /// No chance is further off than this. It is below 10^-9.
    pub error_bound: f64,
    /// The mean is off by at most this share of itself. It is below 10^-6.
    pub mean_turns_error_bound: f64,
    /// How the odds were found.
    pub method: Method,
    /// `None` if it was not [asked for](AnalyseOptions::lengths), if nobody can win, or if a game
    /// is too slow to follow turn by turn.
    pub lengths: Option<Lengths>,
    /// By square, the mean number of landings in a game, while it can still be won. A goose and
    /// both ends of a jump count. `None` if it was not [asked for](AnalyseOptions::landings).
    pub landings: Option<Vec<f64>>,
}

/// What [`Board::analyse_with`] finds, and what it may use.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use ganzenspel_core::{AnalyseOptions, Board};
///
/// // Who wins from here?
/// let options = AnalyseOptions::new().starting_from([20, 90]);
/// let board = Board::builtin("chutes-and-ladders")?;
/// let odds = board.analyse_with(2, &options, |_| ControlFlow::Continue(()))?;
/// assert!(odds.win[1] > odds.win[0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct AnalyseOptions {
    lengths: bool,
    landings: bool,
    memory: u64,
    threads: usize,
    squares: Option<Vec<u32>>,
}

/// Why there are no exact odds. A simulation works in each case but the first.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum AnalyseError {
    /// There are no players or too many, or they cannot start from these squares.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The problem may take `needed` bytes, and `allowed` is less.
    #[error("the exact odds would take up to {} of memory, and {} is allowed", size(*needed), size(*allowed as f64))]
    TooLarge { needed: f64, allowed: u64 },
    /// The system has less memory than was allowed.
    #[error("this machine has less memory free than the exact odds take")]
    OutOfMemory,
    /// No method reached its error bound.
    #[error("the odds could not be proven to 9 decimals: games are too slow, or wins too rare")]
    Inexact,
    /// The watcher asked to stop.
    #[error("the analysis was cancelled")]
    Cancelled,
    /// The board has a deck, so the odds depend on each set of cards that can be left.
    #[error("a deck has too many orders for exact odds")]
    Deck,
}

impl AnalyseOptions {
    /// Just the odds and the mean, in at most 4 GiB, on all cores.
    pub fn new() -> Self {
        Self { lengths: false, landings: false, memory: 4 << 30, threads: 0, squares: None }
    }

    /// Also finds [`Odds::lengths`].
    pub fn lengths(self, lengths: bool) -> Self {
        Self { lengths, ..self }
    }

    /// Also finds [`Odds::landings`].
    pub fn landings(self, landings: bool) -> Self {
        Self { landings, ..self }
    }

    /// Starts from these squares, one for each seat, in place of the start. The first seat moves
    /// next, nobody has turns to skip, and turns count from there.
    pub fn starting_from(self, squares: impl IntoIterator<Item = u32>) -> Self {
        Self { squares: Some(squares.into_iter().collect()), ..self }
    }

    /// Sets the bytes that may be used. A larger problem is refused at once.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Sets the most threads, where 0 is one for each core. Only large problems use more than one, and
    /// the answer is the same for any number. Without the `threads` feature it is 1.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
}

impl Default for AnalyseOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl Board {
    /// The exact odds for this many players.
    ///
    /// ```
    /// use ganzenspel_core::Board;
    ///
    /// let odds = Board::builtin("ganzenbord")?.analyse(2)?;
    /// assert_eq!(format!("{:.4?}", odds.win), "[0.3936, 0.3800]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are no players or too many, the board has a deck, the problem does not fit in 4 GiB,
    /// or the answer could not be proven. A board that nobody can win is an answer.
    pub fn analyse(&self, players: usize) -> Result<Odds, AnalyseError> {
        self.analyse_with(players, &AnalyseOptions::new(), |_| ControlFlow::Continue(()))
    }

    /// As [`analyse`](Self::analyse), with options. `watch` is called every few milliseconds, and
    /// can cancel.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use ganzenspel_core::{AnalyseOptions, Board};
    ///
    /// // The watcher gives up at its first call.
    /// let board = Board::builtin("ganzenbord")?;
    /// assert!(board.analyse_with(4, &AnalyseOptions::new(), |_| ControlFlow::Break(())).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for `analyse`, and if `watch` breaks.
    pub fn analyse_with(
        &self,
        players: usize,
        options: &AnalyseOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Odds, AnalyseError> {
        let start = self.starting_position(players, options.squares.as_deref())?;
        self.analyse_from(&start, options, &mut Meter::new(&mut watch))
    }

    /// The odds from a position whose first seat is to move.
    pub(super) fn analyse_from(
        &self,
        start: &Position,
        options: &AnalyseOptions,
        meter: &mut Meter<'_>,
    ) -> Result<Odds, AnalyseError> {
        if self.draw() == Draw::Deck {
            return Err(AnalyseError::Deck);
        }
        let question = Question {
            board: self,
            start,
            wants_lengths: options.lengths,
            // One allocation cannot pass this, on a 32-bit machine either.
            memory: options.memory.min(isize::MAX as u64),
            threads: options.threads,
        };
        let found = choose::solve(&question, meter).map_err(|stop| match stop {
            Stop::TooLarge(needed) => {
                AnalyseError::TooLarge { needed: needed.min(f64::MAX), allowed: question.memory }
            }
            Stop::OutOfMemory => AnalyseError::OutOfMemory,
            Stop::TooFewDigits | Stop::TooSlow | Stop::Unsuited => AnalyseError::Inexact,
            Stop::Cancelled => AnalyseError::Cancelled,
        })?;

        let landings = options.landings.then(|| self.landings(&found.throws.counts, meter));
        Ok(Odds {
            win: found.win.iter().map(|chance| chance.clamp(0.0, 1.0)).collect(),
            never: found.never.clamp(0.0, 1.0),
            mean_turns: found.mean_turns,
            mean_throws: found.mean_throws,
            error_bound: found.error.chance,
            mean_turns_error_bound: found.error.mean,
            method: found.method,
            lengths: found.lengths,
            landings: landings.transpose().map_err(|_| AnalyseError::Cancelled)?,
        })
    }
}

impl Game {
    /// The exact odds from here on, with the turns that are still to skip and a streak under way.
    /// The seats are the game's own, and turns count from the next one.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Game, Throw};
    ///
    /// let mut game = Game::new(&Board::builtin("chutes-and-ladders")?, ["Jan", "An"])?;
    /// game.play(Throw::new([1])?)?; // up the ladder to 38
    /// assert!(game.analyse()?.win[0] > 0.55);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Board::analyse`].
    pub fn analyse(&self) -> Result<Odds, AnalyseError> {
        self.analyse_with(&AnalyseOptions::new(), |_| ControlFlow::Continue(()))
    }

    /// As [`analyse`](Self::analyse), with options, of which `starting_from` is not used. `watch` is
    /// called every few milliseconds, and can cancel.
    ///
    /// # Errors
    /// As for `analyse`, and if `watch` breaks.
    pub fn analyse_with(
        &self,
        options: &AnalyseOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Odds, AnalyseError> {
        let position = self.current_position();
        let mover = position.seat();
        if self.winner().is_some() {
            return Ok(Odds::won_by(mover, position.players()));
        }

        let start = position.with_mover_first();
        let mut odds = self.board().analyse_from(&start, options, &mut Meter::new(&mut watch))?;
        odds.win.rotate_right(mover);
        Ok(odds)
    }
}

impl Odds {
    fn won_by(winner: usize, players: usize) -> Self {
        Self {
            win: (0..players).map(|seat| f64::from(seat == winner)).collect(),
            never: 0.0,
            mean_turns: Some(0.0),
            mean_throws: Some(0.0),
            error_bound: 0.0,
            mean_turns_error_bound: 0.0,
            method: Method::General,
            lengths: None,
            landings: None,
        }
    }
}

fn size(bytes: f64) -> String {
    match bytes / f64::from(1 << 30) {
        gib @ 1e6.. => format!("{gib:.1e} GiB"),
        gib @ 1.0.. => format!("{gib:.1} GiB"),
        gib => format!("{:.1} MiB", gib * 1024.0),
    }
}
