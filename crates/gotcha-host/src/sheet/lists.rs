//! The other sheets: kills, pairs to avoid, and missions. Each item comes with its row number.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gotcha_core::Claim;

use super::{MOST_MIB, Row, Sheet, columns, text};
use spellen_repr::input;

const KILLER: [&str; 2] = ["killer", "moordenaar"];
const VICTIM: [&str; 2] = ["victim", "slachtoffer"];
const CODE: [&str; 1] = ["code"];

pub fn claims(path: &Path) -> Result<Vec<(u32, Claim)>> {
    let find = |row: Row<'_>, keys: &[&str]| -> Vec<u32> {
        row.cells()
            .filter(|(_, cell)| keys.contains(&&*columns::key(cell)))
            .map(|(column, _)| column)
            .collect()
    };
    let is_header = |row: Row<'_>| !find(row, &VICTIM).is_empty() || !find(row, &CODE).is_empty();
    super::read(path, &is_header, |sheet| {
        let no_header = || {
            format!(
                "no column is headed victim, slachtoffer or code; the sheet has {}",
                sheet.likely_headers()
            )
        };
        let (header, rows) = sheet.split(&is_header).with_context(no_header)?;
        let columns = [&KILLER[..], &VICTIM, &CODE].map(|keys| find(header, keys));
        ensure!(
            columns.iter().all(|found| found.len() < 2),
            "two columns hold the same part of a kill; keep one of {}",
            header.listed()
        );
        let claim = |row: Row<'_>| {
            let [killer, victim, code] = columns
                .each_ref()
                .map(|found| found.first().map_or("", |&column| row.cell(column)));
            (row.number, Claim::new().by(killer).victim(victim).code(code))
        };
        Ok(rows.into_iter().map(claim).collect())
    })
}

/// The first two columns under a header of any words. A first row of two players is a pair too.
pub fn pairs(path: &Path, plays: impl Fn(&str) -> bool) -> Result<Vec<(u32, (String, String))>> {
    let is_header = |row: Row<'_>| row.cells.len() > 1;
    super::read(path, &is_header, |sheet| {
        let (header, rows) = sheet
            .split(&is_header)
            .context("no row has two columns; write a header, then two names a row")?;
        let [one, other] = [0, 1].map(|at| header.cells[at][0]);
        let is_pair = plays(header.cell(one)) && plays(header.cell(other));
        let pair = |row: Row<'_>| match (row.cell(one), row.cell(other)) {
            ("", _) | (_, "") => {
                bail!("row {} does not name two players; complete it, or drop it", row.number)
            }
            (one, other) => Ok((row.number, (one.to_owned(), other.to_owned()))),
        };
        is_pair.then_some(header).into_iter().chain(rows).map(pair).collect()
    })
}

/// The lines of a text file, commas and all, or the first cells of a workbook's rows.
pub fn lines(path: &Path) -> Result<Vec<String>> {
    let read = || {
        let sheet = match input::bytes(path, MOST_MIB)? {
            bytes if bytes.starts_with(b"PK\x03\x04") => Sheet::parse(bytes, path, &|_| false)?,
            bytes => text::list(&input::decode(&bytes, None)?.text)?,
        };
        ensure!(!sheet.rows.is_empty(), "the file is empty; write one mission a line");
        Ok(sheet
            .rows()
            .flat_map(|row| row.cells().next())
            .map(|(_, line)| line.to_owned())
            .collect())
    };
    read().with_context(|| path.display().to_string())
}
