//! CSV with any separator, and plain lists.

use std::cmp::Reverse;
use std::io::Read;

use csv::StringRecord;

use super::quotes::{self, Quoting};
use crate::sheet::error::{SheetErrorKind, Warning};
use crate::sheet::table::{FindHeader, Table};

/// Decoded text holds no zero byte, so as a separator it leaves each line whole.
const NO_SEPARATOR: u8 = 0;
/// Stands on a line after the text. A quote that is never closed swallows it.
const END: &str = "\u{1}";
/// So many bytes of a file decide its separator.
const SAMPLE: usize = 1 << 18;
/// The bytes of one row. The reader takes eight more for each cell, before any can be counted.
const MAX_ROW: u64 = 8 << 20;

pub(super) fn table(
    text: &str,
    may_be_list: bool,
    find_header: FindHeader<'_>,
) -> Result<Table, SheetErrorKind> {
    // Excel hides a line such as `sep=;`, so it has no row number.
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let first = first.trim_start_matches('"').to_ascii_lowercase();
    if let [b's', b'e', b'p', b'=', separator @ ..128, ..] = *first.as_bytes() {
        return split(rest, separator);
    }

    let sample_end = (0..=SAMPLE.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    let sample = &text[..sample_end.unwrap_or(0)];
    if may_be_list && is_list(sample, find_header) {
        return list(text);
    }

    // Of equals, the last wins.
    let separators = [b',', b';', b'\t', NO_SEPARATOR].into_iter();
    let best = separators.max_by_key(|&separator| fit(sample, separator, find_header));
    split(text, best.unwrap_or(NO_SEPARATOR))
}

/// One cell a line. Only quotes around a whole line are taken off, as Excel puts those there.
pub(super) fn list(text: &str) -> Result<Table, SheetErrorKind> {
    let mut table = Table::list();
    for (row, line) in (1..).zip(text.lines().map(str::trim)) {
        let inner = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
        match inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
            Some(inner) => table.push(row, 0, &inner.replace("\"\"", "\""))?,
            None => table.push(row, 0, line)?,
        }
    }
    Ok(table)
}

/// Whether it has neither tabs nor a header on its first line.
fn is_list(sample: &str, find_header: FindHeader<'_>) -> bool {
    let starts_with_header = |separator| {
        let (table, _) = split_sample(sample, separator);
        let Some((first, header)) = table.rows().next().zip(find_header(&table)) else {
            return false;
        };
        // "Speler 1" could head a column, but on the first line of a list it is a player.
        let is_numbered = first.len() == 1 && first.first().contains(char::is_numeric);
        first.number == header.number && !is_numbered && !first.first().ends_with(char::is_numeric)
    };
    let has_tabs = sample.lines().any(|line| line.trim().contains('\t'));
    !has_tabs && ![b',', b';'].into_iter().any(starts_with_header)
}

/// How well a separator splits a text. The fields count in this order, and more is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    has_header: bool,
    rows_as_wide_as_header: usize,
    header_row: Reverse<u32>,
}

fn fit(sample: &str, separator: u8, find_header: FindHeader<'_>) -> Fit {
    let (table, widths) = split_sample(sample, separator);
    let header = find_header(&table);
    let top = header.or(table.rows().next()).map_or(0, |row| row.number);

    let from_top = || widths.iter().filter(|&&(row, _)| row >= top).map(|&(_, width)| width);
    let header_width = from_top().next().filter(|&width| width > 1);
    Fit {
        has_header: header.is_some(),
        rows_as_wide_as_header: from_top().filter(|&width| Some(width) == header_width).count(),
        header_row: Reverse(top),
    }
}

/// As much as can be read, and each row's number and width.
fn split_sample(sample: &str, separator: u8) -> (Table, Vec<(u32, usize)>) {
    let mut table = Table::default();
    let mut widths = Vec::new();
    _ = each_record(sample, separator, |row, record, _| {
        widths.push((row, record.len()));
        push_record(&mut table, row, record)
    });
    (table, widths)
}

fn split(text: &str, separator: u8) -> Result<Table, SheetErrorKind> {
    let mut table = Table::default();
    let mut width = 0;
    each_record(text, separator, |row, record, raw| {
        match quotes::judge(raw, record, separator, width) {
            Quoting::Sound => {}
            Quoting::Doubtful => table.warnings.push(Warning::DoubtfulQuote(row)),
            Quoting::Stray => return Err(SheetErrorKind::StrayQuote(row)),
        }
        width = width.max(record.len());
        push_record(&mut table, row, record)
    })?;
    Ok(table)
}

fn push_record(table: &mut Table, row: u32, record: &StringRecord) -> Result<(), SheetErrorKind> {
    (0..).zip(record).try_for_each(|(column, cell)| table.push(row, column, cell))
}

/// Gives `take` each record with its row number, and the text that it was read from.
fn each_record(
    text: &str,
    separator: u8,
    mut take: impl FnMut(u32, &StringRecord, &str) -> Result<(), SheetErrorKind>,
) -> Result<(), SheetErrorKind> {
    let text = format!("{text}\n{END}");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes().take(MAX_ROW));

    let mut record = StringRecord::new();
    let mut row = 0;
    loop {
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = reader.position().byte() as usize;
        let empty_lines = text[start..].bytes().take_while(|&byte| byte == b'\n').count();
        row += 1 + empty_lines as u32;

        let has_record = reader.read_record(&mut record).map_err(SheetErrorKind::damaged)?;
        if reader.get_ref().limit() == 0 {
            return Err(SheetErrorKind::RowTooLong(row));
        }
        reader.get_mut().set_limit(MAX_ROW);

        let end = reader.position().byte() as usize;
        if !has_record || end == text.len() {
            let is_closed = record.iter().eq([END]);
            return if is_closed { Ok(()) } else { Err(SheetErrorKind::UnclosedQuote(row)) };
        }
        take(row, &record, &text[start..end])?;
    }
}
