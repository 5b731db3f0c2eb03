//! What a deadline does to the idle.

use serde::{Deserialize, Serialize};

/// What a [`Deadline`](crate::Deadline) does to the idle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Penalty {
    /// They leave, unless that is everyone alive.
    Out,
    /// They are [wanted](crate::Game::make_wanted) until their next kill.
    Wanted,
}
