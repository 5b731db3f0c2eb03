//! All that reaches the terminal. Nothing in a user's text can steer it.

use std::ffi::OsStr;
use std::fmt::{Display, Write as _};
use std::io::{self, Write as _};

use anyhow::{Context, Result};
use serde::Serialize;
pub(crate) use spellen_text::{counted, grouped, listed};
use spellen_text::{harmless, steers_a_terminal};
use unicode_width::UnicodeWidthStr;

/// How a command that was not refused ends.
#[derive(Clone, Copy)]
pub(crate) enum Answer {
    Done,
    No,
}

#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub(crate) json: bool,
}

/// An answer in words, line by line.
#[derive(Default)]
pub(crate) struct Text(String);

/// Adds a line to a [`Text`], as `format!` would write it.
macro_rules! say {
    ($text:expr) => { $text.line("") };
    ($text:expr, $($format:tt)+) => { $text.line(format_args!($($format)+)) };
}
pub(crate) use say;

impl Output {
    /// Prints the one answer of a command, as JSON or in words.
    pub(crate) fn answer(
        self,
        json: &impl Serialize,
        words: impl FnOnce(&mut Text),
    ) -> Result<Answer> {
        let mut text = Text::default();
        if self.json {
            // These characters stand only in strings, where an escape means the same.
            for c in serde_json::to_string(json)?.chars() {
                match steers_a_terminal(c) {
                    true => _ = write!(text.0, "\\u{:04x}", u32::from(c)),
                    false => text.0.push(c),
                }
            }
            say!(text);
        } else {
            words(&mut text);
        }
        print(text.0.as_bytes())
    }

    /// Speaks to someone at the keyboard: on standard error, if standard output is for the JSON.
    pub(crate) fn talk(self, words: impl FnOnce(&mut Text)) -> Result<()> {
        let mut text = Text::default();
        words(&mut text);
        if self.json {
            io::stderr().write_all(text.0.as_bytes()).context("standard error")
        } else {
            print(text.0.as_bytes()).map(drop)
        }
    }
}

impl Answer {
    pub(crate) fn yes_if(self, yes: bool) -> Self {
        if yes { self } else { Self::No }
    }
}

impl Text {
    pub(crate) fn line(&mut self, line: impl Display) {
        self.0 += &harmless(&line.to_string());
        self.0.push('\n');
    }

    pub(crate) fn lines(&mut self, lines: &str) {
        for line in lines.lines() {
            self.line(line);
        }
    }

    /// Aligns the rows in columns: to the right where `align` has a `>`, else to the left.
    pub(crate) fn table<const N: usize>(
        &mut self,
        align: &str,
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows: Vec<[String; N]> =
            rows.into_iter().map(|row| row.map(|cell| harmless(&cell).into_owned())).collect();
        let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        let widths: [usize; N] = std::array::from_fn(widest);
        for row in &rows {
            let mut line = String::new();
            for ((cell, width), side) in row.iter().zip(widths).zip(align.chars()) {
                let gap = " ".repeat(width - cell.width());
                line.extend(if side == '>' { [&gap, cell, "  "] } else { [cell, &gap, "  "] });
            }
            self.line(line.trim_end());
        }
    }
}

/// Writes to standard output. A closed pipe is no error: the reader has seen enough.
pub(crate) fn print(bytes: &[u8]) -> Result<Answer> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("the command was carried out, but its answer could not be printed")
        }
        _ => Ok(Answer::Done),
    }
}

pub(crate) fn note(message: impl Display) {
    report("note", message);
}

pub(crate) fn warn(message: impl Display) {
    report("warning", message);
}

/// Warns of each, but not of so many that the first would scroll away.
pub(crate) fn warn_all(messages: impl IntoIterator<Item = impl Display>) {
    let mut messages = messages.into_iter();
    for message in messages.by_ref().take(50) {
        warn(message);
    }
    if let more @ 1.. = messages.count() {
        warn(format_args!("and {} more like these", grouped(more)));
    }
}

pub(crate) fn error(message: impl Display) {
    report("error", message);
}

fn report(kind: &str, message: impl Display) {
    // With standard error gone, there is nowhere left to complain.
    _ = io::stderr().write_all(format!("{kind}: {}\n", harmless(&message.to_string())).as_bytes());
}

/// A path or a name as it can be typed in a command.
pub(crate) fn typed(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    shlex::try_quote(&word).map_or_else(|_| word.to_string(), String::from)
}
