//! The sheet's text. Each language has a file, whose matches the compiler holds complete.

mod dutch;
mod english;
mod language;
mod phrases;

pub use self::language::Language;
pub(crate) use self::phrases::{Label, Subject, Words};

/// The words of this language.
pub(crate) fn words(language: Language) -> &'static dyn Words {
    match language {
        Language::English => &english::English,
        Language::Dutch => &dutch::Dutch,
    }
}
