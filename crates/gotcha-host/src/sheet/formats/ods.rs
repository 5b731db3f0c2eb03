//! LibreOffice's workbooks, from their `content.xml`.
//!
//! A row or cell in that can say that it repeats a million times, and every file ends in empty ones
//! that do. So this reads the XML as a stream, passes over empty cells, and counts each repeat of
//! the others against the limit on a file's size before it makes them.

use std::collections::HashSet;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::tabs::TabPicker;
use crate::sheet::error::SheetErrorKind;
use crate::sheet::table::{MAX_MIB, Table};

pub(super) fn read(content: &[u8], tabs: &mut TabPicker<'_>) -> Result<(), SheetErrorKind> {
    let mut parser = Parser { xml: Reader::from_reader(content), room: MAX_MIB << 20 };
    parser.xml.config_mut().expand_empty_elements = true;

    // A tab is hidden by its style.
    let mut hiding_styles = HashSet::new();
    let mut style = None;
    loop {
        let element = match parser.xml.read_event().map_err(SheetErrorKind::damaged)? {
            Event::Start(element) => element,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match element.local_name().as_ref() {
            "style" => style = attribute(&element, "name"),
            "table-properties" if attribute(&element, "display").as_deref() == Some("false") => {
                hiding_styles.extend(style.take());
            }
            "table" => {
                let name = attribute(&element, "name").unwrap_or_default();
                let style = attribute(&element, "style-name").unwrap_or_default();
                if tabs.wants(&name, !hiding_styles.contains(&style)) {
                    tabs.offer(&name, parser.table()?)?;
                } else {
                    parser.skip(&element)?;
                }
            }
            _ => {}
        }
    }
}

struct Parser<'a> {
    xml: Reader<&'a [u8]>,
    /// The bytes that cells may still take, as they would in a CSV file.
    room: u64,
}

/// Cells side by side with the same text.
struct Run {
    column: u32,
    repeats: u32,
    text: String,
}

impl<'a> Parser<'a> {
    fn table(&mut self) -> Result<Table, SheetErrorKind> {
        let mut table = Table::default();
        let mut number: u32 = 1;
        loop {
            match self.next()? {
                Event::Start(row) if row.local_name().as_ref() == "table-row" => {
                    let repeats = repeats(&row, "number-rows-repeated");
                    let runs = self.row(repeats)?;
                    let end = number.checked_add(repeats).ok_or(SheetErrorKind::TooManyRows)?;
                    if !runs.is_empty() {
                        (number..end).try_for_each(|number| push_row(&mut table, number, &runs))?;
                    }
                    number = end;
                }
                Event::End(end) if end.local_name().as_ref() == "table" => return Ok(table),
                _ => {}
            }
        }
    }

    /// The cells that hold something, in a row that comes so many times.
    fn row(&mut self, times: u32) -> Result<Vec<Run>, SheetErrorKind> {
        let mut runs = Vec::new();
        let mut column: u32 = 0;
        loop {
            let cell = match self.next()? {
                Event::Start(cell) => cell,
                Event::End(_) => return Ok(runs),
                _ => continue,
            };
            let repeats = repeats(&cell, "number-columns-repeated");
            let shown = self.text()?;
            let text = attribute(&cell, "date-value").map_or(shown, |date| as_date(&date));

            if !text.trim().is_empty() {
                let cells = u64::from(times) * u64::from(repeats);
                let size = cells.saturating_mul(text.len() as u64 + 1);
                self.room = self.room.checked_sub(size).ok_or(SheetErrorKind::TooLarge)?;
                runs.push(Run { column, repeats, text });
            }
            column = column.checked_add(repeats).ok_or(SheetErrorKind::TooLarge)?;
        }
    }

    /// What the element that has just started shows, without its comments.
    fn text(&mut self) -> Result<String, SheetErrorKind> {
        let mut text = String::new();
        let mut depth = 1;
        while depth > 0 {
            match self.next()? {
                Event::Start(element) => match element.local_name().as_ref() {
                    "annotation" => self.skip(&element)?,
                    name => {
                        if matches!(name, "p" | "s" | "tab" | "line-break") {
                            text.push(' ');
                        }
                        depth += 1;
                    }
                },
                Event::End(_) => depth -= 1,
                Event::Text(piece) => text += &piece,
                Event::CData(piece) => text += &piece,
                Event::GeneralRef(entity) => {
                    text +=
                        &unescape(&format!("&{};", &*entity)).map_err(SheetErrorKind::damaged)?;
                }
                _ => {}
            }
        }
        Ok(text)
    }

    fn skip(&mut self, element: &BytesStart<'_>) -> Result<(), SheetErrorKind> {
        self.xml.read_to_end(element.name()).map(drop).map_err(SheetErrorKind::damaged)
    }

    /// The next event, inside an element that has not ended.
    fn next(&mut self) -> Result<Event<'a>, SheetErrorKind> {
        match self.xml.read_event().map_err(SheetErrorKind::damaged)? {
            Event::Eof => Err(SheetErrorKind::damaged("it is cut short")),
            event => Ok(event),
        }
    }
}

fn push_row(table: &mut Table, number: u32, runs: &[Run]) -> Result<(), SheetErrorKind> {
    for run in runs {
        for column in run.column..run.column + run.repeats {
            table.push(number, column, &run.text)?;
        }
    }
    Ok(())
}

/// `2026-03-02T21:15:23` to the minute, as a date in any workbook is read.
fn as_date(value: &str) -> String {
    let to_the_minute = value.get(.."2026-03-02T21:15".len()).unwrap_or(value);
    to_the_minute.trim_end_matches("T00:00").replace('T', " ")
}

fn repeats(element: &BytesStart<'_>, name: &str) -> u32 {
    let repeats = attribute(element, name).and_then(|count| count.parse().ok());
    repeats.unwrap_or(1).max(1)
}

/// By its name without a namespace.
fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
