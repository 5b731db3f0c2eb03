//! Sheets as people save them. Each kind of file becomes the same table of tidy text.

#![allow(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

mod columns;
mod lists;
mod players;
#[cfg(test)]
mod tests;
mod text;
mod xlsx;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use spellen_repr::{Brief, tidy};

pub use self::columns::as_address;
pub use self::lists::{claims, lines, pairs};
pub use self::players::{Choices, SignUps};
use spellen_repr::input;
use spellen_repr::listed;

const MOST_MIB: u64 = 64;
/// As many as a spreadsheet holds.
const MOST_ROWS: usize = 1 << 20;

/// Only cells that hold something are kept, so a stray one far out costs nothing.
#[derive(Default)]
struct Sheet {
    /// All cells in a row.
    text: String,
    /// Each cell's column, and where its text starts and ends.
    cells: Vec<[u32; 3]>,
    /// Each row's number as a spreadsheet shows it, and its first cell.
    rows: Vec<[u32; 2]>,
    /// Whether it is a plain list, which has no header.
    is_list: bool,
}

#[derive(Clone, Copy)]
struct Row<'a> {
    number: u32,
    text: &'a str,
    cells: &'a [[u32; 3]],
}

/// Whether a row could be the header. It also decides the separator of a text file.
type IsHeader<'a> = &'a dyn Fn(Row<'_>) -> bool;

/// Reads a sheet and makes something of it. Every error names the file.
fn read<T>(
    path: &Path,
    is_header: IsHeader<'_>,
    make: impl FnOnce(&Sheet) -> Result<T>,
) -> Result<T> {
    let sheet = input::bytes(path, MOST_MIB)
        .map_err(Into::into)
        .and_then(|bytes| Sheet::parse(bytes, path, is_header));
    sheet.and_then(|sheet| make(&sheet)).with_context(|| path.display().to_string())
}

impl Sheet {
    /// The content decides the kind of file, as people rename them freely.
    fn parse(bytes: Vec<u8>, path: &Path, is_header: IsHeader<'_>) -> Result<Self> {
        match bytes[..] {
            [b'P', b'K', 3, 4, ..] => xlsx::parse(&bytes),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => bail!(
                "this is an old or password-protected workbook; save it as a plain .xlsx or .csv"
            ),
            _ => text::parse(
                &input::decode(&bytes, None)?.text,
                !input::has_extension(path, "csv"),
                is_header,
            ),
        }
    }

    /// Cells must come in reading order.
    fn push(&mut self, row: u32, column: u32, cell: &str) -> Result<()> {
        let (cell, start) = (tidy(cell), self.text.len());
        if cell.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|&[last, _]| last != row) {
            ensure!(
                self.rows.len() < MOST_ROWS,
                "the sheet has over 1,048,576 rows; a game holds up to 100,000 players"
            );
            self.rows.push([row, self.cells.len() as u32]);
        }
        // Accents and a workbook's shared texts grow on the way in.
        ensure!(
            start + cell.len() <= 3 * (MOST_MIB << 20) as usize,
            "the sheet is too large; the limit is {MOST_MIB} MiB"
        );
        self.text += &cell;
        self.cells.push([column, start as u32, self.text.len() as u32]);
        Ok(())
    }

    fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows.iter().enumerate().map(|(at, &[number, first])| {
            let end = self.rows.get(at + 1).map_or(self.cells.len(), |&[_, next]| next as usize);
            Row { number, text: &self.text, cells: &self.cells[first as usize..end] }
        })
    }

    /// The header, and the rows under it.
    fn split(&self, is_header: IsHeader<'_>) -> Option<(Row<'_>, Vec<Row<'_>>)> {
        let mut rows = self.rows().filter(|_| !self.is_list);
        Some((rows.find(|&row| is_header(row))?, rows.collect()))
    }

    /// For an error: the cells of the row that most looks like a header.
    fn likely_headers(&self) -> String {
        let widest = self.rows().take(20).min_by_key(|row| std::cmp::Reverse(row.cells.len()));
        widest.map_or("nothing".into(), Row::listed)
    }
}

impl<'a> Row<'a> {
    /// Those that hold something, with their columns.
    fn cells(self) -> impl Iterator<Item = (u32, &'a str)> {
        self.cells
            .iter()
            .map(|&[column, start, end]| (column, &self.text[start as usize..end as usize]))
    }

    fn cell(self, column: u32) -> &'a str {
        let found = self.cells.binary_search_by_key(&column, |&[column, ..]| column);
        found.map_or("", |at| &self.text[self.cells[at][1] as usize..self.cells[at][2] as usize])
    }

    fn listed(self) -> String {
        listed(self.cells().map(|(_, cell)| Brief(cell)), 30)
    }
}
