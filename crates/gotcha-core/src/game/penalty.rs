//! What a deadline does to the idle.

use serde::{Deserialize, Serialize};

/// What a [`Deadline`](crate::Deadline) does to the idle. No deadline puts everyone out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Penalty {
    /// Those without a kill in the period are out. A new period begins.
    Out,
    /// Those without a kill in the period are [wanted](crate::Game::make_wanted) until their next
    /// kill. A new period begins.
    Wanted,
    /// Those whom an earlier deadline made wanted, and who still are, are out. The period goes on.
    OutIfWanted,
}

impl Penalty {
    /// Whether the players whom it hits are out of the game.
    pub fn puts_out(self) -> bool {
        match self {
            Self::Out | Self::OutIfWanted => true,
            Self::Wanted => false,
        }
    }

    pub(super) fn starts_a_period(self) -> bool {
        match self {
            Self::Out | Self::Wanted => true,
            Self::OutIfWanted => false,
        }
    }
}
