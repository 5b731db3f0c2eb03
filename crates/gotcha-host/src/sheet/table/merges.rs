//! Merged cells.
//!
//! A merged cell counts once in each of its rows, in its first column. So a team's name reaches all
//! its players, and a name across two columns is not doubled. What the merge covers is not shown,
//! and is dropped.
//!
//! A row with nothing of its own stays empty: there the merge only makes a cell taller. That is
//! also why a merge down to the sheet's last row costs nothing.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Cell, MAX_CELLS, MAX_MIB, Row, RowStart, Table};
use crate::sheet::error::SheetErrorKind;

/// A block of cells that shows only its top left one.
pub(in crate::sheet) struct Merge {
    /// By their numbers.
    pub(in crate::sheet) rows: RangeInclusive<u32>,
    pub(in crate::sheet) columns: RangeInclusive<u32>,
}

/// The merges that reach a row, by their first column, each with its cell if that holds something.
type Reaching = BTreeMap<u32, (Merge, Option<Cell>)>;

impl Table {
    /// The table as it looks with these merges, which come in any order.
    pub(in crate::sheet) fn merged(self, mut merges: Vec<Merge>) -> Result<Self, SheetErrorKind> {
        if merges.is_empty() {
            return Ok(self);
        }
        merges.sort_by_key(|merge| *merge.rows.start());
        let mut waiting = merges.into_iter().peekable();
        let mut reaching = Reaching::new();

        // The copies may take as many bytes as they could in a CSV file.
        let mut room = (MAX_MIB << 20) as usize;
        let (mut rows, mut cells) = (Vec::new(), Vec::new());
        for row in self.rows() {
            while let Some(merge) = waiting.next_if(|merge| *merge.rows.start() <= row.number) {
                let column = *merge.columns.start();
                let cell = row.find(column).filter(|_| *merge.rows.start() == row.number);
                reaching.insert(column, (merge, cell.copied()));
            }
            reaching.retain(|_, (merge, _)| merge.rows.contains(&row.number));

            let size = |cell: &Option<Cell>| 1 + cell.map_or(0, |cell| row.text_of(&cell).len());
            let copied = reaching.values().map(|(_, cell)| size(cell)).sum();
            room = room.checked_sub(copied).ok_or(SheetErrorKind::TooLarge)?;

            let shown = shown_cells(row.cells, &reaching);
            if shown.iter().any(|cell| row.owns(cell)) {
                let Row { number, is_hidden, own_text, .. } = row;
                let first_cell = cells.len() as u32;
                rows.push(RowStart { number, is_hidden, first_cell, own_text });
                cells.extend(shown);
            }
            if cells.len() > MAX_CELLS {
                return Err(SheetErrorKind::TooManyCells);
            }
        }
        Ok(Self { rows, cells, ..self })
    }
}

/// The cells of a row that no merge covers, and the cell of each merge, from left to right.
fn shown_cells(cells: &[Cell], reaching: &Reaching) -> Vec<Cell> {
    let is_covered = |cell: &Cell| {
        let nearest = reaching.range(..=cell.column).next_back();
        nearest.is_some_and(|(_, (merge, _))| merge.columns.contains(&cell.column))
    };

    let mut shown: Vec<Cell> = cells.iter().copied().filter(|cell| !is_covered(cell)).collect();
    shown.extend(reaching.values().filter_map(|&(_, cell)| cell));
    shown.sort_by_key(|cell| cell.column);
    shown
}
