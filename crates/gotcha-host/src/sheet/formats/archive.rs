//! What a zip file holds: a workbook, or a form's download with one CSV in it.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use spellen_text::input::has_extension;
use zip::ZipArchive;
use zip::result::ZipError;

use super::xml;
use crate::sheet::error::SheetErrorKind;
use crate::sheet::table::MAX_MIB;

/// A workbook has a few for each tab.
const MAX_PARTS: usize = 10_000;

/// The unpacked files of an archive, by [`key`].
pub(super) struct Parts(BTreeMap<String, Vec<u8>>);

pub(super) enum Archive<'a> {
    Xlsx,
    Ods { content: &'a [u8] },
    Text { name: &'a str, content: &'a [u8] },
}

impl Parts {
    /// Their size is measured by unpacking them, since a file can lie about it.
    pub(super) fn unpack(bytes: &[u8]) -> Result<Self, SheetErrorKind> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(SheetErrorKind::damaged)?;
        if zip.len() > MAX_PARTS {
            return Err(SheetErrorKind::TooLarge);
        }

        let mut room = MAX_MIB << 20;
        let mut parts = BTreeMap::new();
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(|error| match error {
                ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => SheetErrorKind::Locked,
                error => SheetErrorKind::damaged(error),
            })?;
            let name = key(&part.name().map_err(SheetErrorKind::damaged)?);

            let mut content = Vec::new();
            part.take(room + 1).read_to_end(&mut content).map_err(SheetErrorKind::damaged)?;
            room = room.checked_sub(content.len() as u64).ok_or(SheetErrorKind::TooLarge)?;
            parts.insert(name, content);
        }
        Ok(Self(parts))
    }

    pub(super) fn kind(&self) -> Result<Archive<'_>, SheetErrorKind> {
        let manifest = self.get("META-INF/manifest.xml").unwrap_or_default();
        if xml::named(manifest, "encryption-data").next().is_some() {
            return Err(SheetErrorKind::Locked);
        }
        if self.get("xl/workbook.bin").is_some() {
            return Err(SheetErrorKind::BinaryWorkbook);
        }
        if let Some(content) = self.get("content.xml") {
            return Ok(Archive::Ods { content });
        }
        if self.get("_rels/.rels").or(self.get("xl/workbook.xml")).is_some() {
            return Ok(Archive::Xlsx);
        }

        match Vec::from_iter(self.0.iter().filter(|(name, _)| is_text(name)))[..] {
            [(name, content)] => Ok(Archive::Text { name, content }),
            ref texts => Err(SheetErrorKind::NotOneSheet(texts.len())),
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.get(&key(name)).map(Vec::as_slice)
    }

    /// Those whose name ends like this, which is given in lower case.
    pub(super) fn ending_in(&self, end: &str) -> impl Iterator<Item = &[u8]> {
        self.0.iter().filter(move |(name, _)| name.ends_with(end)).map(|(_, content)| &content[..])
    }
}

/// Letter case does not matter in a part's name, and some programs write it with backslashes.
fn key(name: &str) -> String {
    name.to_ascii_lowercase().replace('\\', "/")
}

/// A Mac adds a hidden twin of each file that it packs.
fn is_text(name: &str) -> bool {
    let has = |extension| has_extension(Path::new(name), extension);
    !name.starts_with("__macosx/") && ["csv", "tsv", "txt"].into_iter().any(has)
}
