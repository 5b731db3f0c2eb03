//! The file for a mail merge, with a row for each message.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gotcha_core::{Game, Letter, Message, News, Target};
use spellen_text::atomic::{self, Audience};
use spellen_text::fold;

use crate::text::Words;

/// The first columns. The game's shown columns follow, and then its teams, link and announcement if it
/// has those.
const COLUMNS: [&str; 5] = ["name", "email", "target", "mission", "code"];
const TEAM_COLUMNS: [&str; 3] = ["targets", "team", "mates"];
/// By this Excel knows UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Those of these letters that a mail merge can hold, which are the ones with a target.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Game, GameOptions};
/// use gotcha_host::mail_merge::{messages_of, with_a_target};
///
/// let game = Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], SystemTime::now())?;
/// assert_eq!(messages_of(&with_a_target(game.due_letters()))[0].target, "Bert");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn with_a_target(mut letters: Vec<Letter>) -> Vec<Letter> {
    letters.retain(|letter| matches!(letter.news, News::Target(_)));
    letters
}

/// Notes that the due letters with a target have gone out. The others stay due, for any mail.
pub fn mark_merged(game: &mut Game, now: SystemTime) {
    game.deliver(now, |letter| matches!(letter.news, News::Target(_)));
}

/// The rows for these letters.
pub fn messages_of(letters: &[Letter]) -> Vec<Message> {
    let message = |letter: &Letter| {
        if let News::Target(message) = &letter.news { Some(message.clone()) } else { None }
    };
    letters.iter().filter_map(message).collect()
}

/// Writes these messages of a game as CSV, for the owner's eyes only.
///
/// The rows of an older file at this path may not have been sent yet. So that file first moves to
/// the first free name of `messages.1.csv`, `messages.2.csv` and so on, which is returned.
///
/// # Errors
/// If the file cannot be written. The older one is then where it was.
pub fn write(
    path: &Path,
    game: &Game,
    messages: &[Message],
    separator: u8,
) -> io::Result<Option<PathBuf>> {
    let csv = to_csv(game, messages, separator)?;
    let kept = if has_rows(path)? { Some(free_name(path)) } else { None };
    if let Some(kept) = &kept {
        fs::rename(path, kept)?;
    }

    if let Err(error) = atomic::replace(path, &csv, Audience::Owner) {
        if let Some(kept) = &kept {
            _ = fs::rename(kept, path);
        }
        return Err(error);
    }
    Ok(kept)
}

/// What [`write`] writes.
pub(crate) fn to_csv(game: &Game, messages: &[Message], separator: u8) -> io::Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));

    let has_wanted = messages.iter().any(|message| message.wanted.is_some());
    let optional = [
        game.url().map(|_| "link"),
        game.announcement().map(|_| "announcement"),
        has_wanted.then_some("wanted"),
    ];
    let for_teams = TEAM_COLUMNS.into_iter().filter(|_| game.has_teams());
    let last: Vec<&str> = for_teams.chain(optional.into_iter().flatten()).collect();
    let mut header: Vec<String> = COLUMNS.map(String::from).into();
    for column in game.shown() {
        let is_taken = COLUMNS.iter().chain(&last).any(|own| *own == fold(column));
        header.push(if is_taken { format!("target {column}") } else { inert(column) });
    }
    header.extend(last.into_iter().map(String::from));
    csv.write_record(header)?;

    let words = Words::of(game);
    for message in messages {
        let mut cells = vec![
            message.name.clone(),
            message.email.clone().unwrap_or_default(),
            message.target.clone(),
            message
                .mission
                .clone()
                .unwrap_or_else(|| by_member(message, |member| member.mission.as_ref())),
            message.code.to_string(),
        ];
        for column in game.shown() {
            let own = message.about.get(column).cloned();
            cells
                .push(own.unwrap_or_else(|| by_member(message, |member| member.about.get(column))));
        }
        if let Some(team) = &message.team {
            let targets: Vec<&str> =
                message.target_members.iter().map(|member| &*member.name).collect();
            cells.extend([targets.join(", "), team.clone(), message.mates.join(", ")]);
        }
        cells.extend(message.link.iter().chain(&message.announcement).cloned());
        if has_wanted {
            cells.push(
                message
                    .wanted
                    .map(|wanted| words.being_wanted(wanted).to_string())
                    .unwrap_or_default(),
            );
        }
        csv.write_record(cells.iter().map(|cell| inert(cell)))?;
    }
    csv.into_inner().map_err(|error| error.into_error())
}

/// One cell for a whole target team: `Cas: Law / Dina: Physics`.
fn by_member<'a>(message: &'a Message, text: impl Fn(&'a Target) -> Option<&'a String>) -> String {
    let part = |member: &'a Target| {
        text(member).filter(|text| !text.is_empty()).map(|text| format!("{}: {text}", member.name))
    };
    Vec::from_iter(message.target_members.iter().filter_map(part)).join(" / ")
}

/// An apostrophe keeps a spreadsheet from reading a formula. One that expects the other separator
/// also starts a cell after each comma, semicolon or line break.
fn inert(cell: &str) -> String {
    let part = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([';', ',', '\n']).map(part).collect()
}

/// Whether this is a file with more in it than our own header.
fn has_rows(path: &Path) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(false);
    }
    // No header is this long.
    let mut start = Vec::new();
    File::open(path)?.take(1 << 20).read_to_end(&mut start)?;

    let start = String::from_utf8_lossy(&start);
    let start = start.trim_start_matches(BYTE_ORDER_MARK).trim_end();
    let is_header = start.split([',', ';', '\t']).take(COLUMNS.len()).eq(COLUMNS);
    Ok(!start.is_empty() && (!is_header || start.contains(['\r', '\n'])))
}

fn free_name(path: &Path) -> PathBuf {
    let numbered = |number: u64| match path.extension() {
        Some(extension) => path.with_extension(format!("{number}.{}", extension.display())),
        None => path.with_extension(number.to_string()),
    };
    let mut number = 1;
    while numbered(number).symlink_metadata().is_ok() {
        number += 1;
    }
    numbered(number)
}
