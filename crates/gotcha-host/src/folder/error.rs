//! What can be wrong with a folder of games.

use std::io;
use std::path::PathBuf;

use gotcha_core::PlayError;

/// A folder cannot be hosted.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum FolderError {
    #[error("{}: cannot make or use this: {error}", path.display())]
    Io { path: PathBuf, error: io::Error },
    #[error("{}: this file is damaged; remove it, and the host gets a new link", .0.display())]
    DamagedKey(PathBuf),
    #[error(transparent)]
    Url(#[from] PlayError),
}
