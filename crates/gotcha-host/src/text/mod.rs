//! All that pages, cards and mails say, with a file for each language.
//!
//! A new sentence is a line in `catalogue.rs`, and the compiler then asks for it in each language.
//! Sentences are whole, since another language may want their parts in another order.

mod catalogue;
mod dutch;
mod english;
mod german;
mod phrase;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::time::SystemTime;

use gotcha_core::{Ending, Game, Language, Message, Scoring, Wanted, WinnerRule};
use jiff::ZonedDateTime;
use spellen_text::WordList;

use self::catalogue::Catalogue;
pub(crate) use self::phrase::{Part, Phrase};
use crate::zone::Zone;

/// In the order of [`Language::ALL`]. A language without a catalogue does not compile.
static CATALOGUES: [Catalogue; Language::ALL.len()] =
    [english::ENGLISH, dutch::DUTCH, german::GERMAN];

/// A header that is longer is a form's question, and no label.
const MAX_LABEL: usize = 24;
/// So many names are spelled out in a sentence.
const MAX_NAMES: usize = 8;

/// What heads a game's pages and mails.
pub(crate) fn title(game: &Game) -> &str {
    game.title().unwrap_or("Gotcha")
}

/// One line about a player's target.
pub(crate) enum Detail<'a> {
    /// A member of the target team. The lines after it are about them.
    Member(&'a str),
    /// A shown column. Most have a label.
    Answer(Option<&'a str>, &'a str),
    Mission(&'a str),
}

/// The sentences of one language, and its way to write times and lists.
pub(crate) struct Words {
    language: Language,
    pub(crate) zone: Zone,
}

impl Words {
    pub(crate) fn of(game: &Game) -> Self {
        Self { language: game.language(), zone: Zone::of(game) }
    }

    /// For a page that is no game's.
    #[cfg(any(test, feature = "site"))]
    pub(crate) fn new(language: Language) -> Self {
        Self { language, zone: Zone::system() }
    }

    /// For the `lang` attribute.
    pub(crate) fn tag(&self) -> &'static str {
        self.language.tag()
    }

    /// The label and the text of a line.
    pub(crate) fn labelled<'a>(&self, detail: &Detail<'a>) -> (Option<&'a str>, &'a str) {
        match *detail {
            Detail::Member(name) => (None, name),
            Detail::Answer(label, text) => (label, text),
            Detail::Mission(text) => (Some(self.mission), text),
        }
    }

    /// What stands above the name of a message's target.
    pub(crate) fn target_heading(&self, message: &Message) -> Phrase {
        if lists_members(message) { self.your_target_team() } else { self.your_target() }
    }

    /// The player's team and their team-mates, unless they play alone under their own name.
    pub(crate) fn own_team(&self, message: &Message) -> Option<Phrase> {
        let team = message.team.as_ref()?;
        if message.mates.is_empty() {
            return (*team != message.name).then(|| self.your_team(team));
        }
        Some(self.your_team_with(team, self.list(&message.mates)))
    }

    pub(crate) fn state(&self, is_alive: bool) -> Phrase {
        if is_alive { self.alive() } else { self.out() }
    }

    /// Who has won and why, or who has tied.
    pub(crate) fn outcome(&self, ending: &Ending) -> Phrase {
        let Ending { score, next_score, .. } = *ending;
        let is_on_points = ending.rule == WinnerRule::Points;
        match (ending.winner(), next_score) {
            (None, _) if is_on_points => {
                self.ended_in_a_tie(self.list(&ending.leaders), self.point_count(score))
            }
            (None, _) => self.ended_in_a_tie(self.list(&ending.leaders), self.kill_count(score)),
            (Some(winner), Some(next)) if is_on_points => self.wins_on_points(winner, score, next),
            (Some(winner), None) if is_on_points => self.wins_on_points_alone(winner, score),
            (Some(winner), Some(_)) => self.wins_on_kills(winner, score),
            (Some(winner), None) => self.wins(winner),
        }
    }

    /// Who wins, and then what is worth points, unless points play no part.
    pub(crate) fn how_to_win(&self, game: &Game) -> Vec<Phrase> {
        let is_on_points = game.winner_rule() == WinnerRule::Points;
        let mut sentences = vec![match (game.has_teams(), is_on_points) {
            (false, false) => self.last_alive_wins(),
            (false, true) => self.most_points_wins(),
            (true, false) => self.last_team_wins(),
            (true, true) => self.team_with_most_points_wins(),
        }];

        let scoring = game.scoring();
        if is_on_points || scoring != Scoring::default() {
            sentences.push(self.a_kill_is_worth(scoring.kill));
        }
        match scoring.death {
            0 => {}
            ..0 => sentences.push(self.a_death_costs(-scoring.death)),
            1.. => sentences.push(self.a_death_gives(scoring.death)),
        }
        sentences
    }

    #[cfg(feature = "site")]
    #[warn(clippy::wildcard_enum_match_arm)]
    pub(crate) fn about_teams(&self, rule: gotcha_core::TeamRule) -> Phrase {
        use gotcha_core::TeamRule;
        match rule {
            TeamRule::Together => self.teams_hunt_together(),
            TeamRule::Apart => self.teams_are_kept_apart(),
            TeamRule::None | _ => self.everyone_plays_alone(),
        }
    }

    /// Tells a player that they are wanted, and what ends it.
    #[warn(clippy::wildcard_enum_match_arm)]
    pub(crate) fn being_wanted(&self, wanted: Wanted) -> Phrase {
        match wanted {
            Wanted::ByDeadline => self.you_are_wanted_until_a_kill(),
            Wanted::OpenSeason => self.it_is_open_season(),
            Wanted::ByOrganiser | _ => self.you_are_wanted(),
        }
    }

    /// Names the zone of a time that was typed, and how far off it is, so that a wrong zone shows.
    #[cfg(feature = "site")]
    pub(crate) fn confirmation(&self, time: SystemTime, now: SystemTime) -> Phrase {
        use crate::zone::{Distance, Unit};
        let Distance { count, unit, is_past } = Distance::between(now, time);
        let distance = match (unit, is_past) {
            (Unit::Minute, false) => self.minutes_ahead(count),
            (Unit::Hour, false) => self.hours_ahead(count),
            (Unit::Day, false) => self.days_ahead(count),
            (Unit::Year, false) => self.years_ahead(count),
            (Unit::Minute, true) => self.minutes_ago(count),
            (Unit::Hour, true) => self.hours_ago(count),
            (Unit::Day, true) => self.days_ago(count),
            (Unit::Year, true) => self.years_ago(count),
        };
        self.time_in_zone(self.minute(time), &self.zone.name(), distance)
    }

    /// `2 Mar`
    pub(crate) fn day(&self, time: SystemTime) -> Part {
        Part::Time(self.local_day(&self.zone.local(time)).to_string())
    }

    /// `2 Mar 2026`, with the time of day unless that is midnight.
    #[cfg_attr(not(feature = "site"), expect(dead_code, reason = "only the site asks for dates"))]
    pub(crate) fn date(&self, time: SystemTime) -> Part {
        let rest = self.zone.local(time).strftime("%Y %H:%M").to_string();
        Part::Time(format!("{} {}", self.day(time), rest.trim_end_matches(" 00:00")))
    }

    /// `2 Mar 21:15`, for a list or a label.
    pub(crate) fn minute(&self, time: SystemTime) -> Part {
        let time = self.zone.local(time);
        Part::Time(format!("{} {}", self.local_day(&time), time.strftime("%H:%M")))
    }

    /// `Mon 2 Mar 21:15` or `ma 2 mrt om 21:15`, for a sentence.
    pub(crate) fn moment(&self, time: SystemTime) -> Part {
        let time = self.zone.local(time);
        let weekday = self.weekdays[time.weekday().to_monday_zero_offset() as usize];
        let when = self.day_and_time(self.local_day(&time), &time.strftime("%H:%M").to_string());
        Part::Time(format!("{weekday} {when}"))
    }

    fn local_day(&self, time: &ZonedDateTime) -> Phrase {
        self.day_of_month(time.day() as usize, self.months[time.month() as usize - 1])
    }

    /// `An, Bert and Cas`. Of a long list it gives the first few, and how many more there are.
    pub(crate) fn list(&self, items: impl IntoIterator<Item = impl Into<Part>>) -> Part {
        let items: Vec<Part> = items.into_iter().map(Into::into).collect();
        // "1 more" would take as much room as the name itself.
        let most = if items.len() > MAX_NAMES { MAX_NAMES - 1 } else { MAX_NAMES };
        let rest = |count| self.rest_of_a_list(count).to_string();
        Part::List(WordList::new(items, most, self.and, rest))
    }
}

impl Deref for Words {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        let place = Language::ALL.iter().position(|&known| known == self.language);
        &CATALOGUES[place.unwrap_or_default()]
    }
}

/// For the target, or for each member of the target team: the shown columns that are filled in, and the mission.
pub(crate) fn about_target<'a>(game: &'a Game, message: &'a Message) -> Vec<Detail<'a>> {
    let details = |about: &'a BTreeMap<String, String>, mission: &'a Option<String>| {
        let answer = |header: &'a String| {
            about
                .get(header)
                .filter(|text| !text.is_empty())
                .map(|text| Detail::Answer(label(header), text))
        };
        game.shown().iter().filter_map(answer).chain(mission.as_deref().map(Detail::Mission))
    };

    let mut lines: Vec<Detail<'a>> = details(&message.about, &message.mission).collect();
    for member in &message.target_members {
        if lists_members(message) {
            lines.push(Detail::Member(&member.name));
        }
        lines.extend(details(&member.about, &member.mission));
    }
    lines
}

/// A team of one that is named after its player needs no list of members.
fn lists_members(message: &Message) -> bool {
    message.target_members.iter().any(|member| member.name != message.target)
}

/// The header of a shown column as a label, if it is short enough to be one.
fn label(header: &str) -> Option<&str> {
    let label = header.trim_end_matches([':', '?', '*', ' ']);
    (label.chars().count() <= MAX_LABEL).then_some(label)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_sentence_has_a_place_for_each_of_its_parts_and_no_other() {
        for (sentence, parts) in CATALOGUES.iter().flat_map(Catalogue::sentences) {
            let places = sentence.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0);
            assert_eq!(
                BTreeSet::from_iter(places),
                BTreeSet::from_iter(parts.iter().copied()),
                "{sentence}"
            );
            assert!(!sentence.contains('|') || parts.contains(&"count"), "{sentence}");
        }
    }

    #[test]
    fn a_list_stays_short_and_a_part_is_not_read_as_a_sentence() {
        let words = Words::new(Language::English);
        let list = |count| words.list(1..=count as usize).to_string();
        assert_eq!([list(1), list(3)], ["1", "1, 2 and 3"]);
        assert_eq!(list(261), "1, 2, 3, 4, 5, 6, 7 and 254 more");
        assert_eq!(words.killed("{victim}", "a|b").to_string(), "{victim} killed a|b.");
    }
}
