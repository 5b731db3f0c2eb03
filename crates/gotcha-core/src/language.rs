//! The languages of a game.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use spellen_text::{Brief, alternatives};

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

/// A text that is not the [tag](Language::tag) of a language.
///
/// ```
/// use gotcha_core::Language;
///
/// assert_eq!("NL".parse(), Ok(Language::Dutch));
/// assert!("fr".parse::<Language>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no language {}; choose {}", Brief(_0), alternatives(Language::ALL.iter().map(|it| it.tag()), 10))]
pub struct UnknownLanguage(String);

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

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        Self::from_tag(tag).ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}
