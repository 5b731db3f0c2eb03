//! From a file of any kind to a table. The content decides the kind, as people rename files freely.

mod archive;
mod numbers;
mod ods;
mod quotes;
mod tabs;
mod text;
mod xlsx;

use std::path::Path;

use spellen_text::input::{self, Encoding};

use self::archive::Archive;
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

pub(super) fn read(
    path: &Path,
    layout: Layout,
    options: FileOptions<'_>,
    find_header: FindHeader<'_>,
) -> Result<(Table, Source), SheetErrorKind> {
    parse(&load(path)?, layout, options, find_header)
}

pub(super) fn load(path: &Path) -> Result<Vec<u8>, SheetErrorKind> {
    Ok(input::bytes(path, MAX_MIB)?)
}

pub(super) fn parse(
    bytes: &[u8],
    layout: Layout,
    options: FileOptions<'_>,
    find_header: FindHeader<'_>,
) -> Result<(Table, Source), SheetErrorKind> {
    if bytes.len() as u64 > MAX_MIB << 20 {
        return Err(SheetErrorKind::TooLarge);
    }
    match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {}
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(SheetErrorKind::OldWorkbook),
        _ => return parse_text(bytes, layout, options, find_header),
    }

    let mut tabs = TabPicker::new(options.tab, find_header);
    match archive::open(bytes)? {
        Archive::Xlsx => xlsx::read(bytes, &mut tabs)?,
        Archive::Ods { content } => ods::read(&content, &mut tabs)?,
        Archive::Text { name, content } => {
            let layout = if layout == Layout::Lines { layout } else { Layout::of(name.as_ref()) };
            return parse_text(&content, layout, options, find_header);
        }
    }
    let (table, tab) = tabs.finish()?;
    Ok((table, Source { tab, guessed_encoding: None }))
}

fn parse_text(
    bytes: &[u8],
    layout: Layout,
    options: FileOptions<'_>,
    find_header: FindHeader<'_>,
) -> Result<(Table, Source), SheetErrorKind> {
    if let Some(tab) = options.tab {
        return Err(SheetErrorKind::NotAWorkbook(tab.to_owned()));
    }

    let decoded = input::decode(bytes, options.encoding)?;
    let table = match layout {
        Layout::Lines => text::list(&decoded.text)?,
        _ => text::table(&decoded.text, layout == Layout::Either, find_header)?,
    };

    // UTF-16 is never guessed: it comes from a byte-order mark.
    let encoding = decoded.encoding.name();
    let is_guess = options.encoding.is_none() && !encoding.starts_with("UTF-");
    Ok((table, Source { tab: None, guessed_encoding: is_guess.then_some(encoding) }))
}
