//! A game in one SQLite file.
//!
//! A change reads all rows and writes those that differ, in one transaction. The rollback journal,
//! unlike a write-ahead log, leaves the whole game in the one file, so a copy of it is a backup.

mod error;
mod rows;
mod shared;

use std::fmt::{self, Formatter};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gotcha_core::Game;
use rusqlite::{Connection, MAIN_DB, OpenFlags, Transaction, TransactionBehavior};
use spellen_repr::atomic;

pub use self::error::{StoreError, StoreErrorKind};
use self::rows::Rows;
pub use self::shared::SharedStore;

/// How long a command waits for another that is changing the game.
const PATIENCE: Duration = Duration::from_secs(60);

/// An open game file. It keeps the game in memory, and reads it again only after another program
/// has changed it.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Game, GameOptions};
/// use gotcha_host::store::Store;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("spring.gotcha");
/// let game = Game::new(["An", "Bert", "Cas"], &GameOptions::new(), [7; 32], SystemTime::now())?;
/// Store::create(&path, &game)?;
///
/// let mut store = Store::open(&path)?;
/// let mut change = store.begin()?;
/// change.game.leave(["Cas"], SystemTime::now())?;
/// change.commit()?;
/// assert_eq!(Store::open(&path)?.game()?.alive(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Store {
    path: PathBuf,
    db: Connection,
    cache: Option<Cache>,
}

/// A change to a [`Store`] that is under way. Other writers wait for it, and dropping it leaves the
/// file as it was.
pub struct Change<'a> {
    /// The game, to be changed.
    pub game: Game,
    path: &'a Path,
    transaction: Transaction<'a>,
    cache: &'a mut Cache,
}

/// What the file held when it was last read or written.
struct Cache {
    /// `PRAGMA data_version`, which changes when another connection commits.
    data_version: i64,
    rows: Rows,
    game: Arc<Game>,
}

impl Store {
    /// Makes a new file. It appears whole or not at all.
    ///
    /// # Errors
    /// If [`check_free`](Self::check_free) refuses the path, or the file cannot be written.
    pub fn create(path: &Path, game: &Game) -> Result<(), StoreError> {
        Self::check_free(path)?;
        let write = || {
            let mut db = Connection::open_in_memory()?;
            let transaction = db.unchecked_transaction()?;
            Rows::from_game(game)?.write(&db, &Rows::create(&db)?)?;
            transaction.commit()?;
            atomic::create(path, &db.serialize(MAIN_DB)?).map_err(StoreErrorKind::Write)
        };
        write().map_err(|kind| kind.at(path))
    }

    /// Checks that a new game can go here.
    ///
    /// # Errors
    /// If the file exists, or the journal of an earlier one. SQLite would take that for the new
    /// file's own, and put pages of the old game in it.
    pub fn check_free(path: &Path) -> Result<(), StoreError> {
        let journal = with_suffix(path, "-journal");
        if path.symlink_metadata().is_ok() {
            return Err(StoreErrorKind::Exists.at(path));
        }
        if journal.symlink_metadata().is_ok() {
            return Err(StoreErrorKind::StaleJournal(journal).at(path));
        }
        Ok(())
    }

    /// Opens a file, without reading the game yet.
    ///
    /// # Errors
    /// If there is no such file, or it is not a database.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let db = connect(path).map_err(|kind| kind.at(path))?;
        Ok(Self { path: path.to_owned(), db, cache: None })
    }

    /// The game as the file has it now.
    ///
    /// # Errors
    /// If the file is not a game, damaged, of a newer format, or locked for too long.
    pub fn game(&mut self) -> Result<Arc<Game>, StoreError> {
        self.current_game().map_err(|kind| kind.at(&self.path))
    }

    /// Starts a change, once no other is under way.
    ///
    /// # Errors
    /// As [`game`](Self::game), or if the file is read-only.
    pub fn begin(&mut self) -> Result<Change<'_>, StoreError> {
        let path = &self.path;
        let transaction = Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate)
            .map_err(|error| StoreErrorKind::from(error).at(path))?;
        let cache = refresh(&mut self.cache, &self.db).map_err(|kind| kind.at(path))?;
        Ok(Change { game: Game::clone(&cache.game), path, transaction, cache })
    }

    fn current_game(&mut self) -> Result<Arc<Game>, StoreErrorKind> {
        if let Some(cache) = &self.cache
            && cache.data_version == data_version(&self.db)?
        {
            return Ok(cache.game.clone());
        }

        // All rows must come from one moment.
        let transaction = self.db.unchecked_transaction()?;
        Ok(refresh(&mut self.cache, &transaction)?.game.clone())
    }
}

impl Change<'_> {
    /// Writes the change, and gives the game. When this returns, the change is on disk.
    ///
    /// # Errors
    /// If the file cannot be written. Then nothing was changed.
    pub fn commit(self) -> Result<Arc<Game>, StoreError> {
        let write = || {
            let rows = Rows::from_game(&self.game)?;
            rows.write(&self.transaction, &self.cache.rows)?;
            self.transaction.commit()?;
            Ok(rows)
        };
        self.cache.rows = write().map_err(|kind: StoreErrorKind| kind.at(self.path))?;
        self.cache.game = Arc::new(self.game);
        Ok(self.cache.game.clone())
    }
}

/// Whether this is an SQLite file, as every game is.
///
/// Do not ask this of a game during a [`Change`]: on Unix, closing a file drops the locks that the
/// whole process holds on it.
pub fn is_database(path: &Path) -> bool {
    let mut start = [0; 16];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && &start == b"SQLite format 3\0"
}

/// The path of a file that goes with a game, such as `spring.gotcha-journal`.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn connect(path: &Path) -> Result<Connection, StoreErrorKind> {
    // An absolute path cannot be mistaken for a `file:` address.
    let path = std::path::absolute(path).ok().filter(|path| path.exists());
    let path = path.ok_or(StoreErrorKind::Missing)?;
    if !path.is_file() {
        return Err(StoreErrorKind::NotAGame);
    }

    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.busy_timeout(PATIENCE)?;
    db.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA trusted_schema = OFF;",
    )?;
    Ok(db)
}

/// Brings the cache up to date, inside a transaction.
fn refresh<'a>(
    cache: &'a mut Option<Cache>,
    db: &Connection,
) -> Result<&'a mut Cache, StoreErrorKind> {
    let data_version = data_version(db)?;
    let current = match cache.take().filter(|cache| cache.data_version == data_version) {
        Some(current) => current,
        None => {
            let rows = Rows::read(db)?;
            Cache { data_version, game: Arc::new(rows.to_game()?), rows }
        }
    };
    Ok(cache.insert(current))
}

fn data_version(db: &Connection) -> rusqlite::Result<i64> {
    db.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))
}

/// Shows no secret of the game.
impl fmt::Debug for Store {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("path", &self.path).finish_non_exhaustive()
    }
}

impl fmt::Debug for Change<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Change").field("path", &self.path).finish_non_exhaustive()
    }
}
