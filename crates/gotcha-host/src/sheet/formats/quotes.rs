//! Stray quotes in a CSV file.
//!
//! A quote at the start of a cell makes one cell of everything up to the next quote. That is how a
//! cell holds a line break, but a quote that was typed by mistake swallows whole rows the same way.
//! Two things tell them apart: a true cell ends at its closing quote, and its lines are not shaped
//! like the rows of the table.

use csv::StringRecord;

/// What the quotes of a record are like.
pub(super) enum Quoting {
    Sound,
    /// They may have joined cells or rows that were meant to be apart.
    Doubtful,
    /// They joined several lines in a way that no program writes.
    Stray,
}

/// Judges a `record` by the text that it was read from. The rows above have up to `width` cells.
pub(super) fn judge(raw: &str, record: &StringRecord, separator: u8, width: usize) -> Quoting {
    let separator = char::from(separator);
    let mut rest = raw;
    for cell in record.iter().filter(|cell| cell.contains(['\n', separator])) {
        match after_quoted(cell, rest) {
            Some(after) => rest = after,
            None if record.as_slice().contains('\n') => return Quoting::Stray,
            None => return Quoting::Doubtful,
        }
    }

    let is_like_a_row = |line: &str| line.split(separator).count() == width;
    let mut lines = raw.trim_matches('\n').lines();
    let looks_like_rows = lines.next().is_some_and(is_like_a_row) && lines.any(is_like_a_row);
    if looks_like_rows { Quoting::Doubtful } else { Quoting::Sound }
}

/// What follows the cell in `raw`, if it stands there between quotes, with its own quotes doubled.
fn after_quoted<'a>(cell: &str, raw: &'a str) -> Option<&'a str> {
    // The reader adds any spaces after the closing quote to the cell.
    let opened = format!("\"{}", cell.trim_end_matches(' ').replace('"', "\"\""));
    let mut ends = raw.match_indices(&opened).map(|(start, _)| &raw[start + opened.len()..]);
    ends.find_map(|rest| rest.trim_start_matches(' ').strip_prefix('"'))
}
