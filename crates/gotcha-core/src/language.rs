//! The languages of a game.

use serde::{Deserialize, Serialize};

/// The language in which a game's players are addressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    #[serde(rename = "en")]
    English,
    /// `nl`
    #[serde(rename = "nl")]
    Dutch,
}
