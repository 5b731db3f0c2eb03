//! Who comes second, third and last, if the others play on after the win.

use serde::{Deserialize, Serialize};

use super::moments::{Moments, add_counts, error_of_share};

/// The places in a sample of games that were played on until one player was left.
///
/// Whoever finishes leaves the board, and play passes on. The last player need not finish.
///
/// ```
/// use std::ops::ControlFlow::Continue;
///
/// use ganzenspel_core::{Board, SimulateOptions};
///
/// let options = SimulateOptions::new().games(2000).places(true);
/// let board = Board::builtin("chutes-and-ladders")?;
/// let sample = board.simulate_with(3, &options, |_| Continue(()))?;
/// let places = sample.places.ok_or("they were asked for")?;
/// assert_eq!(places.by_seat[0][0], sample.win[0]);
/// assert!(places.mean_turns > sample.mean_turns);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Places {
    /// By seat, the share of all games in which it came first, second and so on. A game that got
    /// stuck later counts for the places that it filled.
    pub by_seat: Vec<Vec<f64>>,
    /// The standard error of each of those shares.
    pub std_error: Vec<Vec<f64>>,
    /// The turns of all players together, in the games that filled all places. `None` if none did.
    pub mean_turns: Option<f64>,
    /// The standard error of that mean. `None` if fewer than two did.
    pub mean_turns_std_error: Option<f64>,
}

pub(super) struct PlacesTally {
    players: usize,
    /// By seat, and then by place.
    counts: Vec<u64>,
    pub(super) turns: Moments,
}

impl PlacesTally {
    pub(super) fn new(players: usize) -> Self {
        Self { players, counts: vec![0; players * players], turns: Moments::default() }
    }

    /// `place` counts from 0.
    pub(super) fn add(&mut self, seat: usize, place: usize) {
        self.counts[seat * self.players + place] += 1;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        add_counts(&mut self.counts, &other.counts);
        self.turns.merge(other.turns);
    }

    pub(super) fn finish(&self, games: u64) -> Places {
        let table = |figure: &dyn Fn(f64) -> f64| {
            let of_count = |&count: &u64| figure(count as f64 / games as f64);
            self.counts.chunks(self.players).map(|row| row.iter().map(of_count).collect()).collect()
        };
        Places {
            by_seat: table(&|share| share),
            std_error: table(&|share| error_of_share(share, games)),
            mean_turns: self.turns.mean(),
            mean_turns_std_error: self.turns.std_error(),
        }
    }
}
