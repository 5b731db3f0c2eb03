//! What all readers know of headers.

use std::collections::HashSet;

use spellen_text::{closest, fold, tidy};

use super::error::SheetErrorKind;
use super::table::Row;

/// A part of a person's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NamePart {
    First,
    Infix,
    Last,
    /// A last name beside a first name, and otherwise a full one.
    Bare,
    Full,
}

/// By [`key`].
#[rustfmt::skip]
const NAME_HEADERS: [(NamePart, &[&str]); 5] = [
    (NamePart::First, &["firstname", "givenname", "voornaam", "roepnaam", "vorname", "rufname"]),
    (NamePart::Infix, &["tussenvoegsel", "tussenvoegsels"]),
    (NamePart::Last, &["lastname", "surname", "familyname", "achternaam", "familienaam", "nachname", "familienname"]),
    (NamePart::Bare, &["name", "naam"]),
    (NamePart::Full, &[
        "fullname", "realname", "player", "firstandlastname", "volledigenaam", "speler", "deelnemer",
        "voorenachternaam", "voorenfamilienaam", "voornaamenachternaam", "voornaamenfamilienaam",
        "voornaamnaam", "naamvoornaam", "voornaamennaam", "naamenvoornaam",
        "vollständigername", "spieler", "teilnehmer", "vorundnachname", "vornameundnachname", "vornamename",
        "namevorname", "vornamenachname", "nachnamevorname", "vornameundname", "nameundvorname",
    ]),
];

/// What a form puts before the word that it asks for.
#[rustfmt::skip]
const OPENINGS: [&str; 12] = [
    "whatisyour", "whatsyour", "your", "watisjouw", "watisje", "jouw", "je",
    "wieistdein", "wielautetdein", "wieistihr", "dein", "ihr",
];

/// Microsoft Forms' headers for the time at which a form was sent, by [`key`].
pub(super) const COMPLETION_TIME: [&str; 3] =
    ["completiontime", "tijdvanvoltooien", "fertigstellungszeit"];

/// A cell that is longer, in bytes, is a story and no header.
const MAX_HEADER: usize = 400;

/// Only the letters and digits of a header, in lower case.
pub(super) fn letters(header: &str) -> String {
    if header.len() > MAX_HEADER {
        return String::new();
    }
    tidy(&fold(header)).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Its [`letters`], without a number at either end or a polite opening.
pub(super) fn key(header: &str) -> String {
    let letters = letters(header);
    let key = letters.trim_matches(|c: char| c.is_ascii_digit());
    OPENINGS.into_iter().find_map(|opening| key.strip_prefix(opening)).unwrap_or(key).to_owned()
}

/// The part of a name that a header asks for, in just these words.
pub(super) fn exact_name_part(header: &str) -> Option<NamePart> {
    let key = key(header);
    NAME_HEADERS.into_iter().find(|(_, keys)| keys.contains(&&*key)).map(|(part, _)| part)
}

/// As [`exact_name_part`], but a remark in brackets may follow.
pub(super) fn name_part(header: &str) -> Option<NamePart> {
    exact_name_part(header).or_else(|| {
        let bracketed = header.trim_end_matches([' ', '?', ':', '*', '.']).strip_suffix([')', ']']);
        let (question, _remark) = bracketed?.rsplit_once(['(', '['])?;
        exact_name_part(question)
    })
}

/// Whether a row has each of these headers.
pub(super) fn has_all<'a>(row: Row<'_>, mut typed: impl Iterator<Item = &'a str>) -> bool {
    typed.all(|typed| row.cells().any(|(_, cell)| fold(cell) == fold(typed)))
}

/// The column that someone asked for by its header.
pub(super) fn chosen(
    typed: &str,
    header: Row<'_>,
    rows: &[Row<'_>],
) -> Result<u32, SheetErrorKind> {
    let matching = header.cells().filter(|(_, cell)| fold(cell) == fold(typed));
    let columns: Vec<u32> = matching.map(|(column, _)| column).collect();
    let Some(&first) = columns.first() else {
        let headers = header.texts();
        let suggestion = closest(typed, &headers);
        return Err(SheetErrorKind::NoSuchColumn { column: typed.to_owned(), suggestion, headers });
    };
    if columns.len() == 1 {
        return Ok(first);
    }

    // Of several with one header, only those count in which players answered.
    let account = account_name(header);
    let filled: HashSet<u32> =
        rows.iter().flat_map(|row| row.cells()).map(|(column, _)| column).collect();
    let mut answered = columns.into_iter().filter(|it| Some(*it) != account && filled.contains(it));
    match (answered.next(), answered.next()) {
        (only, None) => Ok(only.unwrap_or(first)),
        _ => Err(SheetErrorKind::ColumnTwice(typed.to_owned())),
    }
}

/// Microsoft Forms puts the address and name of the account right after the time of completion.
pub(super) fn account_name(header: Row<'_>) -> Option<u32> {
    let is_completion = |cell| COMPLETION_TIME.contains(&&*key(cell));
    let (time, _) = header.cells().find(|&(_, cell)| is_completion(cell))?;
    let email = time.checked_add(1)?;
    let name = time.checked_add(2)?;

    let is_name = exact_name_part(header.cell(name)) == Some(NamePart::Bare);
    (key(header.cell(email)) == "email" && is_name).then_some(name)
}

/// How many rows have something in this column.
pub(super) fn filled(rows: &[Row<'_>], column: u32) -> usize {
    rows.iter().filter(|row| !row.cell(column).is_empty()).count()
}
