//! Excel's workbooks.

use std::io::Cursor;

use calamine::{Data, Dimensions, ExcelDateTime, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::numbers::{self, GENERAL};
use super::tabs::TabPicker;
use crate::sheet::error::SheetErrorKind;
use crate::sheet::table::{Merge, Table};

pub(super) fn read(bytes: &[u8], tabs: &mut TabPicker<'_>) -> Result<(), SheetErrorKind> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(SheetErrorKind::damaged)?;
    for tab in workbook.sheets_metadata().to_owned() {
        let is_visible = tab.visible == SheetVisible::Visible;
        if tab.typ == SheetType::WorkSheet && tabs.wants(&tab.name, is_visible) {
            let table = read_cells(&mut workbook, &tab.name)?;
            let merges =
                workbook.merge_cells_by_sheet_name(&tab.name).map_err(SheetErrorKind::damaged)?;
            tabs.offer(&tab.name, table.merged(merges.iter().map(merge).collect())?)?;
        }
    }
    Ok(())
}

/// Cell by cell: a range would take memory for all that lies before the furthest one.
fn read_cells(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Table, SheetErrorKind> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(SheetErrorKind::damaged)?;
    let mut table = Table::default();
    let mut previous = None;

    while let Some((cell, style)) =
        cells.next_cell_with_style_id().map_err(SheetErrorKind::damaged)?
    {
        let (row, column) = cell.get_position();
        if previous.replace((row, column)) >= Some((row, column)) {
            return Err(SheetErrorKind::damaged("its cells are out of order"));
        }

        let text = as_shown(cell.get_value().clone().into(), cells.styles().get(style));
        table.push(row_number(row), column, &text)?;
    }
    Ok(table)
}

fn merge(block: &Dimensions) -> Merge {
    let ((top, left), (bottom, right)) = (block.start, block.end);
    Merge { rows: row_number(top)..=row_number(bottom), columns: left..=right }
}

fn row_number(index: u32) -> u32 {
    index.saturating_add(1)
}

fn as_shown(cell: Data, style: Option<&Style>) -> String {
    match cell {
        // Excel's calendar ends after about three million days.
        Data::DateTime(time) if (0.0..3e6).contains(&time.as_f64()) => {
            let days = time.as_f64();
            if time.is_duration() || days < 1.0 { clock(days) } else { date(time) }
        }
        Data::Float(value) => {
            let format = style.and_then(|style| style.number_format.as_ref());
            numbers::formatted(value, format.map_or(GENERAL, |format| &format.format_code))
        }
        Data::Error(_) => String::new(),
        cell => cell.to_string(),
    }
}

/// `09:15`, `26:30` or `00:01:30`.
fn clock(days: f64) -> String {
    let seconds = (days * 86_400.0).round() as u64;
    let clock = format!("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    match seconds % 60 {
        0 => clock,
        seconds => format!("{clock}:{seconds:02}"),
    }
}

/// With the year first, so that nobody has to guess which number is the month.
fn date(time: ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if (hour, minute) == (0, 0) { date } else { format!("{date} {hour:02}:{minute:02}") }
}
