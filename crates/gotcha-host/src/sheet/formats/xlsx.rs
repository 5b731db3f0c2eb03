//! Excel's workbooks.

use std::io::Cursor;

use calamine::{
    Data, Dimensions, ExcelDateTime, NumberFormat, Reader, SheetType, SheetVisible, Xlsx,
};

use super::archive::Parts;
use super::numbers::{self, GENERAL};
use super::tabs::TabPicker;
use super::{Dates, xlsx_parts};
use crate::sheet::error::SheetErrorKind;
use crate::sheet::table::{MAX_MIB, Merge, Table};

/// The built-in formats of a date, and of one with a time, which each computer shows in its own way.
const LOCAL_DATE_FORMATS: [u32; 2] = [14, 22];
/// The days between the two starts that a workbook's calendar can have.
const FROM_1900_TO_1904: f64 = 1462.0;

pub(super) fn read(
    bytes: &[u8],
    parts: &Parts,
    dates: Dates,
    tabs: &mut TabPicker<'_>,
) -> Result<(), SheetErrorKind> {
    xlsx_parts::check_memory(parts)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(SheetErrorKind::damaged)?;
    let xml_of_tabs = xlsx_parts::tabs(parts);

    // Any number of tabs can name the same part.
    let mut room = (MAX_MIB << 20) as usize;
    for tab in workbook.sheets_metadata().to_owned() {
        let is_visible = tab.visible == SheetVisible::Visible;
        if tab.typ != SheetType::WorkSheet || !tabs.wants(&tab.name, is_visible) {
            continue;
        }
        let xml = xml_of_tabs.get(&tab.name).ok_or(SheetErrorKind::damaged("a tab is missing"))?;
        room = room.checked_sub(xml.len()).ok_or(SheetErrorKind::TooLarge)?;

        let table = read_cells(&mut workbook, &tab.name, dates)?;
        let merges =
            workbook.merge_cells_by_sheet_name(&tab.name).map_err(SheetErrorKind::damaged)?;
        let mut table = table.merged(merges.iter().map(merge).collect())?;
        xlsx_parts::hidden_rows(xml).for_each(|row| table.hide(row));
        tabs.offer(&tab.name, table)?;
    }
    Ok(())
}

/// Cell by cell: a range would take memory for all that lies before the furthest one.
fn read_cells(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    dates: Dates,
) -> Result<Table, SheetErrorKind> {
    let first_day = if workbook.has_1904_epoch() { FROM_1900_TO_1904 } else { 0.0 };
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

        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let text = as_text(cell.get_value().clone().into(), format, dates, first_day);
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

fn as_text(cell: Data, format: Option<&NumberFormat>, dates: Dates, first_day: f64) -> String {
    let code = format.map_or(GENERAL, |format| &format.format_code);
    match cell {
        // Excel's calendar ends after about three million days.
        Data::DateTime(time) if (0.0..3e6).contains(&time.as_f64()) => {
            let days = time.as_f64();
            if time.is_duration() || days < 1.0 {
                return clock(days);
            }
            let id = format.and_then(|format| format.format_id);
            let is_local = id.is_some_and(|id| LOCAL_DATE_FORMATS.contains(&id));
            match dates {
                Dates::Values => date(time),
                Dates::AsShown if is_local && !code.contains('h') => day(time),
                Dates::AsShown if is_local => date(time),
                // A format that cannot be read may hide the year, so then the cell is empty.
                Dates::AsShown => numbers::try_format(first_day + days, code).unwrap_or_default(),
            }
        }
        Data::Float(value) => numbers::formatted(value, code),
        Data::String(_) if numbers::hides_text(code) => String::new(),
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
fn day(time: ExcelDateTime) -> String {
    let (year, month, day, ..) = time.to_ymd_hms_milli();
    format!("{year}-{month:02}-{day:02}")
}

/// The [`day`], and the time unless that is midnight.
fn date(time: ExcelDateTime) -> String {
    match time.to_ymd_hms_milli() {
        (_, _, _, 0, 0, ..) => day(time),
        (_, _, _, hour, minute, ..) => format!("{} {hour:02}:{minute:02}", day(time)),
    }
}
