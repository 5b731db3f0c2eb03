//! A game's language. Each text is written where it is used, in English and in Dutch side by side;
//! those that several pages share are here.

use std::time::SystemTime;

use gotcha_core::{Game, Language, Message};

use crate::time::local;

/// What heads a game's pages and mails.
pub(crate) fn title(game: &Game) -> &str {
    game.title().unwrap_or("Gotcha")
}

/// A header that is longer is a form's question, and no label.
const MAX_LABEL: usize = 24;

#[derive(Clone, Copy)]
pub(crate) struct Words(Language);

impl Words {
    pub(crate) fn of(game: &Game) -> Self {
        Self(game.language())
    }

    pub(crate) fn pick<T>(self, english: T, dutch: T) -> T {
        if self.0 == Language::Dutch { dutch } else { english }
    }

    /// For the `lang` attribute.
    pub(crate) fn tag(self) -> &'static str {
        self.pick("en", "nl")
    }

    pub(crate) fn your_target(self) -> &'static str {
        self.pick("Your target", "Jouw doelwit")
    }

    /// The shown columns that are filled in, and then the mission. Most have a label.
    pub(crate) fn about_target<'a>(
        self,
        game: &'a Game,
        message: &'a Message,
    ) -> impl Iterator<Item = (Option<&'a str>, &'a str)> {
        let columns = game.shown().iter().map(|header| (label(header), &*message.about[header]));
        let mission = message.mission.as_deref().unwrap_or("");
        columns
            .chain([(Some(self.pick("Mission", "Opdracht")), mission)])
            .filter(|(_, text)| !text.is_empty())
    }

    pub(crate) fn your_code(self) -> &'static str {
        self.pick("Your code", "Jouw code")
    }

    pub(crate) fn keep_it_secret(self) -> &'static str {
        self.pick(
            "Keep it secret. Give it to whoever gets you.",
            "Hou hem voor jezelf. Geef hem aan wie jou te pakken krijgt.",
        )
    }

    pub(crate) fn state(self, is_alive: bool) -> &'static str {
        if is_alive { self.pick("alive", "leeft") } else { self.pick("out", "af") }
    }

    /// How a game that is over has ended.
    pub(crate) fn outcome(self, winner: Option<&str>) -> String {
        match winner {
            Some(winner) => format!("{winner} {}", self.pick("wins!", "wint!")),
            None => self.pick("The game has ended in a tie.", "Het spel eindigt gelijk.").into(),
        }
    }

    /// `2 Mar`
    pub(crate) fn day(self, time: SystemTime) -> String {
        let months = self.pick(
            ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
            ["jan", "feb", "mrt", "apr", "mei", "jun", "jul", "aug", "sep", "okt", "nov", "dec"],
        );
        let time = local(time);
        format!("{} {}", time.day(), months[time.month() as usize - 1])
    }

    /// `2 Mar 21:15`
    pub(crate) fn minute(self, time: SystemTime) -> String {
        format!("{} {}", self.day(time), local(time).strftime("%H:%M"))
    }
}

/// The header of a shown column as a label, if it is short enough to be one.
fn label(header: &str) -> Option<&str> {
    let label = header.trim_end_matches([':', '?', '*', ' ']);
    (label.chars().count() <= MAX_LABEL).then_some(label)
}

/// The texts of both the site and the mail.
#[cfg(any(feature = "mail", feature = "site"))]
impl Words {
    pub(crate) fn you_are_out(self) -> &'static str {
        self.pick("You are out of the game.", "Je ligt uit het spel.")
    }

    pub(crate) fn if_out_by_mistake(self) -> &'static str {
        self.pick(
            "If that is a mistake, tell the organiser, who can take it back.",
            "Klopt dat niet? Zeg het aan de organisator, die kan het terugdraaien.",
        )
    }

    pub(crate) fn scoreboard(self) -> &'static str {
        self.pick("The scoreboard", "De stand")
    }

    pub(crate) fn rules(self) -> &'static str {
        self.pick("The rules", "De spelregels")
    }
}
