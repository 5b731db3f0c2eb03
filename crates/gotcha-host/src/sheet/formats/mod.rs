//! From a file of any kind to a table. The content decides the kind, as people rename files freely.

mod archive;
mod numbers;
mod ods;
mod quotes;
mod tabs;
mod text;
mod xlsx;
mod xlsx_parts;
mod xml;

use std::io::Cursor;
use std::path::Path;

use calamine::{Reader as _, Xlsx, XlsxError};
use spellen_text::input::{self, Encoding};

use self::archive::{Archive, Parts};
use self::tabs::TabPicker;
use super::error::SheetErrorKind;
use super::table::{FindHeader, MAX_MIB, Table};

/// How to read a file, where it does not speak for itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileOptions<'a> {
    /// The tab of a workbook. By default it is the first visible one with a header.
    pub tab: Option<&'a str>,
    /// The encoding of a text file without a byte-order mark. By default it is guessed.
    pub encoding: Option<&'static Encoding>,
}

/// What was decided in reading a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// The tab that was read, if there are several.
    pub tab: Option<String>,
    /// The name of the encoding, if it was guessed and is not UTF-8.
    pub guessed_encoding: Option<&'static str>,
}

/// How a text file is split into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Columns,
    /// Each line is one cell, commas and all.
    Lines,
    /// As lines, unless it has tabs or a header.
    Either,
}

impl Layout {
    pub(super) fn of(path: &Path) -> Self {
        if input::has_extension(path, "csv") { Self::Columns } else { Self::Either }
    }
}

/// What a date in a workbook becomes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dates {
    /// The text that the sheet shows, which may leave out the year.
    AsShown,
    /// The whole date with its time, year first.
    Values,
}

/// How one kind of sheet is read.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) layout: Layout,
    pub(super) dates: Dates,
    pub(super) options: FileOptions<'a>,
    pub(super) find_header: FindHeader<'a>,
}

pub(super) fn load(path: &Path) -> Result<Vec<u8>, SheetErrorKind> {
    Ok(input::bytes(path, MAX_MIB)?)
}

impl<'a> Reader<'a> {
    pub(super) fn new(layout: Layout, find_header: FindHeader<'a>) -> Self {
        Self { layout, dates: Dates::AsShown, options: FileOptions::default(), find_header }
    }

    pub(super) fn read(self, path: &Path) -> Result<(Table, Source), SheetErrorKind> {
        self.parse(&load(path)?)
    }

    pub(super) fn parse(self, bytes: &[u8]) -> Result<(Table, Source), SheetErrorKind> {
        if bytes.len() as u64 > MAX_MIB << 20 {
            return Err(SheetErrorKind::TooLarge);
        }
        match bytes {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {}
            [0xd0, 0xcf, 0x11, 0xe0, ..] if is_encrypted(bytes) => {
                return Err(SheetErrorKind::Locked);
            }
            [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(SheetErrorKind::OldWorkbook),
            _ => return self.parse_text(bytes),
        }

        let parts = Parts::unpack(bytes)?;
        let mut tabs = TabPicker::new(self.options.tab, self.find_header);
        match parts.kind()? {
            Archive::Xlsx => xlsx::read(bytes, &parts, self.dates, &mut tabs)?,
            Archive::Ods { content } => ods::read(content, self.dates, &mut tabs)?,
            Archive::Text { content, .. } if self.layout == Layout::Lines => {
                return self.parse_text(content);
            }
            Archive::Text { name, content } => {
                return Self { layout: Layout::of(name.as_ref()), ..self }.parse_text(content);
            }
        }
        let (table, tab) = tabs.finish()?;
        Ok((table, Source { tab, guessed_encoding: None }))
    }

    fn parse_text(self, bytes: &[u8]) -> Result<(Table, Source), SheetErrorKind> {
        if let Some(tab) = self.options.tab {
            return Err(SheetErrorKind::NotAWorkbook(tab.to_owned()));
        }

        let decoded = input::decode(bytes, self.options.encoding)?;
        let table = match self.layout {
            Layout::Lines => text::list(&decoded.text)?,
            layout => text::table(&decoded.text, layout == Layout::Either, self.find_header)?,
        };

        // UTF-16 is never guessed: it comes from a byte-order mark.
        let encoding = decoded.encoding.name();
        let is_guess = self.options.encoding.is_none() && !encoding.starts_with("UTF-");
        Ok((table, Source { tab: None, guessed_encoding: is_guess.then_some(encoding) }))
    }
}

/// Excel puts a workbook with a password in the container of an old `.xls`.
fn is_encrypted(bytes: &[u8]) -> bool {
    matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password))
}
