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
    /// `de`
    #[serde(rename = "de")]
    German,
}

impl Language {
    /// Every language. A later release may add one.
    pub const ALL: &[Self] = &[Self::English, Self::Dutch, Self::German];

    /// Its two letters, such as `nl`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Dutch => "nl",
            Self::German => "de",
        }
    }

    /// The language with this [`tag`](Self::tag), in either letter case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }
}
