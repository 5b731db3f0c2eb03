//! Moving a board's special squares until its games are as long as asked, and as fair as can be.

mod figures;
mod head_starts;
mod judge;
mod layout;
mod question;
mod search;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use self::figures::Figures;
pub use self::head_starts::HeadStarts;
use self::head_starts::head_starts;
use self::judge::Judge;
pub use self::layout::Change;
use self::layout::Track;
pub use self::question::{Target, TuneOptions};
use self::search::{NEARLY_AS_FAIR, Search};
use crate::{Board, Forecast, Progress, SetupError, SimulateError};

/// The most turns that a target can be.
const MAX_TURNS: f64 = 10_000.0;
/// However soon the search is stopped, tidying and each figure get this many steps.
const FEWEST_STEPS: u64 = 10_000_000;

/// The best board that [`Board::tune`] found, whether or not it meets the targets.
///
/// ```
/// use ganzenspel_core::{Board, Target};
///
/// let board = Board::from_toml("size = 30\nsquares = { 4 = { to = 9 }, 22 = { to = 12 } }")?;
/// let tuned = board.tune(2, 24.0, 1)?;
/// assert!(tuned.is_met());
/// assert!(tuned.changes.iter().all(|change| [4, 22].contains(&change.old_square)));
///
/// // Even the longest ladder leaves more than two turns.
/// assert_eq!(board.tune(2, 2.0, 1)?.missed, [Target::Turns]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tuned {
    /// The board.
    pub board: Board,
    /// How it differs from the one that was given.
    pub changes: Vec<Change>,
    /// The targets that it misses, by the figures in `after`.
    pub missed: Vec<Target>,
    /// The figures of the board that was given, with its lengths.
    pub before: Forecast,
    /// Those of this board. If they are a sample, the search saw none of its games.
    pub after: Forecast,
    /// Where the first seat still leads by over a point, the squares that even that out.
    pub head_starts: Option<HeadStarts>,
    /// The number of boards that were tried.
    pub tries: u64,
    /// Whether the watcher stopped the search.
    pub was_stopped: bool,
}

/// Why a board cannot be tuned.
///
/// ```
/// use ganzenspel_core::{Board, TuneError};
///
/// assert_eq!(Board::builtin("oca")?.tune(2, 0.0, 1), Err(TuneError::Turns(0.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum TuneError {
    /// There are no players, or too many.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The length is less than a turn, or more than 10,000.
    #[error("cannot aim at games of {0} turns; ask for 1 to 10,000")]
    Turns(f64),
    /// A square to keep is off the board.
    #[error("there is no square {square} to keep; the squares are {start} to {finish}")]
    Keep { square: u32, start: u32, finish: u32 },
    /// The figures could not be found.
    #[error(transparent)]
    Figures(#[from] SimulateError),
}

impl Tuned {
    /// Whether all targets hold.
    pub fn is_met(&self) -> bool {
        self.missed.is_empty()
    }
}

impl Board {
    /// Moves the special squares and changes where their jumps lead, until a game takes within 3% of
    /// so many `turns` and none gets stuck. Among such boards it looks for the smallest gap between
    /// the seats. It takes some seconds. See [`Tuned`] for an example.
    ///
    /// Each square keeps its kind and its name, and a jump its direction. A jump that is changed spans
    /// at least three squares and ends on a plain one, and no square moves into a row of three.
    ///
    /// # Errors
    /// If there are no players or too many, or `turns` is not from 1 to 10,000. Targets that cannot be
    /// met are an answer.
    pub fn tune(&self, players: usize, turns: f64, seed: u64) -> Result<Tuned, TuneError> {
        self.tune_with(players, &TuneOptions::new(turns).seed(seed), |_| ControlFlow::Continue(()))
    }

    /// As [`tune`](Self::tune), with options. See [`TuneOptions`] for an example.
    ///
    /// `watch` is called every few milliseconds. If it breaks, the best board so far is tidied and
    /// measured, in about half the time that the search has taken.
    ///
    /// # Errors
    /// As for `tune`, and if a square to keep is off the board.
    pub fn tune_with(
        &self,
        players: usize,
        options: &TuneOptions,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Tuned, TuneError> {
        let start = self.starting_position(players, None)?;
        self.check_targets(options)?;

        let track = Track::new(self, &options.keep);
        let judge = Judge::new(self, &start, options, &mut watch);
        let mut search = Search::new(self, &track, judge, options.seed);
        let searched = search.run(options.steps).map_or(search.judge.spent, |()| options.steps);

        // Tidying, the figures before and after, and the head starts each get an equal part.
        let steps = (searched / 10).max(FEWEST_STEPS);
        _ = search.put_back(search.judge.spent.saturating_add(steps));
        let mut board = track.board(&search.best).map_err(SetupError::Board)?;
        let mut changes = track.changes(&search.best);

        let max_turns = (100.0 * options.turns).max(10_000.0) as u64;
        let mut figures = Figures {
            players,
            seed: options.seed,
            max_turns,
            may_be_exact: true,
            needs_lengths: options.longest.is_some(),
        };
        let mut after = figures.of(&board, None, steps)?;
        let before =
            if changes.is_empty() { after.clone() } else { figures.of(self, None, steps)? };

        // The search only estimates the gap of some boards, so the real figures have the last word.
        let was_as_good = before.gap() <= NEARLY_AS_FAIR * after.gap()
            && (!options.drags(&before) || options.drags(&after));
        if options.missed_by(&before).is_empty()
            && (was_as_good || !options.missed_by(&after).is_empty())
        {
            (board, changes, after) = (self.clone(), Vec::new(), before.clone());
        }

        Ok(Tuned {
            head_starts: head_starts(&board, &after, &mut figures, steps)?,
            missed: options.missed_by(&after),
            board,
            changes,
            before,
            after,
            tries: search.tries,
            was_stopped: search.judge.is_stopped,
        })
    }

    fn check_targets(&self, options: &TuneOptions) -> Result<(), TuneError> {
        if !(1.0..=MAX_TURNS).contains(&options.turns) {
            return Err(TuneError::Turns(options.turns));
        }
        let (start, finish) = (self.start(), self.finish());
        match options.keep.iter().find(|square| !(start..=finish).contains(square)) {
            Some(&square) => Err(TuneError::Keep { square, start, finish }),
            None => Ok(()),
        }
    }
}
