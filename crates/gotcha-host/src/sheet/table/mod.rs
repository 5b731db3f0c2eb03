//! The table of tidy text that every kind of file becomes.

mod error_values;
mod merges;

use std::cmp::Reverse;

use spellen_text::tidy;

use self::error_values::is_error_value;
pub(super) use self::merges::Merge;
use super::error::{SheetErrorKind, Warning};

/// The limit on a file, packed or unpacked.
pub(super) const MAX_MIB: u64 = 64;
/// Accents and a workbook's shared texts grow on the way in.
pub(super) const MAX_TEXT: usize = 3 * (MAX_MIB << 20) as usize;
/// As many as a spreadsheet holds.
const MAX_ROWS: usize = 1 << 20;
/// As many as a row of a spreadsheet holds.
pub(super) const MAX_COLUMNS: usize = 1 << 14;
/// Eighty for each player of the largest game.
const MAX_CELLS: usize = 8_000_000;

/// Only cells that hold something are kept, so a stray one far out costs nothing.
#[derive(Default)]
pub(super) struct Table {
    /// The texts of all cells, end to end.
    text: String,
    cells: Vec<Cell>,
    rows: Vec<RowStart>,
    /// Whether it is a plain list, which has no header.
    pub(super) is_list: bool,
    /// Where the file may mean something else than this table. Every reader passes these on.
    pub(super) warnings: Vec<Warning>,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// As a spreadsheet shows it.
    pub(super) number: u32,
    is_hidden: bool,
    text: &'a str,
    cells: &'a [Cell],
    own_text: u32,
}

/// Finds a reader's header in a table. It also decides the tab, and the separator of a text file.
pub(super) type FindHeader<'a> = &'a dyn Fn(&Table) -> Option<Row<'_>>;

#[derive(Clone, Copy)]
struct Cell {
    column: u32,
    start: u32,
    end: u32,
}

struct RowStart {
    number: u32,
    is_hidden: bool,
    first_cell: u32,
    /// Where its text starts. A cell whose text lies before that is merged from a row above.
    own_text: u32,
}

impl Table {
    pub(super) fn list() -> Self {
        Self { is_list: true, ..Self::default() }
    }

    /// Cells must come in reading order. An error value, such as `#N/A`, is an empty cell.
    pub(super) fn push(&mut self, row: u32, column: u32, text: &str) -> Result<(), SheetErrorKind> {
        let text = tidy(text);
        if text.is_empty() || is_error_value(&text) {
            return Ok(());
        }
        if self.text.len() + text.len() > MAX_TEXT {
            return Err(SheetErrorKind::TooLarge);
        }

        if self.cells.len() == MAX_CELLS {
            return Err(SheetErrorKind::TooManyCells);
        }

        let (start, first_cell) = (self.text.len() as u32, self.cells.len() as u32);
        match self.rows.last().filter(|last| last.number == row) {
            Some(last) if (first_cell - last.first_cell) as usize == MAX_COLUMNS => {
                return Err(SheetErrorKind::RowTooLong(row));
            }
            Some(_) => {}
            None if self.rows.len() == MAX_ROWS => return Err(SheetErrorKind::TooManyRows),
            None => self.rows.push(RowStart {
                number: row,
                is_hidden: false,
                first_cell,
                own_text: start,
            }),
        }
        self.text += &text;
        self.cells.push(Cell { column, start, end: self.text.len() as u32 });
        Ok(())
    }

    /// Notes that the sheet does not show this row.
    pub(super) fn hide(&mut self, row: u32) {
        if let Ok(index) = self.rows.binary_search_by_key(&row, |row| row.number) {
            self.rows[index].is_hidden = true;
        }
    }

    /// The bytes of text in it.
    pub(super) fn size(&self) -> usize {
        self.text.len()
    }

    /// The rows that hold something, hidden ones too: a header that is hidden still names its columns.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows.iter().enumerate().map(|(index, row)| {
            let next = self.rows.get(index + 1);
            let end = next.map_or(self.cells.len(), |next| next.first_cell as usize);
            let cells = &self.cells[row.first_cell as usize..end];
            let &RowStart { number, is_hidden, own_text, .. } = row;
            Row { number, is_hidden, text: &self.text, cells, own_text }
        })
    }

    /// The rows that the sheet shows under the header, if it has one. A warning counts the others.
    pub(super) fn body(
        &self,
        header: Option<Row<'_>>,
        warnings: &mut Vec<Warning>,
    ) -> Vec<Row<'_>> {
        let top = header.map_or(0, |header| header.number);
        let mut rows: Vec<Row<'_>> = self.rows().filter(|row| row.number > top).collect();

        let all = rows.len();
        rows.retain(|row| !row.is_hidden);
        warnings.extend((rows.len() < all).then(|| Warning::HiddenRows(all - rows.len())));
        rows
    }

    /// For an error: the cells of the row that most looks like a header.
    pub(super) fn likely_headers(&self) -> Vec<String> {
        let widest = self.rows().take(20).min_by_key(|row| Reverse(row.len()));
        widest.map(Row::texts).unwrap_or_default()
    }
}

impl<'a> Row<'a> {
    /// The number of cells that hold something, at least 1.
    pub(super) fn len(self) -> usize {
        self.cells.len()
    }

    /// Those that hold something, with their columns.
    pub(super) fn cells(self) -> impl Iterator<Item = (u32, &'a str)> {
        self.cells.iter().map(move |cell| (cell.column, self.text_of(cell)))
    }

    /// The first that holds something.
    pub(super) fn first(self) -> &'a str {
        self.text_of(&self.cells[0])
    }

    pub(super) fn cell(self, column: u32) -> &'a str {
        self.find(column).map_or("", |cell| self.text_of(cell))
    }

    /// Whether these columns hold something, and all of it is merged from a row above.
    pub(super) fn continues(self, columns: &[u32]) -> bool {
        let mut cells = columns.iter().filter_map(|&column| self.find(column)).peekable();
        cells.peek().is_some() && cells.all(|cell| !self.owns(cell))
    }

    pub(super) fn texts(self) -> Vec<String> {
        self.cells().map(|(_, text)| text.to_owned()).collect()
    }

    pub(super) fn texts_in(self, columns: &[u32]) -> Vec<String> {
        columns.iter().map(|&column| self.cell(column).to_owned()).collect()
    }

    fn find(self, column: u32) -> Option<&'a Cell> {
        let index = self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?;
        Some(&self.cells[index])
    }

    fn owns(self, cell: &Cell) -> bool {
        cell.start >= self.own_text
    }

    fn text_of(self, cell: &Cell) -> &'a str {
        &self.text[cell.start as usize..cell.end as usize]
    }
}
