//! What a zip file holds: a workbook, or a form's download with one CSV in it.

use std::io::{self, Cursor, Read};
use std::path::Path;

use spellen_text::input::has_extension;
use zip::ZipArchive;

use crate::sheet::error::SheetErrorKind;
use crate::sheet::table::MAX_MIB;

pub(super) enum Archive {
    Xlsx,
    Ods { content: Vec<u8> },
    Text { name: String, content: Vec<u8> },
}

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn open(bytes: &[u8]) -> Result<Archive, SheetErrorKind> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(SheetErrorKind::damaged)?;
    let names = names_within_limit(&mut zip)?;

    let find = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
    if let Some(content) = find("content.xml") {
        return Ok(Archive::Ods { content: unpack(&mut zip, content)? });
    }
    if find("_rels/.rels").or(find("xl/workbook.xml")).is_some() {
        return Ok(Archive::Xlsx);
    }

    let texts: Vec<usize> = (0..names.len()).filter(|&part| is_text(&names[part])).collect();
    match texts[..] {
        [only] => Ok(Archive::Text { name: names[only].clone(), content: unpack(&mut zip, only)? }),
        _ => Err(SheetErrorKind::NotOneSheet(texts.len())),
    }
}

/// The names of the parts. Their size is measured by unpacking them, since a file can lie about it.
fn names_within_limit(zip: &mut Zip<'_>) -> Result<Vec<String>, SheetErrorKind> {
    let mut room = MAX_MIB << 20;
    let mut names = Vec::new();
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(SheetErrorKind::damaged)?;
        names.push(part.name().map_err(SheetErrorKind::damaged)?.into_owned());

        let size = io::copy(&mut part.take(room + 1), &mut io::sink());
        room = room
            .checked_sub(size.map_err(SheetErrorKind::damaged)?)
            .ok_or(SheetErrorKind::TooLarge)?;
    }
    Ok(names)
}

/// A Mac adds a hidden twin of each file that it packs.
fn is_text(name: &str) -> bool {
    let has = |extension| has_extension(Path::new(name), extension);
    !name.starts_with("__MACOSX/") && ["csv", "tsv", "txt"].into_iter().any(has)
}

fn unpack(zip: &mut Zip<'_>, index: usize) -> Result<Vec<u8>, SheetErrorKind> {
    let mut content = Vec::new();
    let mut part = zip.by_index(index).map_err(SheetErrorKind::damaged)?;
    part.read_to_end(&mut content).map_err(SheetErrorKind::damaged)?;
    Ok(content)
}
