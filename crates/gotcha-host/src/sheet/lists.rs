//! The smaller files of a new game: pairs to avoid, and missions.

use std::collections::HashSet;
use std::path::Path;

use spellen_text::{closest, name_key};

use super::error::{SheetError, SheetErrorKind, Warning};
use super::formats::{Layout, Reader};
use super::sign_ups::SignUps;
use super::table::{Row, Table};

/// So many absent names get a suggestion. Each takes a comparison with every player.
const MAX_SUGGESTIONS: usize = 20;

/// The pairs who must not start by hunting each other. See [`Draft`](crate::setup::Draft).
///
/// The first name of a row makes a pair with each further name. A header of any words may go first.
/// A pair with someone who does not play is left out with a warning, so last year's ring will do.
#[derive(Debug, Default)]
pub struct Pairs {
    /// Each with its row number.
    pub pairs: Vec<(u32, [String; 2])>,
    /// What the organiser should look at.
    pub warnings: Vec<Warning>,
}

impl Pairs {
    pub(crate) fn read(path: &Path, sign_ups: &SignUps) -> Result<Self, SheetError> {
        let players: Vec<&str> = sign_ups.players.iter().map(|(_, it)| it.name.as_str()).collect();
        let read = || {
            let (table, _) = Reader::new(Layout::Columns, &top_row).read(path)?;
            Self::from_table(&table, &players)
        };
        read().map_err(|kind| kind.at(path))
    }

    fn from_table(table: &Table, players: &[&str]) -> Result<Self, SheetErrorKind> {
        let keys: HashSet<String> = players.iter().map(|name| name_key(name)).collect();
        let plays = |name: &str| keys.contains(&name_key(name));

        let top = top_row(table).ok_or(SheetErrorKind::NoPairs)?;
        let columns: Vec<u32> = top.cells().take(2).map(|(column, _)| column).collect();
        let is_header = !columns.iter().any(|&column| plays(top.cell(column)));

        let mut found = Self { pairs: Vec::new(), warnings: table.warnings.clone() };
        let mut absent = Vec::new();
        let rows = table.body(is_header.then_some(top), &mut found.warnings);
        for row in rows.into_iter().filter(|row| row.number >= top.number) {
            let first = row.cell(columns[0]);
            let mut others = row.cells().filter(|&(column, _)| column >= columns[1]).peekable();
            if first.is_empty() || others.peek().is_none() {
                return Err(SheetErrorKind::HalfAPair(row.number));
            }

            let first_plays = plays(first);
            if !first_plays {
                absent.push((row.number, first));
            }
            for (column, other) in others {
                if plays(other) {
                    let pair = first_plays.then(|| [first.to_owned(), other.to_owned()]);
                    found.pairs.extend(pair.map(|pair| (row.number, pair)));
                } else if column == columns[1] {
                    absent.push((row.number, other));
                } else {
                    // A further column may hold remarks.
                    let name = other.to_owned();
                    found.warnings.push(Warning::NotAPlayer { row: row.number, name });
                }
            }
        }

        // A sheet that keeps nobody apart is the wrong one, or spells its names another way.
        if found.pairs.is_empty() {
            let (row, name) = absent.first().copied().unwrap_or((top.number, top.first()));
            let suggestion = closest(name, players);
            return Err(SheetErrorKind::NoPairPlays { row, name: name.into(), suggestion });
        }
        found.warn_of_absent(absent, players);
        Ok(found)
    }

    /// Once for each name, at the first row that has it.
    fn warn_of_absent(&mut self, mut absent: Vec<(u32, &str)>, players: &[&str]) {
        let mut seen = HashSet::new();
        absent.retain(|(_, name)| seen.insert(name_key(name)));

        for (index, (row, name)) in absent.into_iter().enumerate() {
            let suggestion = if index < MAX_SUGGESTIONS { closest(name, players) } else { None };
            self.warnings.push(Warning::Absent { row, name: name.into(), suggestion });
        }
    }
}

/// Reads a file with one mission a line.
///
/// # Errors
/// If it cannot be read, or is empty.
pub fn missions(path: &Path) -> Result<Vec<String>, SheetError> {
    let read = || {
        let (table, _) = Reader::new(Layout::Lines, &|_| None).read(path)?;
        let rows = table.body(None, &mut Vec::new());
        let missions: Vec<String> = rows.iter().map(|row| row.first().to_owned()).collect();
        if missions.is_empty() { Err(SheetErrorKind::Empty) } else { Ok(missions) }
    };
    read().map_err(|kind| kind.at(path))
}

/// The first row with two cells, under any title.
fn top_row(table: &Table) -> Option<Row<'_>> {
    table.rows().find(|row| row.len() > 1)
}
