//! The smaller files of a new game: pairs to avoid, and missions.

use std::collections::HashSet;
use std::path::Path;

use spellen_repr::name_key;

use super::error::{SheetError, SheetErrorKind, Warning};
use super::formats::{self, FileOptions, Layout};
use super::sign_ups::SignUps;
use super::table::{Row, Table};

/// The pairs who must not start by hunting each other. See [`Draft`](crate::setup::Draft).
///
/// The first name of a row makes a pair with each further name. A header of any words may go first.
#[derive(Debug, Default)]
pub struct Pairs {
    /// Each with its row number.
    pub pairs: Vec<(u32, [String; 2])>,
    /// What the organiser should look at.
    pub warnings: Vec<Warning>,
}

impl Pairs {
    pub(crate) fn read(path: &Path, sign_ups: &SignUps) -> Result<Self, SheetError> {
        let names = sign_ups.players.iter().map(|(_, player)| name_key(&player.name));
        let names: HashSet<String> = names.collect();
        let read = || {
            let (table, _) =
                formats::read(path, Layout::Columns, FileOptions::default(), &top_row)?;
            Self::from_table(&table, |name| names.contains(&name_key(name)))
        };
        read().map_err(|kind| kind.at(path))
    }

    fn from_table(table: &Table, plays: impl Fn(&str) -> bool) -> Result<Self, SheetErrorKind> {
        let top = top_row(table).ok_or(SheetErrorKind::NoPairs)?;
        let columns: Vec<u32> = top.cells().take(2).map(|(column, _)| column).collect();
        let is_header = !columns.iter().any(|&column| plays(top.cell(column)));

        let mut found = Self::default();
        for row in (!is_header).then_some(top).into_iter().chain(table.rows_under(top)) {
            let first = row.cell(columns[0]);
            let mut others = row.cells().filter(|&(column, _)| column >= columns[1]).peekable();
            if first.is_empty() || others.peek().is_none() {
                return Err(SheetErrorKind::HalfAPair(row.number));
            }

            // A further column may hold remarks. A wrong name in the second is the game's to refuse.
            for (column, other) in others {
                if column == columns[1] || plays(other) {
                    found.pairs.push((row.number, [first.to_owned(), other.to_owned()]));
                } else {
                    found
                        .warnings
                        .push(Warning::NotAPlayer { row: row.number, name: other.into() });
                }
            }
        }
        Ok(found)
    }
}

/// The lines of a text file, commas and all, or the first cells of a workbook's rows.
pub(crate) fn missions(path: &Path) -> Result<Vec<String>, SheetError> {
    let read = || {
        let (table, _) = formats::read(path, Layout::Lines, FileOptions::default(), &|_| None)?;
        let missions: Vec<String> = table.rows().map(|row| row.first().to_owned()).collect();
        if missions.is_empty() { Err(SheetErrorKind::Empty) } else { Ok(missions) }
    };
    read().map_err(|kind| kind.at(path))
}

/// The first row with two cells, under any title.
fn top_row(table: &Table) -> Option<Row<'_>> {
    table.rows().find(|row| row.len() > 1)
}
