//! The languages of the sheet and the studio.

/// A language in which a sheet can be printed, and the studio shown.
///
/// ```
/// use ganzenspel_studio::sheet::Language;
///
/// assert_eq!(Language::from_tag("NL"), Some(Language::Dutch));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `nl`
    Dutch,
}

impl Language {
    /// The one with this tag, in any letter case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        [Self::English, Self::Dutch]
            .into_iter()
            .find(|it| it.tag().eq_ignore_ascii_case(tag.trim()))
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Dutch => "nl",
        }
    }

    pub(crate) fn other(self) -> Self {
        self.pick([Self::Dutch, Self::English])
    }

    /// Its own of a word that is known in both.
    pub(crate) fn pick<T: Copy>(self, [english, dutch]: [T; 2]) -> T {
        match self {
            Self::English => english,
            Self::Dutch => dutch,
        }
    }
}
