//! What a simulation is asked.

use crate::Board;
use crate::deck::Deck;
use crate::position::Position;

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
    pub(in crate::analysis) games: u64,
    pub(in crate::analysis) seed: u64,
    pub(in crate::analysis) max_turns: u64,
    pub(in crate::analysis) threads: usize,
    /// The games in a batch, for a sample that is too small to be shared out in the usual ones.
    pub(in crate::analysis) batch: Option<u64>,
    pub(in crate::analysis) lengths: bool,
    pub(in crate::analysis) landings: bool,
    pub(in crate::analysis) drama: bool,
    pub(in crate::analysis) places: bool,
    pub(in crate::analysis) squares: Option<Vec<u32>>,
}

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) board: &'a Board,
    /// Its first seat is to move.
    pub(super) start: &'a Position,
    pub(super) deck: Option<&'a Deck>,
    pub(super) options: &'a SimulateOptions,
}

impl SimulateOptions {
    /// A million games from seed 0, of at most 100,000 turns, on all cores.
    pub fn new() -> Self {
        Self {
            games: 1_000_000,
            seed: 0,
            max_turns: 100_000,
            threads: 0,
            batch: None,
            lengths: false,
            landings: false,
            drama: false,
            places: false,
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
    /// next, nobody has turns to skip, a deck is full, and turns count from there.
    pub fn starting_from(self, squares: impl IntoIterator<Item = u32>) -> Self {
        Self { squares: Some(squares.into_iter().collect()), ..self }
    }

    /// Also finds [`Simulation::lengths`](crate::Simulation::lengths).
    pub fn lengths(self, lengths: bool) -> Self {
        Self { lengths, ..self }
    }

    /// Also finds [`Simulation::landings`](crate::Simulation::landings), which is slower.
    pub fn landings(self, landings: bool) -> Self {
        Self { landings, ..self }
    }

    /// Also finds [`Simulation::drama`](crate::Simulation::drama). It needs two players, and games
    /// of at most 10^6 turns.
    pub fn drama(self, drama: bool) -> Self {
        Self { drama, ..self }
    }

    /// Also finds [`Simulation::places`](crate::Simulation::places), which is slower. It needs two players.
    pub fn places(self, places: bool) -> Self {
        Self { places, ..self }
    }
}

impl Default for SimulateOptions {
    fn default() -> Self {
        Self::new()
    }
}
