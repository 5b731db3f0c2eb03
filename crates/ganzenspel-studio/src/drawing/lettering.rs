//! Fitting a text into a box, whole.

use hypher::{Lang, hyphenate};
use maud::{Markup, html};

use crate::words::Language;

/// The distance between lines, as a share of the size of the letters.
const LEADING: f64 = 1.08;
/// Smaller letters cannot be read on paper.
const SMALLEST: u32 = 10;

/// A text in lines.
pub(super) struct Lettering {
    size: u32,
    lines: Vec<String>,
}

impl Lettering {
    /// The largest letters up to `largest` in which the text fits. `None` if it does not.
    pub(super) fn fit(text: &str, width: f64, height: f64, largest: u32) -> Option<Self> {
        Self::fit_by(|line_width| wrap(text, line_width, None), width, height, largest)
    }

    /// As [`fit`](Self::fit), and if that fails with hyphens in its long words.
    pub(super) fn fit_hyphenated(
        text: &str,
        language: Language,
        width: f64,
        height: f64,
        largest: u32,
    ) -> Option<Self> {
        let hyphenated =
            |line_width| wrap(text, line_width, Some(language.pick([Lang::English, Lang::Dutch])));
        Self::fit(text, width, height, largest)
            .or_else(|| Self::fit_by(hyphenated, width, height, largest))
    }

    fn fit_by(
        wrap: impl Fn(f64) -> Option<Vec<String>>,
        width: f64,
        height: f64,
        largest: u32,
    ) -> Option<Self> {
        (SMALLEST..=largest).rev().find_map(|size| {
            let lines = wrap(width / f64::from(size))?;
            (lines.len() as f64 * LEADING * f64::from(size) <= height)
                .then_some(Self { size, lines })
        })
    }

    /// Centred on the height `y`.
    pub(super) fn draw(&self, y: f64, class: &str) -> Markup {
        let size = f64::from(self.size);
        let first = y + 0.35 * size - (self.lines.len() as f64 - 1.0) * LEADING * size / 2.0;
        html! {
            @for (number, line) in self.lines.iter().enumerate() {
                text.(class) y=(format!("{:.1}", first + number as f64 * LEADING * size)) font-size=(self.size) { (line) }
            }
        }
    }
}

/// `None` if one word is wider than the line, which is in ems, and cannot be hyphenated.
fn wrap(text: &str, line_width: f64, hyphens: Option<Lang>) -> Option<Vec<String>> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            _ if width(word) > line_width => lines.extend(broken(word, line_width, hyphens?)?),
            Some(line) if width(line) + width(" ") + width(word) <= line_width => {
                *line += " ";
                *line += word;
            }
            _ => lines.push(word.to_owned()),
        }
    }
    Some(lines)
}

/// A word in several lines.
fn broken(word: &str, line_width: f64, language: Lang) -> Option<Vec<String>> {
    let mut lines = vec![String::new()];
    for syllable in hyphenate(word, language) {
        let room = line_width - width("-");
        let line = lines.last_mut()?;
        match width(syllable) {
            wide if wide > room => return None,
            wide if width(line) + wide <= room => *line += syllable,
            _ => {
                line.push('-');
                lines.push(syllable.to_owned());
            }
        }
    }
    Some(lines)
}

/// In ems, and a little more than a bold sans-serif takes.
fn width(text: &str) -> f64 {
    let of_letter = |letter: char| match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 0.29,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.39,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.92,
        _ if letter.is_uppercase() => 0.75,
        ..'\u{1100}' => 0.6,
        _ => 1.2,
    };
    text.chars().map(of_letter).sum()
}
