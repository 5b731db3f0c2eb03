//! A sentence with its parts filled in, for a page or for plain text.

use std::fmt::{self, Display, Formatter};

use maud::{Markup, Render, html};
use spellen_text::WordList;

/// It is markup in a page, and [`Display`] gives it as plain text.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Phrase {
    sentence: &'static str,
    parts: Vec<(&'static str, Part)>,
}

/// What goes into a sentence.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    /// A name, or another text that a user wrote. Its direction does not spill into the sentence.
    Text(String),
    Number(i64),
    Time(String),
    #[cfg_attr(not(feature = "site"), expect(dead_code, reason = "only the site has links"))]
    Link {
        text: String,
        href: String,
    },
    Phrase(Phrase),
    List(WordList<Part>),
}

impl Phrase {
    pub(super) fn new(sentence: &'static str, parts: Vec<(&'static str, Part)>) -> Self {
        Self { sentence, parts }
    }

    /// The form that fits the count, cut into its own words and the part that follows those.
    fn pieces(&self) -> impl Iterator<Item = (&'static str, Option<&Part>)> {
        let form = match self.sentence.split_once('|') {
            Some((one, _)) if matches!(self.part("count"), Some(Part::Number(1))) => one,
            Some((_, several)) => several,
            None => self.sentence,
        };
        form.split('}').map(|piece| match piece.split_once('{') {
            Some((words, name)) => (words, self.part(name)),
            None => (piece, None),
        })
    }

    fn part(&self, name: &str) -> Option<&Part> {
        self.parts.iter().find(|(known, _)| *known == name).map(|(_, part)| part)
    }
}

impl Render for Phrase {
    fn render_to(&self, page: &mut String) {
        for (words, part) in self.pieces() {
            words.render_to(page);
            if let Some(part) = part {
                part.render_to(page);
            }
        }
    }
}

impl Render for Part {
    fn render(&self) -> Markup {
        match self {
            Self::Text(text) => html! { bdi { (text) } },
            Self::Number(number) => html! { (number) },
            Self::Time(time) => html! { time { (time) } },
            Self::Link { text, href } => html! { a href=(href) { bdi { (text) } } },
            Self::Phrase(phrase) => phrase.render(),
            Self::List(list) => html! {
                @for (words, item) in list.parts() { (words) @if let Some(item) = item { (item) } }
            },
        }
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (words, part) in self.pieces() {
            f.write_str(words)?;
            if let Some(part) = part {
                part.fmt(f)?;
            }
        }
        Ok(())
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Time(text) | Self::Link { text, .. } => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Phrase(phrase) => phrase.fmt(f),
            Self::List(list) => list.fmt(f),
        }
    }
}

impl From<&str> for Part {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&String> for Part {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<usize> for Part {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<i64> for Part {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<Phrase> for Part {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}
