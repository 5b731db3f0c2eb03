//! Writing a file wholly or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::{gotcha, interrupt};

/// Who may read a new file, on the systems that have a say in it.
#[derive(Clone, Copy)]
pub(crate) enum Audience {
    Owner,
    Anyone,
}

/// A place for an output file. It is checked before the work, so that a slip costs no long wait.
pub(crate) struct Destination(PathBuf);

impl Destination {
    /// Refuses the command's `input`, any game, and a folder that is not there.
    pub(crate) fn new(path: &Path, input: &Path) -> Result<Self> {
        let (shown, real) = (path.display(), fs::canonicalize(path));
        let is_input = real
            .as_ref()
            .is_ok_and(|real| fs::canonicalize(input).is_ok_and(|input| input == *real));
        ensure!(!is_input, "{shown} is the input of this command; write to another file");
        ensure!(
            !gotcha::is_database(path),
            "{shown} is a game or other database; write to another file"
        );
        ensure!(!path.is_dir(), "{shown} is a folder; name a file in it");
        ensure!(folder(path).is_dir(), "{shown}: there is no such folder; make it first");
        Ok(Self(path.to_owned()))
    }

    /// Writes the file, or replaces it at once.
    pub(crate) fn write(&self, bytes: &[u8], audience: Audience) -> Result<()> {
        let written = if self.0.exists() && !self.0.is_file() {
            // A pipe or a device is written to, not replaced.
            fs::write(&self.0, bytes)
        } else {
            // A link stays a link.
            let real = fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone());
            put(&real, bytes, audience, |file| file.persist(&real))
        };
        written.with_context(|| format!("{}: cannot write it", self.0.display()))
    }
}

/// Writes a file that does not exist yet, for its owner's eyes only.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = put(path, bytes, Audience::Owner, |file| file.persist_noclobber(path));
    written.with_context(|| format!("{}: cannot write it", path.display()))
}

/// Completes a temporary file in the same folder, from where `rename` is atomic.
fn put(
    path: &Path,
    bytes: &[u8],
    audience: Audience,
    rename: impl FnOnce(NamedTempFile) -> Result<File, tempfile::PersistError>,
) -> io::Result<()> {
    let mut options = File::options();
    options.write(true).create_new(true);
    let mode = match audience {
        Audience::Owner => 0o600,
        Audience::Anyone => 0o666,
    };
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    #[cfg(not(unix))]
    let _ = mode;
    interrupt::deferred(|| {
        let mut file = tempfile::Builder::new()
            .prefix(".spellen-")
            .make_in(folder(path), |name| options.open(name))?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        rename(file)?;
        sync_folder(path);
        Ok(())
    })
}

/// Makes a rename last, on the systems that can open a folder.
fn sync_folder(path: &Path) {
    _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
