//! Who a board is made for.

use serde::{Deserialize, Serialize};

use super::{Board, BoardError};

/// The players and the time of a throw that a board's designer has in mind. It is the key `studio` of
/// the file. A board keeps it, and nothing in this crate depends on it.
///
/// ```
/// use ganzenspel_core::{Board, Pace};
///
/// let board = Board::builder(20).pace(Pace { players: 2, seconds: 7.5 }).build()?;
/// assert_eq!(board.pace().map(|pace| pace.players), Some(2));
/// # Ok::<(), ganzenspel_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table with `players` and `seconds`")]
pub struct Pace {
    /// From 1 to [`Board::MAX_PLAYERS`].
    pub players: usize,
    /// The time that a throw takes, from 0.001 to a million.
    pub seconds: f64,
}

/// Four players, at ten seconds a throw.
impl Default for Pace {
    fn default() -> Self {
        Self { players: 4, seconds: 10.0 }
    }
}

impl Pace {
    pub(super) fn check(self) -> Result<(), BoardError> {
        let is_sound = (1..=Board::MAX_PLAYERS).contains(&self.players)
            && (1e-3..=1e6).contains(&self.seconds);
        if is_sound { Ok(()) } else { Err(BoardError::Pace) }
    }
}
