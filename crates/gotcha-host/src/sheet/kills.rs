//! The export of a form in which players report their kills.

use std::collections::HashSet;
use std::path::Path;
use std::time::SystemTime;

use gotcha_core::{Claim, Fault, Game, Kill, Skip};

use super::error::{SheetError, SheetErrorKind, Warning};
use super::formats::{Dates, FileOptions, Layout, Reader, Source};
use super::kill_columns::{self, KillColumn};
use super::kill_times::{self, TimeProblem};
use super::table::{FindHeader, Row, Table};
use crate::time::DateOrder;
use crate::zone::Zone;

/// A sheet of kills. It can be recorded again and again as it grows.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Game, GameOptions};
/// use gotcha_host::sheet::{FileOptions, KillSheet};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("kills.csv");
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// std::fs::write(&path, "Who are you?,Who did you get?\nAn,Bert\nBert,Cas\n")?;
///
/// let sheet = KillSheet::read(&path, FileOptions::default(), &[])?;
/// assert_eq!(sheet.record(&mut game, None, now).kills.len(), 2);
/// assert_eq!(sheet.record(&mut game, None, now).skipped.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct KillSheet {
    /// The header of each column that is used.
    pub columns: Vec<(KillColumn, String)>,
    /// What was decided in reading the file.
    pub source: Source,
    /// What the organiser should look at.
    pub warnings: Vec<Warning>,
    rows: Vec<KillRow>,
}

/// What [`KillSheet::record`] did. The numbers are those of the rows.
#[derive(Debug)]
pub struct Import {
    /// In the order of recording.
    pub kills: Vec<Kill>,
    /// The rows that need nothing more.
    pub skipped: Vec<(u32, Skip)>,
    /// The rows that are wrong, each with its time if that is known.
    pub rejected: Vec<(u32, Vec<Fault>, Option<SystemTime>)>,
    /// The rows whose kills got the time of recording in place of their own.
    pub untimed: Vec<(u32, TimeProblem)>,
}

#[derive(Debug)]
struct KillRow {
    number: u32,
    claim: Claim,
    time: Option<String>,
}

impl KillSheet {
    /// Reads a sheet. The headers decide which column holds what, except for the `chosen` ones.
    ///
    /// # Errors
    /// If the file cannot be read, no column gives the victim, or two could give the same part.
    pub fn read(
        path: &Path,
        options: FileOptions<'_>,
        chosen: &[(KillColumn, String)],
    ) -> Result<Self, SheetError> {
        let read = || {
            let find_header: FindHeader<'_> = &|table| kill_columns::find_header(table, chosen);
            let reader =
                Reader { layout: Layout::Columns, dates: Dates::Values, options, find_header };
            let (table, source) = reader.read(path)?;
            Self::from_table(&table, source, chosen)
        };
        read().map_err(|kind| kind.at(path))
    }

    /// Records the good rows, in an order in which they can have happened. Without an `order` of
    /// the dates, the one counts that puts every row between the start of the game and `now`.
    pub fn record(&self, game: &mut Game, order: Option<DateOrder>, now: SystemTime) -> Import {
        // Either every row has a cell for the time, or none has.
        let cells: Vec<&str> = self.rows.iter().filter_map(|row| row.time.as_deref()).collect();
        let times = kill_times::read(&cells, order, &Zone::of(game), |time| {
            game.could_happen_at(time, now)
        });
        let time = |index: usize| times.get(index).and_then(|time| time.as_ref().ok()).copied();

        let claims = self.rows.iter().enumerate();
        let claims: Vec<Claim> = claims.map(|(at, row)| row.claim.clone().at(time(at))).collect();
        let batch = game.kill_in_any_order(&claims, now);

        let number = |index: usize| self.rows[index].number;
        let mut unrecorded: HashSet<usize> = batch.skipped.iter().map(|&(at, _)| at).collect();
        unrecorded.extend(batch.rejected.iter().map(|&(at, _)| at));
        let recorded = times.iter().enumerate().filter(|(at, _)| !unrecorded.contains(at));
        Import {
            kills: batch.kills,
            skipped: batch.skipped.into_iter().map(|(at, skip)| (number(at), skip)).collect(),
            rejected: (batch.rejected.into_iter())
                .map(|(at, faults)| (number(at), faults, time(at)))
                .collect(),
            untimed: recorded
                .filter_map(|(at, it)| Some((number(at), it.clone().err()?)))
                .collect(),
        }
    }

    pub(super) fn from_table(
        table: &Table,
        source: Source,
        chosen: &[(KillColumn, String)],
    ) -> Result<Self, SheetErrorKind> {
        let header = kill_columns::find_header(table, chosen)
            .ok_or_else(|| SheetErrorKind::NoKillColumn(table.likely_headers()))?;
        let mut warnings = table.warnings.clone();
        let mut rows = table.body(Some(header), &mut warnings);
        let columns = kill_columns::columns(header, &rows, chosen)?;

        // A kill or a header can be merged over several rows.
        let used: Vec<u32> = columns.iter().map(|&(_, column)| column).collect();
        rows.retain(|row| !row.continues(&used));

        let kill_row = |row: &Row<'_>| {
            let cell = |wanted| {
                let (_, column) = columns.iter().find(|&&(part, _)| part == wanted)?;
                Some(row.cell(*column))
            };
            let mut claim = Claim::new()
                .by(cell(KillColumn::Killer).unwrap_or(""))
                .victim(cell(KillColumn::Victim).unwrap_or(""));
            if let Some(code) = cell(KillColumn::Code).filter(|code| !code.trim().is_empty()) {
                claim = claim.code(code);
            }
            KillRow { number: row.number, claim, time: cell(KillColumn::Time).map(String::from) }
        };
        Ok(Self {
            rows: rows.iter().map(kill_row).collect(),
            columns: columns.iter().map(|&(part, at)| (part, header.cell(at).into())).collect(),
            source,
            warnings,
        })
    }
}
