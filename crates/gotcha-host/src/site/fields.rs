//! The names and values of the fields that several of the site's forms have.

use std::time::SystemTime;

use gotcha_core::Language;

use crate::text::{Phrase, Words};
use crate::zone::Zone;

/// The field for a [shown](gotcha_core::Game::shown) column, by its place among those.
pub(super) fn asked(place: usize) -> String {
    format!("ask{}", place + 1)
}

/// The options of a menu of languages. Each language is named in its own words.
pub(super) fn languages() -> impl Iterator<Item = (&'static str, Phrase)> {
    Language::ALL.iter().map(|&language| (language.tag(), Words::new(language).own_language()))
}

/// A time as a field of the kind `datetime-local` holds it.
pub(super) fn time_value(time: Option<SystemTime>, words: &Words) -> String {
    time.map(|time| words.zone.minute(time).replace(' ', "T")).unwrap_or_default()
}

/// The options of a menu of time zones: those that go by a region and a city, and this one.
pub(super) fn zones(present: &str) -> impl Iterator<Item = (String, String)> + use<> {
    let mut names = Zone::names();
    names.retain(|name| name.contains('/') && !name.starts_with("Etc/") && name != present);
    names.push(present.to_owned());
    names.sort_unstable();
    names.into_iter().map(|name| (name.clone(), name))
}
