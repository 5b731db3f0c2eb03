//! The text of the sheet and the studio. For the sheet each language has a file, whose matches the
//! compiler holds complete.

mod dutch;
mod dutch_story;
mod english;
mod language;
mod phrases;
mod studio;

use ganzenspel_core::Story;

pub use self::language::Language;
pub(crate) use self::phrases::{Label, Subject, Words};

/// The words of this language.
pub(crate) fn words(language: Language) -> &'static dyn Words {
    match language {
        Language::English => &english::English,
        Language::Dutch => &dutch::Dutch,
    }
}

/// What a turn's player did, without their name.
pub(crate) fn told(named: crate::known::Named<'_>, players: &[String], story: Story<'_>) -> String {
    let [thrown, events] = match named.language {
        Language::English => [story.thrown(), story.events()],
        Language::Dutch => dutch_story::told(named, players, story.turn()),
    };
    if thrown.is_empty() { format!("{events}.") } else { format!("{thrown}: {events}.") }
}
