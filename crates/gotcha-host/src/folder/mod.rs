//! A folder of games, for one server. Each is an ordinary file, `NAME.gotcha`.

mod copies;
mod error;
mod key;
mod name;
mod reach;
mod survey;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};
use std::{fmt, fs};

use gotcha_core::{Game, GameId};
use spellen_web::lock;

pub use self::error::FolderError;
use self::key::Key;
use self::name::is_name;
pub use self::reach::Reach;
pub(crate) use self::reach::is_loopback;
pub(crate) use self::survey::{GameFile, Standing};
use crate::clock::Clock;
use crate::store::{Failures, Store, StoreError, StoreErrorKind};

/// A request waits for this, and all others behind it. A command holds its lock for less.
const FIRST_LOOK: Duration = Duration::from_millis(100);

/// The games of one [`host`](crate::site::host). A file that is put in the folder is one at once,
/// unless it is a copy of another.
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
/// let name = folder.add(game)?;
/// assert!(name.starts_with("spring-2027-"));
/// assert_eq!(folder.tend()[0].game()?.url(), Some(&*format!("https://gotcha.example.org/g/{name}")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Folder {
    path: PathBuf,
    key: Key,
    reach: Option<Reach>,
    clock: Clock,
    /// Held for the whole of a survey.
    surveying: Mutex<()>,
    /// By name, as of the last survey. Held only for a moment.
    files: Mutex<HashMap<String, GameFile>>,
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
            surveying: Mutex::default(),
            files: Mutex::default(),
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

    /// Stores a new game under a name that nobody can guess, and gives that name. It starts with the title.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn add(&self, mut game: Game) -> Result<String, StoreError> {
        let name = name::from_title(game.title().unwrap_or(""));
        let name = name.map_err(|error| StoreError {
            path: self.path.clone(),
            kind: StoreErrorKind::Write(error),
        })?;
        if let Some(url) = self.url_to_set(&name, &game) {
            _ = game.set_url(&url);
        }
        Store::create(&self.path_of(&name), &game)?;
        Ok(name)
    }

    /// Gives each game that is served its address, and carries out what is due in it. Returns those
    /// for which that went well. If nothing is to be done, it costs a few `stat`s for each.
    pub fn tend(&self) -> Vec<Arc<Store>> {
        let tend = |name: &str, store: &Arc<Store>| {
            store.catch_up()?;
            if let Some(url) = self.url_to_set(name, &*store.game()?) {
                _ = store.update(|game, _| game.set_url(&url))?;
            }
            Ok(store.clone())
        };

        let report = |error: StoreError| self.failures.report(&error);
        let served = self.survey().into_iter().filter(|file| file.standing == Standing::Served);
        served.filter_map(|file| tend(&file.name, file.store()?).map_err(report).ok()).collect()
    }

    /// The game that is served under this name.
    pub(crate) fn store(&self, name: &str) -> Result<Arc<Store>, StoreErrorKind> {
        if let Some((store, _)) = self.last_served(name) {
            return Ok(store);
        }
        if !is_name(name) || !self.path_of(name).exists() {
            return Err(StoreErrorKind::Missing);
        }

        let file = self.survey().into_iter().find(|file| file.name == name);
        match file.map(|file| (file.standing, file.read)) {
            Some((Standing::Served, Some((store, _)))) => Ok(store),
            Some((Standing::Locked, _)) => Err(StoreErrorKind::Busy),
            Some((Standing::Unreadable, _)) => Err(StoreErrorKind::NotAGame),
            _ => Err(StoreErrorKind::Missing),
        }
    }

    /// Whether this game may be served under this name. It may have been copied over another since
    /// the last survey.
    pub(crate) fn serves(&self, name: &str, id: GameId) -> bool {
        let is_known = || self.last_served(name).is_some_and(|(_, known)| known == id);
        is_known() || {
            self.survey();
            is_known()
        }
    }

    /// Whether this is still the store of that game, as of the last survey.
    pub(crate) fn holds(&self, name: &str, store: &Arc<Store>) -> bool {
        self.last_served(name).is_some_and(|(known, _)| Arc::ptr_eq(&known, store))
    }

    fn last_served(&self, name: &str) -> Option<(Arc<Store>, GameId)> {
        lock(&self.files).get(name).filter(|file| file.standing == Standing::Served)?.read.clone()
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
