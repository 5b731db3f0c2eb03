//! What every method is asked, and what it answers.

use serde::{Deserialize, Serialize};

use crate::Board;
use crate::analysis::{Cancelled, Lengths, Meter, ThrowCounts, threads};
use crate::position::Position;

/// A method stops when no chance can be further off than this: half of what is promised.
pub(super) const AIM: f64 = 5e-10;
/// The same for the relative error of the mean.
pub(super) const AIM_TURNS: f64 = 5e-7;

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) board: &'a Board,
    /// Its first seat is to move.
    pub(super) start: &'a Position,
    pub(super) wants_lengths: bool,
    /// In bytes.
    pub(super) memory: u64,
    /// 0 is one for each core.
    pub(super) threads: usize,
}

pub(super) struct Solution {
    pub(super) win: Vec<f64>,
    pub(super) never: f64,
    pub(super) mean_turns: Option<f64>,
    /// Of those turns, the ones in which somebody throws.
    pub(super) mean_throws: Option<f64>,
    pub(super) error: ErrorBounds,
    pub(super) method: Method,
    pub(super) lengths: Option<Lengths>,
    /// The mean number of throws in a game.
    pub(super) throws: ThrowCounts<f64>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct ErrorBounds {
    pub(super) chance: f64,
    /// As a share of the mean.
    pub(super) mean: f64,
}

/// A way to find exact odds. The board decides which is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// One player's distribution, for players who cannot affect each other.
    Independent,
    /// The joint distribution as a dense array, for players who block, move or free each other.
    Dense,
    /// A linear system over all reachable positions, for any rule and for slow games.
    General,
}

/// Why a method has no solution.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stop {
    Cancelled,
    /// Games are so long, or wins so rare, that even 31 digits do not prove nine.
    TooFewDigits,
    /// The system has less memory than was allowed.
    OutOfMemory,
    /// It may need these bytes, which is more than is allowed.
    TooLarge(f64),
    /// Games are too slow to play out round by round. The general method need not do that.
    TooSlow,
    /// The method is not made for such a game.
    Unsuited,
}

impl Stop {
    /// Of the reasons of two methods, the one to tell: the first in the order above, and of equals this.
    ///
    /// No memory helps where digits are short. Short of that, a method that only lacks memory is
    /// worth more to know of than one that would not do in any case.
    pub(super) fn or(self, other: Self) -> Self {
        let rank = |stop| match stop {
            Self::Cancelled => 0,
            Self::TooFewDigits => 1,
            Self::OutOfMemory => 2,
            Self::TooLarge(_) => 3,
            Self::TooSlow => 4,
            Self::Unsuited => 5,
        };
        if rank(other) < rank(self) { other } else { self }
    }
}

impl Question<'_> {
    pub(super) fn players(&self) -> usize {
        self.start.players()
    }

    pub(super) fn threads(&self) -> usize {
        threads(self.threads)
    }
}

impl Solution {
    pub(super) fn unwinnable(question: &Question<'_>) -> Self {
        Self {
            win: vec![0.0; question.players()],
            never: 1.0,
            mean_turns: None,
            mean_throws: None,
            error: ErrorBounds::default(),
            method: Method::General,
            lengths: None,
            throws: ThrowCounts::new(question.board),
        }
    }
}

/// The lengths, from a game that `play` takes on by a turn or more at about `work` steps a turn.
pub(super) fn follow(
    shortest: u64,
    won: f64,
    mean: f64,
    work: usize,
    meter: &mut Meter<'_>,
    mut play: impl FnMut(&mut Vec<f64>, &mut Meter<'_>) -> Result<(), Stop>,
) -> Result<Option<Lengths>, Stop> {
    let most_turns = (1e10 / work as f64).clamp(1000.0, Lengths::MAX_TURNS as f64) as usize;
    let mut by_turn = Vec::new();
    let mut ended = 0.0;
    while ended < Lengths::COVERED * won && by_turn.len() < most_turns && mean < most_turns as f64 {
        let known = by_turn.len();
        play(&mut by_turn, meter)?;
        ended += by_turn[known..].iter().sum::<f64>();
        meter.fraction = ended / won;
    }
    Ok(Lengths::new(shortest, by_turn, won))
}

/// How far an error that falls steadily has come.
pub(super) fn progress(error: f64) -> f64 {
    error.ln() / AIM.ln()
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
