//! A change that is under way.

use std::fmt::{self, Formatter};
use std::sync::{Arc, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use gotcha_core::{Due, Game};
use spellen_web::lock;

use super::known::Validity;
use super::rows::{self, Revision};
use super::stamp::Stamp;
use super::visit::{Purpose, Visit, patiently};
use super::{Store, StoreError, StoreErrorKind};

/// SQLite counts its wait in milliseconds, in an `i32`.
const LONGEST_BUSY_TIMEOUT: Duration = Duration::from_millis(i32::MAX as u64);

/// A change to a [`Store`], from [`Store::begin`]. Other writers wait for it, and dropping it leaves
/// the file as it was.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Game, GameOptions};
/// # use gotcha_host::store::Store;
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("spring.gotcha");
/// # Store::create(&path, &Game::new(["An", "Bert", "Cas"], &GameOptions::new(), [7; 32], SystemTime::now())?)?;
/// let store = Store::open(&path)?;
/// let mut change = store.begin()?;
/// change.game.leave(["Cas"], change.now)?;
/// assert_eq!(store.game()?.alive(), 3);
///
/// change.commit()?;
/// assert_eq!(store.game()?.alive(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Change<'a> {
    /// The game, to be changed.
    pub game: Game,
    /// The time of the change. The game has caught up to just this.
    pub now: SystemTime,
    /// What had fallen due, and was stored before this change began.
    pub fell_due: Vec<Due>,
    /// The game as the file has it.
    stored: Arc<Game>,
    /// Declared before `turn`, so that the file is closed before anyone else opens it.
    visit: Visit,
    turn: Turn<'a>,
}

/// The right to change a store.
struct Turn<'a> {
    store: &'a Store,
    _guard: MutexGuard<'a, ()>,
}

impl Store {
    /// Changes the game, unless `change` refuses. That gets the time too. When this returns, the change is on disk.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Game, GameOptions};
    /// # use gotcha_host::store::Store;
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("spring.gotcha");
    /// # Store::create(&path, &Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], SystemTime::now())?)?;
    /// let store = Store::open(&path)?;
    /// store.update(|game, _| game.set_title("Spring"))??;
    /// assert_eq!(store.game()?.title(), Some("Spring"));
    /// assert!(store.update(|game, now| game.renew_code("Nobody", now))?.is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The outer error is the file's, and the inner one that of `change`. Either way nothing changed.
    pub fn update<T, E>(
        &self,
        change: impl FnOnce(&mut Game, SystemTime) -> Result<T, E>,
    ) -> Result<Result<T, E>, StoreError> {
        let mut transaction = self.begin()?;
        let result = change(&mut transaction.game, transaction.now);
        if result.is_ok() {
            transaction.commit()?;
        }
        Ok(result)
    }

    /// Starts a [`Change`] of the game that is at the path, once no other is under way.
    ///
    /// What has fallen due is stored first, and stays whatever becomes of the change.
    ///
    /// # Errors
    /// As [`game`](Self::game), or if the file is read-only or locked for too long.
    pub fn begin(&self) -> Result<Change<'_>, StoreError> {
        let mut fell_due = Vec::new();
        loop {
            let mut change = Change::begin(self).map_err(|kind| kind.at(&self.path))?;
            if !self.is_behind(&change.game, change.now) {
                change.fell_due = fell_due;
                return Ok(change);
            }

            let serving = lock(&self.serving).clone();
            serving.note_in(&mut change.game);
            fell_due.extend(change.game.catch_up(change.now));
            change.commit()?;
            lock(&self.serving).lost_report.take_if(|time| Some(*time) == serving.lost_report);
        }
    }
}

impl<'a> Change<'a> {
    fn begin(store: &'a Store) -> Result<Self, StoreErrorKind> {
        // The wait behind this store's other changes counts too, or a queue would multiply it.
        let since = Instant::now();
        let turn = Turn { store, _guard: lock(&store.changing) };
        let (visit, stored) = patiently(since, store.patience, || {
            let _opening = lock(&store.opening);
            store.visit(Purpose::Write)
        })?;

        // Writing has to wait for the readers of other programs.
        visit.db.busy_timeout(store.patience.min(LONGEST_BUSY_TIMEOUT))?;

        let game = Game::clone(&stored);
        Ok(Self { game, now: store.now(), fell_due: Vec::new(), stored, visit, turn })
    }

    /// Writes the change, and gives the game. When this returns, the change is on disk.
    ///
    /// # Errors
    /// If the file cannot be written, or is no longer the one that was read. Then nothing was changed.
    pub fn commit(self) -> Result<Arc<Game>, StoreError> {
        let store = self.turn.store;
        let commit = || {
            let revision = self.write()?;
            self.visit.db.execute_batch("COMMIT")?;
            Ok(revision)
        };
        let revision = commit().map_err(|kind: StoreErrorKind| kind.at(&store.path))?;
        if revision.is_none() {
            return Ok(self.stored);
        }

        self.turn.note_own_write();
        let mut known = lock(&store.known);
        known.revision = revision;
        if self.game != *self.stored {
            known.game = Arc::new(self.game);
        }
        Ok(known.game.clone())
    }

    /// Proves that the change can be written, by writing it and taking it back. It goes before a
    /// deed that must be noted and cannot be taken back itself, such as sending a mail.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Game, GameOptions};
    /// # use gotcha_host::store::Store;
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("spring.gotcha");
    /// # Store::create(&path, &Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], SystemTime::now())?)?;
    /// let store = Store::open(&path)?;
    /// let mut change = store.begin()?;
    /// change.game.set_title("Spring")?;
    /// change.rehearse()?;
    /// assert_eq!(store.game()?.title(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`commit`](Self::commit).
    pub fn rehearse(self) -> Result<(), StoreError> {
        let db = &self.visit.db;
        let rehearse = || {
            if self.write()?.is_none() {
                rows::renew_revision(db)?;
            }
            db.cache_flush()?;
            Ok(db.execute_batch("ROLLBACK")?)
        };
        rehearse().map_err(|kind: StoreErrorKind| kind.at(&self.turn.store.path))?;
        self.turn.note_own_write();
        Ok(())
    }

    /// Writes the game's rows, without committing them.
    fn write(&self) -> Result<Option<Revision>, StoreErrorKind> {
        self.visit.check_unchanged(&self.turn.store.path, &self.stored)?;

        let db = &self.visit.db;
        let has_erased = self.game.changes_since(Some(&self.stored)).has_erased();
        if has_erased {
            rows::wipe(db)?;
        }

        // A file of an older format is written anew too.
        let is_reusable = self.visit.revision.is_some() && !has_erased;
        rows::write(db, &self.game, is_reusable.then_some(&self.stored))
    }
}

impl Turn<'_> {
    /// Takes over the file's new stamp, so that the next change need not read the rows again. If
    /// another program has written since, the revision tells.
    fn note_own_write(&self) {
        if let Ok(stamp) = Stamp::of(&self.store.path) {
            lock(&self.store.known).stamp = stamp;
        }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        lock(&self.store.known).validity = Validity::Unsure;
    }
}

/// Shows no secret of the game.
impl fmt::Debug for Change<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Change").field("store", self.turn.store).finish_non_exhaustive()
    }
}
