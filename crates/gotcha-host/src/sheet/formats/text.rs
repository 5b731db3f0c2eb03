//! CSV with any separator, and plain lists.

use anyhow::{Result, bail};

use super::{IsHeader, Sheet};

/// Decoded text holds no zero byte, so as a separator it leaves each line whole.
const NONE: u8 = 0;
/// Stands on a line after the text. A quote that is never closed swallows it.
const END: &str = "\u{1}";
/// So much of a file decides its separator.
const SAMPLE: usize = 1 << 18;

pub(super) fn parse(text: &str, may_be_list: bool, is_header: IsHeader<'_>) -> Result<Sheet> {
    // Excel hides this line, so it has no row number.
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let said = first.trim_start_matches('"').to_ascii_lowercase();
    if let [b's', b'e', b'p', b'=', separator @ ..128, ..] = *said.as_bytes() {
        return split(rest, separator, true);
    }
    let sample = &text
        [..(0..=SAMPLE.min(text.len())).rev().find(|&end| text.is_char_boundary(end)).unwrap_or(0)];
    // "Speler 1" could head a column, but on the first line of a list it is a player.
    let is_headed = |separator| {
        let sheet = split(sample, separator, false).unwrap_or_default();
        sheet.rows().next().is_some_and(|row| {
            is_header(row) && !row.text[..row.cells[0][2] as usize].contains(char::is_numeric)
        })
    };
    let has_tabs = sample.lines().any(|line| line.trim().contains('\t'));
    if may_be_list && !has_tabs && ![b',', b';'].into_iter().any(is_headed) {
        return list(text);
    }
    let separators = [NONE, b'\t', b';', b','].into_iter().rev();
    split(
        text,
        separators.max_by_key(|&separator| fit(sample, separator, is_header)).unwrap_or(NONE),
        true,
    )
}

/// One cell a line. Only quotes around a whole line are taken off, as Excel puts those there.
pub(super) fn list(text: &str) -> Result<Sheet> {
    let mut sheet = Sheet { is_list: true, ..Sheet::default() };
    for (row, line) in (1..).zip(text.lines().map(str::trim)) {
        let inner = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
        let inner = inner.filter(|inner| !inner.replace("\"\"", "").contains('"'));
        sheet.push(row, 0, &inner.map_or(line.into(), |inner| inner.replace("\"\"", "\"")))?;
    }
    Ok(sheet)
}

/// Higher is better: whether there is a header, how many rows share its width, and how early it is.
fn fit(sample: &str, separator: u8, is_header: IsHeader<'_>) -> (bool, usize, i64) {
    let (mut sheet, mut widths) = (Sheet::default(), Vec::new());
    _ = records(sample, separator, |row, record| {
        widths.push((row, record.len()));
        (0..).zip(record).try_for_each(|(column, cell)| sheet.push(row, column, cell))
    });
    let header = sheet.rows().find(|&row| is_header(row));
    let number = header.or(sheet.rows().next()).map_or(0, |row| row.number);
    let mut widths =
        widths.into_iter().filter(|&(row, _)| row >= number).map(|(_, width)| width).peekable();
    let width = widths.peek().copied().filter(|&width| width > 1);
    (header.is_some(), widths.filter(|&other| Some(other) == width).count(), -i64::from(number))
}

fn split(text: &str, separator: u8, is_whole: bool) -> Result<Sheet> {
    let mut sheet = Sheet::default();
    let unclosed = records(text, separator, |row, record| {
        (0..).zip(record).try_for_each(|(column, cell)| sheet.push(row, column, cell))
    })?;
    match unclosed {
        Some(row) if is_whole => {
            bail!("row {row} opens a quote (\") that never closes; close it, or take it out")
        }
        _ => Ok(sheet),
    }
}

/// Gives `take` each record with its row number. Gives the row of a quote that is never closed.
fn records(
    text: &str,
    separator: u8,
    mut take: impl FnMut(u32, &csv::StringRecord) -> Result<()>,
) -> Result<Option<u32>> {
    let text = format!("{text}\n{END}");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut row) = (csv::StringRecord::new(), 0);
    loop {
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = reader.position().byte() as usize;
        row +=
            1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count() as u32;
        if !reader.read_record(&mut record)? || reader.position().byte() as usize == text.len() {
            return Ok((record.iter().ne([END])).then_some(row));
        }
        take(row, &record)?;
    }
}
