//! One store for the threads of a server.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, TryLockError};
use std::time::Duration;

use gotcha_core::Game;

use super::{Store, StoreError, StoreErrorKind};
use crate::lock::lock;

/// How long a change waits for another program's. Someone is looking at a spinner meanwhile.
const PATIENCE: Duration = Duration::from_secs(8);

/// A [`Store`] in which reading never waits for writing: while a change is on its way to the disk,
/// readers get the game as it was before.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Game, GameOptions};
/// use gotcha_host::store::{SharedStore, Store};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("spring.gotcha");
/// # Store::create(&path, &Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], SystemTime::now())?)?;
/// let store = SharedStore::open(&path)?;
/// store.update(|game| game.set_title("Spring"))??;
/// assert_eq!(store.game()?.title(), Some("Spring"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SharedStore {
    path: PathBuf,
    store: Mutex<Store>,
    /// Replaced only by whoever holds `store`, so it never goes back in time.
    latest: Mutex<Arc<Game>>,
}

impl SharedStore {
    /// Opens a file, and reads the game.
    ///
    /// # Errors
    /// As [`Store::open`] and [`Store::game`].
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let mut store = Store::open(path)?;
        let latest = Mutex::new(store.game()?);
        Ok(Self { path: path.to_owned(), store: Mutex::new(store), latest })
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The game, with what other programs have changed in it.
    ///
    /// # Errors
    /// If the file has been damaged.
    pub fn game(&self) -> Result<Arc<Game>, StoreError> {
        let mut store = match self.store.try_lock() {
            Ok(store) => store,
            Err(TryLockError::Poisoned(store)) => store.into_inner(),
            Err(TryLockError::WouldBlock) => return Ok(self.last_known()),
        };

        _ = store.db.busy_timeout(Duration::ZERO);
        match store.game() {
            Ok(game) => *lock(&self.latest) = game,
            Err(StoreError { kind: StoreErrorKind::Busy, .. }) => {}
            Err(error) => return Err(error),
        }
        Ok(self.last_known())
    }

    /// The game as it was last read or written, without a look at the file.
    pub fn last_known(&self) -> Arc<Game> {
        lock(&self.latest).clone()
    }

    /// Changes the game, unless `change` refuses. When this returns, the change is on disk.
    ///
    /// # Errors
    /// The outer error is the file's, and the inner one that of `change`. Either way nothing changed.
    pub fn update<T, E>(
        &self,
        change: impl FnOnce(&mut Game) -> Result<T, E>,
    ) -> Result<Result<T, E>, StoreError> {
        let mut store = lock(&self.store);
        _ = store.db.busy_timeout(PATIENCE);
        let mut transaction = store.begin()?;
        *lock(&self.latest) = transaction.cache.game.clone();

        let result = change(&mut transaction.game);
        if result.is_ok() {
            let game = transaction.commit()?;
            *lock(&self.latest) = game;
        }
        Ok(result)
    }
}
