//! One use of the file: a fresh connection, inside one transaction.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use gotcha_core::Game;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::error::StoreErrorKind;
use super::rows::{self, Revision};
use super::stamp::Stamp;

/// The pause between two tries at a locked file. A change holds its lock for about this long.
const PAUSE: Duration = Duration::from_millis(10);

/// The open file. Dropping it rolls back what was not committed.
pub(super) struct Visit {
    pub(super) db: Connection,
    pub(super) revision: Option<Revision>,
    /// Taken under the lock, before anything was read.
    pub(super) stamp: Stamp,
    /// Whether the file holds the same rows for as long as it has this stamp.
    pub(super) is_settled: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Read,
    Write,
}

impl Visit {
    /// Opens the file. It does not wait for a lock: see [`patiently`].
    pub(super) fn start(path: &Path, purpose: Purpose) -> Result<Self, StoreErrorKind> {
        let before_opening = Stamp::of(path)?;
        let db = connect(path)?;
        db.execute_batch(match purpose {
            Purpose::Read => "BEGIN; PRAGMA schema_version;",
            Purpose::Write => "BEGIN IMMEDIATE",
        })?;

        let stamp = Stamp::of(path)?;
        if !stamp.is_same_file(&before_opening) {
            return Err(StoreErrorKind::Replaced);
        }

        // File times follow the machine's clock, whichever clock the game has.
        let is_settled = stamp.is_settled(SystemTime::now());
        Ok(Self { revision: rows::revision(&db)?, db, stamp, is_settled })
    }

    /// Checks that the path still leads to the file that was read, and that it still holds this game. The
    /// lock keeps other SQLite programs out, but not `mv` or `cp`.
    pub(super) fn check_unchanged(&self, path: &Path, game: &Game) -> Result<(), StoreErrorKind> {
        if Stamp::of(path)? != self.stamp {
            return Err(StoreErrorKind::Replaced);
        }
        if self.is_settled {
            return Ok(());
        }

        // This empties SQLite's cache, so that the rows come from the file again.
        self.db.execute_batch("PRAGMA shrink_memory")?;
        let is_unchanged = rows::revision(&self.db)? == self.revision
            && (self.revision.is_some() || rows::read(&self.db)? == *game);
        if is_unchanged { Ok(()) } else { Err(StoreErrorKind::Replaced) }
    }
}

/// Tries again while the file is locked or being replaced, until `patience` has passed `since`.
///
/// SQLite could do the waiting, but it would wait for the file that it opened, which may no longer
/// be the one at the path when the lock comes free.
pub(super) fn patiently<T>(
    since: Instant,
    patience: Duration,
    mut attempt: impl FnMut() -> Result<T, StoreErrorKind>,
) -> Result<T, StoreErrorKind> {
    loop {
        match attempt() {
            Err(StoreErrorKind::Busy | StoreErrorKind::Replaced) if since.elapsed() < patience => {
                std::thread::sleep(PAUSE);
            }
            result => return result,
        }
    }
}

fn connect(path: &Path) -> Result<Connection, StoreErrorKind> {
    // An absolute path cannot be mistaken for a `file:` address.
    let path = std::path::absolute(path).map_err(StoreErrorKind::from_reading)?;
    let db = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE);

    // SQLite says only that it cannot open the file. The system says why.
    let db = db.map_err(|error| match File::open(&path) {
        Err(cause) => StoreErrorKind::from_reading(cause),
        Ok(_) => StoreErrorKind::Other(error),
    })?;

    db.busy_timeout(Duration::ZERO)?;
    db.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;",
    )?;
    distrust(&db)?;
    Ok(db)
}

/// A file may come from anyone, and a view in it could run for ever.
pub(super) fn distrust(db: &Connection) -> Result<(), StoreErrorKind> {
    use DbConfig::*;
    for feature in [SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_VIEW] {
        db.set_db_config(feature, false)?;
    }
    Ok(())
}
