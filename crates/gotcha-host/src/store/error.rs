//! Why a game's file could not be used.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gotcha_core::Game;
use rusqlite::{ErrorCode, ffi};

/// A game's file could not be made, read or changed. It is as it was.
#[derive(Debug, thiserror::Error)]
#[error("{}: {kind}", path.display())]
pub struct StoreError {
    /// The file.
    pub path: PathBuf,
    /// What went wrong.
    pub kind: StoreErrorKind,
}

/// The cause of a [`StoreError`].
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum StoreErrorKind {
    #[error("there is no such game")]
    Missing,
    #[error("this is not a Gotcha game")]
    NotAGame,
    #[error("the game has format {0}, and this version reads up to {newest}; upgrade spellen", newest = Game::FORMAT)]
    Newer(u32),
    #[error("this file exists already; choose another name")]
    Exists,
    #[error("{} lies beside it, left by an earlier game; move that away, or choose another name", .0.display())]
    StaleJournal(PathBuf),
    #[error("the game is damaged ({0}); go on from a backup")]
    Damaged(String),
    #[error("another program keeps it locked; close that and try again")]
    Busy,
    #[error("the disk is full, so nothing was changed; make room and try again")]
    Full,
    #[error("it or its folder is read-only or closed to this user, so nothing was changed")]
    ReadOnly,
    #[error("it was moved or replaced while in use, so nothing was changed; try again")]
    Replaced,
    #[error("cannot read it: {0}")]
    Read(io::Error),
    #[error("cannot write it: {0}")]
    Write(io::Error),
    #[error("nothing was changed: {0}")]
    Other(rusqlite::Error),
}

impl StoreErrorKind {
    pub(super) fn at(self, path: &Path) -> StoreError {
        StoreError { path: path.to_owned(), kind: self }
    }

    pub(super) fn from_reading(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Read(error),
        }
    }
}

impl From<rusqlite::Error> for StoreErrorKind {
    fn from(error: rusqlite::Error) -> Self {
        // SQLite counts this as a kind of read-only.
        if error
            .sqlite_error()
            .is_some_and(|it| it.extended_code.get() == ffi::SQLITE_READONLY_DBMOVED)
        {
            return Self::Replaced;
        }

        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::NotADatabase) => Self::NotAGame,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => {
                Self::Damaged(error.to_string())
            }
            Some(_) => Self::Other(error),
        }
    }
}

impl From<serde_json::Error> for StoreErrorKind {
    fn from(error: serde_json::Error) -> Self {
        // A line and column would point into a text that exists only in memory.
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Self::Damaged(cause.to_owned())
    }
}
