//! The first sheet of a workbook.

use std::io::{self, Cursor, Read};

use anyhow::{Context, Result, anyhow, ensure};
use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::{MOST_MIB, Sheet};

pub(super) fn parse(bytes: &[u8]) -> Result<Sheet> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    let name = workbook
        .sheets_metadata()
        .iter()
        .find(is_shown)
        .context("the workbook shows no sheet")?
        .name
        .clone();
    // Cell by cell: a range would take memory for all that lies before the furthest one.
    let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
    let (mut sheet, mut last) = (Sheet::default(), None);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        ensure!(
            last.replace((row, column)) < Some((row, column)),
            damaged("its cells are out of order")
        );
        sheet.push(row.saturating_add(1), column, &shown(cell.get_value().clone().into()))?;
    }
    Ok(sheet)
}

/// By unpacking it, since a file can lie about its size.
fn check_size(bytes: &[u8]) -> Result<()> {
    let (mut archive, mut room) =
        (zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, (MOST_MIB << 20) + 1);
    for part in 0..archive.len() {
        room -= io::copy(&mut archive.by_index(part).map_err(damaged)?.take(room), &mut io::sink())
            .map_err(damaged)?;
        ensure!(room > 0, "the workbook is too large; the limit is {MOST_MIB} MiB, unpacked");
    }
    Ok(())
}

fn shown(cell: Data) -> String {
    match cell {
        Data::DateTime(time) if time.is_datetime() && (0.0..3e6).contains(&time.as_f64()) => {
            match time.to_ymd_hms_milli() {
                (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
                (_, _, _, hour, minute, ..) if time.as_f64() < 1.0 => {
                    format!("{hour:02}:{minute:02}")
                }
                (year, month, day, hour, minute, ..) => {
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
                }
            }
        }
        Data::Error(_) => String::new(),
        cell => cell.to_string(),
    }
}

fn damaged(cause: impl std::fmt::Display) -> anyhow::Error {
    let cause: String = cause.to_string().chars().take(200).collect();
    anyhow!(
        "this is no whole .xlsx workbook ({cause}); download it again, or save it as .xlsx or .csv"
    )
}
