//! The spread of game lengths.

use serde::{Deserialize, Serialize};

/// How long the games take that somebody wins, in turns of all players together.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use ganzenspel_core::{AnalyseOptions, Board};
///
/// let options = AnalyseOptions::new().lengths(true);
/// let board = Board::builtin("chutes-and-ladders")?;
/// let odds = board.analyse_with(1, &options, |_| ControlFlow::Continue(()))?;
/// assert_eq!(odds.lengths.map(|lengths| lengths.shortest), Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lengths {
    /// The fewest turns in which one is won.
    pub shortest: u64,
    /// The fewest turns within which half of them end.
    pub median: u64,
    /// The fewest turns within which 95% of them end.
    pub p95: u64,
    /// The share of them that ends on turn 1, 2, 3 and so on, until 99% have ended or turn 10^7.
    pub by_turn: Vec<f64>,
}

impl Lengths {
    /// No game is followed further, turn by turn.
    pub(crate) const MAX_TURNS: usize = 10_000_000;
    /// The share of the won games that `by_turn` covers.
    pub(crate) const COVERED: f64 = 0.99;

    /// From the wins on each turn, out of `won` in all. `None` if they stop short of 95%.
    pub(crate) fn new(shortest: u64, mut by_turn: Vec<f64>, won: f64) -> Option<Self> {
        by_turn.truncate(Self::MAX_TURNS);
        for wins in &mut by_turn {
            *wins /= won;
        }

        // The slack lets a share of exactly a half count as one, whatever the rounding.
        let within = |share: f64| {
            let mut ended = 0.0;
            let last = by_turn.iter().position(|wins| {
                ended += wins;
                ended >= share - 1e-9
            });
            last.map(|last| last + 1)
        };
        let median = within(0.5)? as u64;
        let p95 = within(0.95)? as u64;

        by_turn.truncate(within(Self::COVERED).unwrap_or(usize::MAX));
        Some(Self { shortest, median, p95, by_turn })
    }
}
