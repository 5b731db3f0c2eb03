//! Which tab of a workbook is read.

use spellen_text::fold;

use crate::sheet::error::SheetErrorKind;
use crate::sheet::table::{FindHeader, MAX_TEXT, Table};

/// Sees the tabs in order, and keeps the one that was asked for, or else the first visible one with
/// a header. Without any header it keeps the first that is not empty, for the error to be about.
pub(super) struct TabPicker<'a> {
    asked_for: Option<&'a str>,
    find_header: FindHeader<'a>,
    names: Vec<String>,
    picked: Option<(String, Table)>,
    is_settled: bool,
    /// The bytes of text in the tabs that were read.
    size: usize,
}

impl<'a> TabPicker<'a> {
    pub(super) fn new(asked_for: Option<&'a str>, find_header: FindHeader<'a>) -> Self {
        Self { asked_for, find_header, names: Vec::new(), picked: None, is_settled: false, size: 0 }
    }

    /// Whether the next tab must be read and [offered](Self::offer).
    pub(super) fn wants(&mut self, name: &str, is_visible: bool) -> bool {
        self.names.push(name.to_owned());
        !self.is_settled && self.asked_for.map_or(is_visible, |asked| fold(asked) == fold(name))
    }

    pub(super) fn offer(&mut self, name: &str, table: Table) -> Result<(), SheetErrorKind> {
        self.size += table.size();
        if self.size > MAX_TEXT {
            return Err(SheetErrorKind::TooLarge);
        }

        self.is_settled = self.asked_for.is_some() || (self.find_header)(&table).is_some();
        if self.is_settled || self.picked.as_ref().is_none_or(|(_, picked)| picked.size() == 0) {
            self.picked = Some((name.to_owned(), table));
        }
        Ok(())
    }

    /// The table, and the name of its tab if there are several.
    pub(super) fn finish(self) -> Result<(Table, Option<String>), SheetErrorKind> {
        match (self.picked, self.asked_for) {
            (Some((name, table)), _) => Ok((table, (self.names.len() > 1).then_some(name))),
            (None, Some(tab)) => {
                Err(SheetErrorKind::NoSuchTab { tab: tab.into(), tabs: self.names })
            }
            (None, None) => Err(SheetErrorKind::NoVisibleTab),
        }
    }
}
