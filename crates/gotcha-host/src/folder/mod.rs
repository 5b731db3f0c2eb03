//! A folder of games, for one server. Each is an ordinary file, `NAME.gotcha`.

mod error;
mod key;
mod name;
mod reach;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};
use std::{fmt, fs};

use gotcha_core::Game;
use spellen_web::lock;

pub use self::error::FolderError;
use self::key::Key;
use self::name::is_name;
pub use self::reach::Reach;
pub(crate) use self::reach::is_loopback;
use crate::clock::Clock;
use crate::store::{Failures, Store, StoreError, StoreErrorKind};

/// A request waits for this, and all others behind it. A command holds its lock for less.
const FIRST_LOOK: Duration = Duration::from_millis(100);

/// The games of one [`host`](crate::site::host). A file that is put in the folder is one at once.
///
/// ```
/// use gotcha_core::GameOptions;
/// use gotcha_host::folder::{Folder, Reach};
///
/// # let place = tempfile::tempdir()?;
/// # let path = place.path().join("games");
/// let mut folder = Folder::open(&path, |error| eprintln!("{error}"))?;
/// folder.publish_at(Reach::url("https://gotcha.example.org")?)?;
///
/// let mut game = gotcha_host::setup::open(&GameOptions::new(), folder.now())?;
/// game.set_title("Spring 2027")?;
/// assert_eq!(folder.add(game)?, "spring-2027");
/// assert_eq!(folder.tend()[0].game()?.url(), Some("https://gotcha.example.org/g/spring-2027"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Folder {
    path: PathBuf,
    key: Key,
    reach: Option<Reach>,
    clock: Clock,
    /// By name: those that have been read.
    stores: Mutex<BTreeMap<String, Arc<Store>>>,
    pub(crate) failures: Arc<Failures>,
}

impl Folder {
    /// Makes the folder and the host's link, if they are not there. `on_error` hears once of each
    /// way in which a game's file fails.
    ///
    /// # Errors
    /// If either cannot be made or read.
    pub fn open(
        path: &Path,
        on_error: impl Fn(&StoreError) + Send + Sync + 'static,
    ) -> Result<Self, FolderError> {
        fs::create_dir_all(path).map_err(|error| FolderError::Io { path: path.into(), error })?;
        Ok(Self {
            path: path.to_owned(),
            key: Key::read_or_make(path)?,
            reach: None,
            clock: Clock::system(),
            stores: Mutex::default(),
            failures: Arc::new(Failures::new(on_error)),
        })
    }

    /// Sets the clock of all its games, in place of the machine's.
    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    /// Says where the server is reached. The folder remembers that for [`last_url`](Self::last_url).
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn publish_at(&mut self, reach: Reach) -> Result<(), FolderError> {
        self.key.remember_url(reach.base(), &self.path)?;
        self.reach = Some(reach);
        Ok(())
    }

    /// Where the folder was last [published](Self::publish_at), perhaps by another program.
    pub fn last_url(&self) -> Option<&str> {
        self.key.url.as_deref()
    }

    /// The link to the host's page, on a server at this address.
    pub fn host_link(&self, url: &str) -> String {
        format!("{url}/h/{}", self.key.token)
    }

    /// The time, for these games.
    pub fn now(&self) -> SystemTime {
        self.clock.now()
    }

    /// Stores a new game under a free name that is made of its title, and gives that name.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn add(&self, mut game: Game) -> Result<String, StoreError> {
        let is_free = |name: &str| Store::check_free(&self.path_of(name)).is_ok();
        let name = name::from_title(game.title().unwrap_or(""), is_free);
        if let Some(url) = self.url_to_set(&name, &game) {
            _ = game.set_url(&url);
        }
        Store::create(&self.path_of(&name), &game)?;
        Ok(name)
    }

    /// Gives each game its address, and carries out what is due in it. Returns those for which that
    /// went well. If nothing is to be done, it costs a `stat` for each.
    pub fn tend(&self) -> Vec<Arc<Store>> {
        let tend = |name: &str| {
            let store = self.store(name)?;
            store.catch_up()?;
            if let Some(url) = self.url_to_set(name, &*store.game()?) {
                _ = store.update(|game, _| game.set_url(&url))?;
            }
            Ok(store)
        };

        let names = self.names();
        lock(&self.stores).retain(|name, _| names.binary_search(name).is_ok());
        let report = |error: StoreError| self.failures.report(&error);
        names.iter().filter_map(|name| tend(name).map_err(report).ok()).collect()
    }

    /// Of all the files that should be games, in order.
    pub(crate) fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let name = |file: fs::DirEntry| {
            let file = file.file_name().into_string().ok()?;
            file.strip_suffix(".gotcha").filter(|name| is_name(name)).map(String::from)
        };
        let mut names: Vec<String> = files.filter_map(name).collect();
        names.sort_unstable();
        names
    }

    pub(crate) fn store(&self, name: &str) -> Result<Arc<Store>, StoreError> {
        if !is_name(name) {
            return Err(StoreError { path: self.path.clone(), kind: StoreErrorKind::Missing });
        }
        if let Some(store) = lock(&self.stores).get(name) {
            return Ok(store.clone());
        }

        let store = Store::open_within(&self.path_of(name), FIRST_LOOK)?;
        let store = store.with_patience(Store::SERVER_PATIENCE).with_clock(self.clock.clone());
        store.start_serving();
        Ok(lock(&self.stores).entry(name.to_owned()).or_insert(Arc::new(store)).clone())
    }

    /// Whether this is still the store of that game, as of the last time that it was tended.
    pub(crate) fn holds(&self, name: &str, store: &Arc<Store>) -> bool {
        lock(&self.stores).get(name).is_some_and(|known| Arc::ptr_eq(known, store))
    }

    /// The address that the host was given, if any.
    pub(crate) fn given_url(&self) -> Option<&str> {
        self.reach.as_ref().filter(|reach| reach.is_given()).map(Reach::base)
    }

    pub(crate) fn token(&self) -> &str {
        &self.key.token
    }

    pub(crate) fn form_token(&self) -> &str {
        &self.key.form_token
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.gotcha"))
    }

    fn url_to_set(&self, name: &str, game: &Game) -> Option<String> {
        self.reach.as_ref()?.url_to_set(name, game.url())
    }
}

/// Shows no token.
impl fmt::Debug for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Folder").field("path", &self.path).finish_non_exhaustive()
    }
}
