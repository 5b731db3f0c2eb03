//! Writing a file wholly or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".spellen-";
const SUFFIX: &str = ".tmp";
/// No write takes this long, so an older temporary file was left by a crash.
const LONGEST_WRITE: Duration = Duration::from_secs(60);

/// Who may read a new file, on the systems that have a say in it.
#[derive(Clone, Copy, Debug)]
pub enum Audience {
    /// Only the user who wrote it.
    Owner,
    /// Whoever the user's settings allow.
    Anyone,
}

/// Writes a file, or replaces it at once. A link stays a link, and a pipe or a device is written to.
/// A file for [`Audience::Anyone`] keeps the permissions that it had.
///
/// # Errors
/// Those of the system. The old file is then as it was.
pub fn replace(path: &Path, bytes: &[u8], audience: Audience) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }

    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let kept = path.metadata().ok().filter(|_| matches!(audience, Audience::Anyone));
    // Until it has those permissions, nobody else may read it.
    let file =
        temporary_beside(&path, bytes, if kept.is_some() { Audience::Owner } else { audience })?;
    if let Some(kept) = kept {
        // Some file systems have no permissions to set.
        _ = file.as_file().set_permissions(kept.permissions());
    }
    file.persist(&path)?;
    sync_folder(&path);
    Ok(())
}

/// Writes a file that does not exist yet, for its owner's eyes only.
///
/// # Errors
/// Those of the system, such as that the file exists.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    temporary_beside(path, bytes, Audience::Owner)?.persist_noclobber(path)?;
    sync_folder(path);
    Ok(())
}

/// Removes the temporary files that crashes have left beside this file.
pub fn remove_leftovers(path: &Path) {
    for entry in fs::read_dir(folder(path)).into_iter().flatten().flatten() {
        let is_ours = entry
            .file_name()
            .to_str()
            .is_some_and(|it| it.starts_with(PREFIX) && it.ends_with(SUFFIX));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_ours && age().is_some_and(|age| age > LONGEST_WRITE) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// The folder in which this file is.
pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A complete file in the same folder, from where a rename is atomic.
fn temporary_beside(path: &Path, bytes: &[u8], audience: Audience) -> io::Result<NamedTempFile> {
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

    let mut file = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder(path), |name| options.open(name))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Makes a rename last, on the systems that can open a folder.
fn sync_folder(path: &Path) {
    _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
}
