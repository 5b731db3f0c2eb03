//! Writing a file wholly or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::interrupt;

/// Writes a file that does not exist yet, for its owner's eyes only.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        beside(path, bytes)?.persist_noclobber(path)?;
        sync_folder(path);
        io::Result::Ok(())
    };
    interrupt::deferred(write).with_context(|| format!("{}: cannot write it", path.display()))
}

/// A complete temporary file in the same folder, from where a rename is atomic.
fn beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let file = tempfile::Builder::new().prefix(".spellen-").tempfile_in(folder(path));
    // The error of `tempfile` names the temporary file, which means nothing to the user.
    let mut file =
        file.map_err(|error| fs::metadata(folder(path)).err().unwrap_or(error.kind().into()))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Makes a rename last, on the systems that can open a folder.
fn sync_folder(path: &Path) {
    _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
