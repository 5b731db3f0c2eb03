//! LibreOffice's workbooks, from their `content.xml`.
//!
//! A row or cell in that can say that it repeats a million times, and every file ends in empty ones
//! that do. So this reads the XML as a stream, passes over empty cells, and counts each repeat of
//! the others against the limit on a file's size before it makes them.

use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::Dates;
use super::tabs::TabPicker;
use super::xml::{attribute, attributes};
use crate::sheet::error::SheetErrorKind;
use crate::sheet::table::{MAX_COLUMNS, MAX_MIB, Merge, Table};

pub(super) fn read(
    content: &[u8],
    dates: Dates,
    tabs: &mut TabPicker<'_>,
) -> Result<(), SheetErrorKind> {
    let mut parser = Parser { xml: Reader::from_reader(content), dates, room: MAX_MIB << 20 };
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
    dates: Dates,
    /// The bytes that cells may still take, as they would in a CSV file.
    room: u64,
}

/// Cells side by side with the same text.
struct Run {
    column: u32,
    repeats: u32,
    /// How many further rows and columns each is merged with.
    reach: Option<(u32, u32)>,
    text: String,
}

impl<'a> Parser<'a> {
    fn table(&mut self) -> Result<Table, SheetErrorKind> {
        let mut table = Table::default();
        let mut merges = Vec::new();
        let mut hidden = Vec::new();
        let mut number: u32 = 1;
        loop {
            match self.next()? {
                Event::Start(row) if row.local_name().as_ref() == "table-row" => {
                    let repeats = count(&row, "number-rows-repeated");
                    let runs = self.row(number, repeats)?;
                    let end = number.checked_add(repeats).ok_or(SheetErrorKind::TooManyRows)?;
                    if !runs.is_empty() {
                        for number in number..end {
                            push_row(&mut table, &mut merges, number, &runs)?;
                        }
                        if attribute(&row, "visibility").is_some_and(|how| how != "visible") {
                            hidden.extend(number..end);
                        }
                    }
                    number = end;
                }
                // A drawing can hold a table of its own.
                Event::Start(shapes) if shapes.local_name().as_ref() == "shapes" => {
                    self.skip(&shapes)?
                }
                Event::End(end) if end.local_name().as_ref() == "table" => {
                    let mut table = table.merged(merges)?;
                    hidden.into_iter().for_each(|row| table.hide(row));
                    return Ok(table);
                }
                _ => {}
            }
        }
    }

    /// The cells that hold something, in a row that comes so many times.
    fn row(&mut self, number: u32, times: u32) -> Result<Vec<Run>, SheetErrorKind> {
        let mut runs = Vec::new();
        let mut column: u32 = 0;
        loop {
            let cell = match self.next()? {
                Event::Start(cell) => cell,
                Event::End(_) => return Ok(runs),
                _ => continue,
            };
            let repeats = count(&cell, "number-columns-repeated");
            let text = self.cell(&cell)?;

            if !text.trim().is_empty() {
                let reach = reach(&cell);
                let cell_size = text.len() + 1 + reach.map_or(0, |_| size_of::<Merge>());
                let cells = u64::from(times) * u64::from(repeats);
                let size = cells.saturating_mul(cell_size as u64);
                self.room = self.room.checked_sub(size).ok_or(SheetErrorKind::TooLarge)?;
                if runs.len() == MAX_COLUMNS {
                    return Err(SheetErrorKind::RowTooLong(number));
                }
                runs.push(Run { column, repeats, reach, text });
            }
            column = column.checked_add(repeats).ok_or(SheetErrorKind::TooLarge)?;
        }
    }

    /// The text of the cell that has just started: its own paragraphs, and not those of the
    /// comments, text boxes and shapes that are anchored to it.
    fn cell(&mut self, cell: &BytesStart<'_>) -> Result<String, SheetErrorKind> {
        if cell.local_name().as_ref() == "covered-table-cell" || is_error(cell) {
            self.skip(cell)?;
            return Ok(String::new());
        }

        let mut shown = String::new();
        loop {
            match self.next()? {
                Event::Start(child) if matches!(child.local_name().as_ref(), "p" | "h") => {
                    shown.push(' ');
                    shown += &self.paragraph(&child)?;
                }
                Event::Start(child) => self.skip(&child)?,
                Event::End(_) => break,
                _ => {}
            }
        }
        let value = attribute(cell, "date-value").filter(|_| self.dates == Dates::Values);
        Ok(value.map_or(shown, |date| as_date(&date)))
    }

    /// The text of the paragraph that has just started.
    fn paragraph(&mut self, paragraph: &BytesStart<'_>) -> Result<String, SheetErrorKind> {
        let mut text = String::new();
        let mut depth = 1;
        while depth > 0 {
            match self.next()? {
                // Links and spans are in the paragraph's namespace. Comments and drawings are not.
                Event::Start(element) if element.name().prefix() != paragraph.name().prefix() => {
                    self.skip(&element)?;
                }
                Event::Start(element) => {
                    if matches!(element.local_name().as_ref(), "s" | "tab" | "line-break") {
                        text.push(' ');
                    }
                    depth += 1;
                }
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

fn push_row(
    table: &mut Table,
    merges: &mut Vec<Merge>,
    number: u32,
    runs: &[Run],
) -> Result<(), SheetErrorKind> {
    for run in runs {
        for column in run.column..run.column + run.repeats {
            table.push(number, column, &run.text)?;
            if let Some((down, right)) = run.reach {
                let rows = number..=number.saturating_add(down);
                merges.push(Merge { rows, columns: column..=column.saturating_add(right) });
            }
        }
    }
    Ok(())
}

/// `2026-03-02T21:15:23` to the minute.
fn as_date(value: &str) -> String {
    let to_the_minute = value.get(.."2026-03-02T21:15".len()).unwrap_or(value);
    to_the_minute.trim_end_matches("T00:00").replace('T', " ")
}

fn reach(cell: &BytesStart<'_>) -> Option<(u32, u32)> {
    let down = count(cell, "number-rows-spanned") - 1;
    let right = count(cell, "number-columns-spanned") - 1;
    (down > 0 || right > 0).then_some((down, right))
}

/// A cell has a type in two namespaces, and only LibreOffice's own one knows errors.
fn is_error(cell: &BytesStart<'_>) -> bool {
    attributes(cell, "value-type").any(|kind| kind == "error")
}

/// At least 1, which is also the default.
fn count(element: &BytesStart<'_>, name: &str) -> u32 {
    let count = attribute(element, name).and_then(|count| count.parse().ok());
    count.unwrap_or(1).max(1)
}
