//! How exciting the games are: how often the lead changes, and how often the last player wins.

use serde::{Deserialize, Serialize};

use super::moments::Moments;
use crate::position::Position;

/// How exciting the games of a sample were that somebody won.
///
/// A round ends when play passes on from the last seat, or with the win. After a round, the leader
/// is whoever is alone on the highest square. If that square is shared, the leader stays who it was.
///
/// ```
/// use std::ops::ControlFlow::Continue;
///
/// use ganzenspel_core::{Board, SimulateOptions};
///
/// let options = SimulateOptions::new().games(2000).drama(true);
/// let sample = Board::builtin("ganzenbord")?.simulate_with(4, &options, |_| Continue(()))?;
/// assert!(sample.drama.is_some_and(|drama| drama.lead_changes > 2.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drama {
    /// The mean number of rounds after which another player leads than before. The first leader is
    /// no change.
    pub lead_changes: f64,
    /// Its standard error. `None` if only one game was won.
    pub lead_changes_std_error: Option<f64>,
    /// The share of the games whose winner was alone on the lowest square at half time: after half
    /// of the rounds, rounded down.
    pub comebacks: f64,
    /// Its standard error. `None` if only one game was won.
    pub comebacks_std_error: Option<f64>,
}

/// In place of a seat, where a square is shared.
const NOBODY: u8 = u8::MAX;

/// The rounds of one game so far.
#[derive(Clone)]
pub(super) struct Story {
    leader: u8,
    lead_changes: u64,
    /// By round, where round 0 is the start: the seat that is alone on the lowest square.
    last: Vec<u8>,
}

/// The stories of some games that were won.
#[derive(Clone, Copy, Default)]
pub(super) struct DramaTally {
    lead_changes: Moments,
    comebacks: Moments,
}

impl Story {
    pub(super) fn new(start: &Position) -> Self {
        // Room for the rounds of most games.
        let mut story = Self { leader: NOBODY, lead_changes: 0, last: Vec::with_capacity(64) };
        story.end_round(start.pawns.iter().map(|pawn| pawn.square));
        story.restart();
        story
    }

    /// Goes back to round 0, in which nobody leads.
    pub(super) fn restart(&mut self) {
        self.leader = NOBODY;
        self.lead_changes = 0;
        self.last.truncate(1);
    }

    /// `squares` are by seat. Who leads is a toss-up, so this is written to need no branches.
    #[inline]
    pub(super) fn end_round(&mut self, squares: impl Iterator<Item = u32>) {
        // With the seat below the square, the extremes of all name the first and the last seat on
        // the lowest and the highest square. A player is alone there if those are the same.
        let (mut lowest, mut highest) = ([u32::MAX; 2], [0; 2]);
        for (seat, square) in (0u8..).zip(squares) {
            let keys = [seat, !seat].map(|seat| square << 8 | u32::from(seat));
            lowest = [lowest[0].min(keys[0]), lowest[1].min(keys[1])];
            highest = [highest[0].max(keys[0]), highest[1].max(keys[1])];
        }
        let alone =
            |[one, other]: [u32; 2], or| if one as u8 == !other as u8 { one as u8 } else { or };

        let leader = alone(highest, self.leader);
        self.lead_changes += u64::from((self.leader != NOBODY) & (leader != self.leader));
        self.leader = leader;
        self.last.push(alone(lowest, NOBODY));
    }
}

impl DramaTally {
    /// Adds a game whose story lacks only the round that `winner` ended.
    pub(super) fn add(&mut self, story: &Story, winner: usize) {
        let takes_the_lead = story.leader != NOBODY && usize::from(story.leader) != winner;
        self.lead_changes.add(story.lead_changes + u64::from(takes_the_lead));

        let rounds = story.last.len();
        self.comebacks.add(u64::from(usize::from(story.last[rounds / 2]) == winner));
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.lead_changes.merge(other.lead_changes);
        self.comebacks.merge(other.comebacks);
    }

    /// `None` if no game was added.
    pub(super) fn finish(&self) -> Option<Drama> {
        Some(Drama {
            lead_changes: self.lead_changes.mean()?,
            lead_changes_std_error: self.lead_changes.std_error(),
            comebacks: self.comebacks.mean()?,
            comebacks_std_error: self.comebacks.std_error(),
        })
    }
}
