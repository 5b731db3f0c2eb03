//! The names and values of the fields that several of the site's forms have.

use std::time::SystemTime;

use gotcha_core::{Language, TeamRule};

use crate::text::{Phrase, Words};
use crate::zone::Zone;

const TEAM_RULES: [(&str, TeamRule); 3] =
    [("together", TeamRule::Together), ("apart", TeamRule::Apart), ("none", TeamRule::None)];

/// The options of a menu for the [`TeamRule`]. The last is that there are no teams.
pub(super) fn team_rules(words: &Words) -> impl Iterator<Item = (&'static str, Phrase)> {
    let labels = [words.hunt_together(), words.are_kept_apart(), words.there_are_no_teams()];
    TEAM_RULES.into_iter().map(|(value, _)| value).zip(labels)
}

pub(super) fn team_rule_value(rule: TeamRule) -> &'static str {
    TEAM_RULES.into_iter().find(|&(_, known)| known == rule).map_or("", |(value, _)| value)
}

pub(super) fn team_rule(value: &str) -> Option<TeamRule> {
    TEAM_RULES.into_iter().find(|&(known, _)| known == value).map(|(_, rule)| rule)
}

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
