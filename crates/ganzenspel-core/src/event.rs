//! What a turn tells of itself.

use serde::{Deserialize, Serialize};

/// One thing that happened in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// The player used up a turn to skip, and has `left` more.
    Skipped { left: u32 },
    /// The player is alone on a trap, and passed.
    Passed,
    /// An opening throw led straight `to` a square.
    Opened { to: u32 },
    /// The player walked `to` a square. A second walk in a turn starts from a goose, or
    /// from a square that sends back.
    Walked { to: u32 },
    /// The player walked to the finish, and from there back `to` a square.
    Bounced { to: u32 },
    /// The move would pass the finish, so the whole turn was ignored.
    Overshot,
    /// The player took a jump, or a chain of them, `to` a square.
    Jumped { to: u32 },
    /// The player in `seat` stood there, so the mover went back.
    Returned { seat: usize },
    /// The player in `seat` stood there, and was sent `to` a square.
    Displaced { seat: usize, to: u32 },
    /// The player must skip this many `turns`.
    Delayed { turns: u32 },
    /// The player came to rest on a trap.
    Trapped,
    /// The player reached the finish.
    Won,
    /// The throw or the square earned another turn.
    Again,
    /// The throw was ignored: it does not leave this square, is a face of 0, or finds nobody to
    /// swap with.
    Stayed,
    /// A face led straight `to` a square.
    Moved { to: u32 },
    /// The throw completed a streak, so it was not walked, and the player ended on square `to`.
    Streak { to: u32 },
    /// The throw completed a streak that stops. It is walked, but nothing earns a further turn.
    LastThrow,
    /// A face made the mover change places with the player in `seat`, who stood on square `to`.
    Swapped { seat: usize, to: u32 },
    /// The player in `seat` waited on this square, and has no more turns to skip.
    Relieved { seat: usize },
    /// The player came to rest on a chance square, and draws from its list in the next turn.
    Chance,
}

impl Event {
    /// The square that the mover touched, if this event is a move.
    #[warn(clippy::wildcard_enum_match_arm)]
    pub fn landing(self) -> Option<u32> {
        match self {
            Self::Opened { to }
            | Self::Walked { to }
            | Self::Bounced { to }
            | Self::Moved { to }
            | Self::Jumped { to } => Some(to),
            Self::Skipped { .. }
            | Self::Passed
            | Self::Overshot
            | Self::Returned { .. }
            | Self::Displaced { .. }
            | Self::Delayed { .. }
            | Self::Trapped
            | Self::Won
            | Self::Again
            | Self::Stayed
            | Self::Streak { .. }
            | Self::LastThrow
            | Self::Swapped { .. }
            | Self::Relieved { .. }
            | Self::Chance => None,
        }
    }
}
