//! The files of a jar or a data pack that matter to a market. No other entry is unpacked.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use serde_json::Value;
use spellen_text::input::{self, UTF_8};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::{Fault, id};

/// Of the recipes, tags and names in one pack together.
pub(super) const MAX_UNPACKED_MIB: u64 = 64;
/// The game's jar has some 30 MiB, and the largest mods a few hundred.
pub(super) const MAX_ARCHIVE_MIB: u64 = 1024;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Recipe(String),
    /// Its id starts with `#`.
    Tag(String),
    Names,
}

pub(super) struct PackFile {
    pub(super) path: String,
    pub(super) kind: Kind,
    /// `None` if it is not JSON.
    pub(super) json: Option<Value>,
}

/// A file before it is read. `place` is its index in an archive, or its path on disk.
struct Entry<Place> {
    path: String,
    kind: Kind,
    size: u64,
    place: Place,
}

/// In the order in which they apply.
pub(super) fn read(path: &Path) -> Result<Vec<PackFile>, Fault> {
    if path.is_dir() { read_folder(path) } else { read_archive(path) }
}

fn read_archive(path: &Path) -> Result<Vec<PackFile>, Fault> {
    let file = File::open(path).map_err(Fault::Unreadable)?;
    if file.metadata().map_err(Fault::Unreadable)?.len() > MAX_ARCHIVE_MIB << 20 {
        return Err(Fault::ArchiveTooLarge);
    }
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;

    let name = |index| Some(archive.name_for_index(index)?.ok()?.replace('\\', "/"));
    let names: Vec<String> =
        (0..archive.len()).map(|index| name(index).unwrap_or_default()).collect();
    // Someone who zips a pack's folder puts everything one level down.
    let roots = names.iter().filter_map(|name| name.strip_suffix("pack.mcmeta"));
    let has_data_on_top = names.iter().any(|name| name.starts_with("data/"));
    let root = if has_data_on_top { "" } else { roots.min_by_key(|root| root.len()).unwrap_or("") };

    let mut entries = Vec::new();
    for (place, name) in names.iter().enumerate() {
        if let Some(kind) = name.strip_prefix(root).and_then(kind_of) {
            let size = archive.by_index_raw(place).map_err(damaged)?.size();
            entries.push(Entry { path: name.clone(), kind, size, place });
        }
    }
    parse(entries, |entry| {
        // Reading one byte past the stated size reaches the end, where the checksum is tested.
        let mut file = archive.by_index(entry.place).map_err(damaged)?.take(entry.size + 1);
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() as u64 != entry.size {
            return Err(damaged("a file has another size than stated"));
        }
        Ok(bytes)
    })
}

fn read_folder(folder: &Path) -> Result<Vec<PackFile>, Fault> {
    let unreadable = |error: walkdir::Error| Fault::Unreadable(error.into());
    let tops = ["data", "assets"].map(|top| folder.join(top));
    let mut entries = Vec::new();
    for file in tops.iter().filter(|top| top.is_dir()).flat_map(WalkDir::new) {
        let file = file.map_err(unreadable)?;
        let inner = file.path().strip_prefix(folder).unwrap_or(file.path());
        let path = inner.to_string_lossy().replace('\\', "/");
        if let Some(kind) = kind_of(&path).filter(|_| file.path().is_file()) {
            let size = file.path().metadata().map_err(Fault::Unreadable)?.len();
            entries.push(Entry { path, kind, size, place: file.into_path() });
        }
    }
    parse(entries, |entry| std::fs::read(&entry.place).map_err(Fault::Unreadable))
}

fn parse<Place>(
    mut entries: Vec<Entry<Place>>,
    mut bytes_of: impl FnMut(&Entry<Place>) -> Result<Vec<u8>, Fault>,
) -> Result<Vec<PackFile>, Fault> {
    let size = entries.iter().map(|entry| entry.size).fold(0, u64::saturating_add);
    if size > MAX_UNPACKED_MIB << 20 {
        return Err(Fault::TooLarge);
    }

    // A pack for several versions has both `recipes/` and `recipe/`. The newer one comes last, and wins.
    entries.sort_by(|one, other| one.kind.cmp(&other.kind).then(other.path.cmp(&one.path)));
    let mut files = Vec::new();
    for entry in entries {
        let bytes = bytes_of(&entry)?;
        let text = input::decode(&bytes, Some(UTF_8)).ok();
        let json = text.and_then(|decoded| serde_json::from_str(&decoded.text).ok());
        files.push(PackFile { path: entry.path, kind: entry.kind, json });
    }
    Ok(files)
}

/// The folders had plural names until version 1.21.
fn kind_of(path: &str) -> Option<Kind> {
    let parts: Vec<&str> = path.strip_suffix(".json")?.split('/').collect();
    // macOS leaves such a file beside each one that it copies.
    if parts.last()?.starts_with("._") {
        return None;
    }
    match parts[..] {
        ["data", namespace, "recipe" | "recipes", ref name @ ..] => {
            id::short(&format!("{namespace}:{}", name.join("/"))).map(Kind::Recipe)
        }
        ["data", namespace, "tags", "item" | "items", ref name @ ..] => {
            id::short(&format!("#{namespace}:{}", name.join("/"))).map(Kind::Tag)
        }
        ["assets", _, "lang", "en_us"] => Some(Kind::Names),
        _ => None,
    }
}

fn damaged(cause: impl ToString) -> Fault {
    Fault::Damaged(cause.to_string())
}
