//! A game in one SQLite file.
//!
//! A change writes only the rows that differ, in one transaction. The rollback journal,
//! unlike a write-ahead log, leaves the whole game in the one file, so a copy of it is a backup.
//!
//! A store follows its path, and keeps no file open between two uses. So a game can be moved,
//! replaced or overwritten under a running server, which goes on with what is there then.
//!
//! Nobody gets a game that is behind its schedule. A change first stores what has fallen due, and a
//! reader works it out in memory, which the core promises to come to the same.

mod change;
mod error;
#[cfg(feature = "site")]
mod failures;
mod known;
mod rows;
mod serving;
mod stamp;
mod visit;

use std::fmt::{self, Formatter};
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use gotcha_core::{Due, Game};
use rusqlite::{Connection, MAIN_DB};
use spellen_text::atomic;
use spellen_web::lock;

pub use self::change::Change;
pub use self::error::{StoreError, StoreErrorKind};
#[cfg(feature = "site")]
pub(crate) use self::failures::Failures;
use self::known::{Known, Validity};
use self::serving::Serving;
use self::stamp::Stamp;
use self::visit::{Purpose, Visit, distrust, patiently};
use crate::clock::Clock;
use crate::zone::Zone;

const SQLITE_MAGIC: &[u8; 16] = b"SQLite format 3\0";

/// The game at a path, for any number of threads. Reading never waits for writing: while a change
/// is on its way to the disk, readers get the game as it was before.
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
/// let server = Store::open(&path)?.with_patience(Store::SERVER_PATIENCE);
/// let command = Store::open(&path)?;
/// command.update(|game, now| game.leave(["Cas"], now))??;
/// assert_eq!(server.game()?.alive(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Store {
    path: PathBuf,
    patience: Duration,
    clock: Clock,
    /// Held only for a moment, and with no other lock taken meanwhile.
    serving: Mutex<Serving>,
    // The three locks are taken in this order.
    /// Held for the whole of a change.
    changing: Mutex<()>,
    /// Held while the file is opened and read, so that `known` never goes back in time. Nobody waits
    /// for another program with it.
    opening: Mutex<()>,
    /// Held only for a moment.
    known: Mutex<Known>,
}

impl Store {
    /// The patience of a command, and of a store that was just opened. It outlasts a long queue of
    /// other commands.
    pub const COMMAND_PATIENCE: Duration = Duration::from_secs(60);
    /// The patience of a server, where someone is looking at a spinner meanwhile.
    pub const SERVER_PATIENCE: Duration = Duration::from_secs(8);

    /// Makes a new file. It appears whole or not at all.
    ///
    /// # Errors
    /// If [`check_free`](Self::check_free) refuses the path, or the file cannot be written.
    pub fn create(path: &Path, game: &Game) -> Result<(), StoreError> {
        Self::check_free(path)?;
        let write = || atomic::create(path, &to_bytes(game)?).map_err(StoreErrorKind::Write);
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

    /// Reads the game at a path.
    ///
    /// # Errors
    /// If the file is missing, not a game, damaged, of a newer format, or locked for longer than
    /// [`COMMAND_PATIENCE`](Self::COMMAND_PATIENCE).
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        Self::open_within(path, Self::COMMAND_PATIENCE)
    }

    /// As [`open`](Self::open), but this once it waits only so long for a locked file.
    pub(crate) fn open_within(path: &Path, wait: Duration) -> Result<Self, StoreError> {
        let read = || Known::from_visit(&Visit::start(path, Purpose::Read)?, None);
        let known = patiently(Instant::now(), wait, read);
        Ok(Self {
            path: path.to_owned(),
            patience: Self::COMMAND_PATIENCE,
            clock: Clock::system(),
            serving: Mutex::default(),
            changing: Mutex::default(),
            opening: Mutex::default(),
            known: Mutex::new(known.map_err(|kind| kind.at(path))?),
        })
    }

    /// Sets how long a change waits for another program that has locked the file.
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Sets the clock that [`now`](Self::now) reads, in place of the machine's.
    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    /// Says that a site serves this store. Any game at its path is then noted as
    /// [served](Game::mark_served), and one without a zone gets the machine's.
    pub fn start_serving(&self) {
        let mut serving = lock(&self.serving);
        if !serving.is_server {
            serving.is_server = true;
            serving.zone = Zone::system_name();
        }
    }

    /// Says that a player's report could not be stored just now. The game
    /// [notes that](Game::mark_report_lost) as soon as it can be written.
    pub fn note_lost_report(&self) {
        lock(&self.serving).lost_report = Some(self.now());
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The time, for this game.
    pub fn now(&self) -> SystemTime {
        self.clock.now()
    }

    /// The game that is at the path now, usually at the cost of one `stat`. While that file is being
    /// written, this does not wait, and gives the [last known](Self::last_known) game.
    ///
    /// It is the same `Arc` for as long as the game is the same, so it can be the key of a cache.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Game, GameOptions};
    /// # use gotcha_host::store::Store;
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("spring.gotcha");
    /// # Store::create(&path, &Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], SystemTime::now())?)?;
    /// # use std::sync::Arc;
    /// let store = Store::open(&path)?;
    /// assert!(Arc::ptr_eq(&store.game()?, &store.game()?));
    ///
    /// std::fs::remove_file(&path)?;
    /// assert!(store.game().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file is missing, not a game, damaged or of a newer format, or if a locked file has
    /// taken the place of the known one.
    pub fn game(&self) -> Result<Arc<Game>, StoreError> {
        let mut game = self.stored_game()?;
        let now = self.now();
        if self.is_behind(&game, now) {
            let game = Arc::make_mut(&mut game);
            lock(&self.serving).note_in(game);
            game.catch_up(now);
        }
        Ok(game)
    }

    /// Stores what has fallen due, and gives it. If nothing has, this costs what [`game`](Self::game)
    /// does, so a timer can call it every second.
    ///
    /// # Errors
    /// As [`begin`](Self::begin).
    pub fn catch_up(&self) -> Result<Vec<Due>, StoreError> {
        if self.is_behind(&*self.stored_game()?, self.now()) {
            Ok(self.begin()?.fell_due)
        } else {
            Ok(Vec::new())
        }
    }

    /// The bytes of a file with the [`game`](Self::game) as it is now.
    ///
    /// # Errors
    /// As [`game`](Self::game).
    pub fn backup(&self) -> Result<Vec<u8>, StoreError> {
        to_bytes(&*self.game()?).map_err(|kind| kind.at(&self.path))
    }

    /// The game in the bytes of a [`backup`](Self::backup), or of any game's file.
    ///
    /// # Errors
    /// If they are not a game, damaged, or of a newer format.
    pub fn read_backup(bytes: &[u8]) -> Result<Game, StoreErrorKind> {
        if !bytes.starts_with(SQLITE_MAGIC) {
            return Err(StoreErrorKind::NotAGame);
        }
        let mut db = Connection::open_in_memory()?;
        distrust(&db)?;
        db.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), true)?;
        rows::revision(&db)?;
        rows::read(&db)
    }

    /// Deletes the file, once this store's change that is under way is over.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn delete(&self) -> Result<(), StoreError> {
        let _turn = lock(&self.changing);
        let _opening = lock(&self.opening);
        delete_file(&self.path)
    }

    /// The game as it was last read or written, without a look at the file.
    pub fn last_known(&self) -> Arc<Game> {
        lock(&self.known).game.clone()
    }

    fn is_behind(&self, game: &Game, now: SystemTime) -> bool {
        game.is_behind(now) || lock(&self.serving).has_notes_for(game)
    }

    /// The game as the file has it, whatever has fallen due since.
    pub(crate) fn stored_game(&self) -> Result<Arc<Game>, StoreError> {
        self.current_game().map_err(|kind| kind.at(&self.path))
    }

    fn current_game(&self) -> Result<Arc<Game>, StoreErrorKind> {
        let stamp = Stamp::of(&self.path)?;
        if let Some(game) = lock(&self.known).game_if_current(&stamp) {
            return Ok(game);
        }

        // Another thread may read the file, or begin a change, while this one waits.
        let _opening = lock(&self.opening);
        if let Some(game) = lock(&self.known).game_if_current(&stamp) {
            return Ok(game);
        }

        match self.visit(Purpose::Read) {
            Ok((_, game)) => Ok(game),
            Err(StoreErrorKind::Busy) if lock(&self.known).stamp.is_same_file(&stamp) => {
                Ok(self.last_known())
            }
            Err(kind) => Err(kind),
        }
    }

    /// Opens the file, and brings `known` up to date. The caller holds `opening`.
    fn visit(&self, purpose: Purpose) -> Result<(Visit, Arc<Game>), StoreErrorKind> {
        let visit = Visit::start(&self.path, purpose)?;
        let previous = lock(&self.known).clone();
        let mut known = Known::from_visit(&visit, Some(previous))?;
        if let Purpose::Write = purpose {
            known.validity = Validity::WhileChanging;
        }

        let game = known.game.clone();
        *lock(&self.known) = known;
        Ok((visit, game))
    }
}

fn to_bytes(game: &Game) -> Result<Vec<u8>, StoreErrorKind> {
    let mut db = Connection::open_in_memory()?;
    let transaction = db.unchecked_transaction()?;
    rows::create(&db, game)?;
    transaction.commit()?;
    Ok(db.serialize(MAIN_DB)?.to_vec())
}

/// Whether this is an SQLite file, as every game is.
///
/// Do not ask this of a game during a [`Change`]: on Unix, closing a file drops the locks that the
/// whole process holds on it.
pub fn is_database(path: &Path) -> bool {
    let mut start = [0; 16];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && &start == SQLITE_MAGIC
}

/// Deletes a game's file and those that go with it. It is no error if they are gone already.
pub(crate) fn delete_file(path: &Path) -> Result<(), StoreError> {
    for file in ["", "-journal", "-mailing"].map(|suffix| with_suffix(path, suffix)) {
        if let Err(error) = fs::remove_file(&file)
            && error.kind() != ErrorKind::NotFound
        {
            return Err(StoreErrorKind::Write(error).at(&file));
        }
    }
    Ok(())
}

/// The path of a file that goes with a game, such as `spring.gotcha-journal`.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Shows no secret of the game.
impl fmt::Debug for Store {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("path", &self.path).finish_non_exhaustive()
    }
}
