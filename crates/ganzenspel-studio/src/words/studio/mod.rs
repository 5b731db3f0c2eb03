//! The studio's own text, as whole sentences with their translations beside them.
//!
//! Each becomes a method of [`Language`] that takes its parts. The compiler refuses a sentence that
//! lacks a language, or that names a part which it does not have.

use spellen_text::WordList;

use super::{Language, words};

macro_rules! sentences {
    ($($name:ident $(($($part:ident),*))?: $english:literal, $dutch:literal;)*) => {
        #[allow(clippy::useless_format, reason = "most sentences have parts")]
        impl crate::words::Language {$(
            pub(crate) fn $name(self $($(, $part: impl std::fmt::Display)*)?) -> String {
                match self {
                    Self::English => format!($english),
                    Self::Dutch => format!($dutch),
                }
            }
        )*}
    };
}

mod errors;
mod forms;
mod pages;
mod playing;
mod tuning;

impl Language {
    /// A number that is written in English, with this language's own point and comma.
    pub(crate) fn figure(self, english: impl ToString) -> String {
        let swapped = |sign| match (self, sign) {
            (Self::Dutch, '.') => ',',
            (Self::Dutch, ',') => '.',
            _ => sign,
        };
        english.to_string().chars().map(swapped).collect()
    }

    /// `45 minutes`, `7.5 minutes`
    pub(crate) fn duration(self, seconds: f64) -> String {
        match spellen_text::minutes(seconds).split(' ').next().unwrap_or_default() {
            "1" => self.one_minute(),
            minutes => self.minutes(self.figure(minutes)),
        }
    }

    /// `1, 2 and 3`
    pub(crate) fn all_of(
        self,
        items: impl IntoIterator<Item = impl ToString>,
        most: usize,
    ) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let words = words(self);
        WordList::new(&items, most, words.conjunctions()[0], |count| words.more(count)).to_string()
    }
}
