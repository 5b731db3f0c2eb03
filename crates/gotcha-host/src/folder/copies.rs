//! What must reach every file of a game: erasing a player, and restoring or choosing a file.

use std::fs;
use std::path::{Path, PathBuf};

use gotcha_core::{Game, GameId};

use super::name::{is_name, name_in_url};
use super::survey::{GameFile, Standing};
use super::{Folder, FolderError, key};
use crate::site::DEFAULT_URL;
use crate::store::{Store, StoreError, StoreErrorKind};

impl Folder {
    /// The host's folder in which this game's file lies, if it does.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn holding(game: &Path) -> Result<Option<Self>, FolderError> {
        let key = Path::new(".").join(game).with_file_name(key::FILE);
        let folder = key.parent().filter(|_| key.exists());
        folder.map(|folder| Self::open(folder, |_| {})).transpose()
    }

    /// [Erases](Game::erase) a player from the other files of the game at `path`, and gives their paths.
    /// Call it before you erase them from `game` itself. It finds them under an older name too.
    ///
    /// ```
    /// # use gotcha_core::{Game, GameOptions};
    /// # use gotcha_host::{folder::Folder, store::Store};
    /// # let place = tempfile::tempdir()?;
    /// let folder = Folder::open(place.path(), |error| eprintln!("{error}"))?;
    /// let game = Game::new(["An", "Bert", "Cas"], &GameOptions::new(), [7; 32], folder.now())?;
    /// let [path, copy] = ["spring.gotcha", "backup.gotcha"].map(|name| place.path().join(name));
    /// Store::create(&path, &game)?;
    /// Store::create(&copy, &game)?;
    ///
    /// assert_eq!(folder.erase_in_copies(&path, &game, "An")?.len(), 1);
    /// assert!(Store::open(&copy)?.game()?.player("An").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a copy cannot be changed.
    pub fn erase_in_copies(
        &self,
        path: &Path,
        game: &Game,
        name: &str,
    ) -> Result<Vec<PathBuf>, StoreError> {
        let token = game.token(name).ok();
        let mut changed = Vec::new();
        for store in self.copies_of(path, game.id()).iter().filter_map(GameFile::store) {
            let erased = store.update(|copy, now| {
                let holder = copy.tokens().into_iter().find(|(_, own)| Some(own) == token.as_ref());
                let name = holder.map_or(name, |(name, _)| name).to_owned();
                copy.erase(&name, now)
            })?;
            changed.extend(erased.is_ok().then(|| store.path().to_owned()));
        }
        Ok(changed)
    }

    /// The other files of the game at `path`.
    pub(crate) fn copies_of(&self, path: &Path, id: GameId) -> Vec<GameFile> {
        let is_itself = |file: &GameFile| file.path.file_name() == path.file_name();
        self.survey().into_iter().filter(|file| file.id() == Some(id) && !is_itself(file)).collect()
    }

    /// The file whose place a backup would take.
    pub(crate) fn replaced_by(&self, backup: &Game) -> Option<GameFile> {
        let can_be_served =
            |file: &GameFile| matches!(file.standing, Standing::Served | Standing::Undecided);
        self.survey().into_iter().filter(can_be_served).find(|file| file.id() == Some(backup.id()))
    }

    /// Serves a backup, in place of its game if that is here. Otherwise it gets its old name back if
    /// it can, so that its links work.
    pub(crate) fn restore(&self, mut backup: Game) -> Result<(), StoreError> {
        if let Some(file) = self.replaced_by(&backup) {
            return self.serve_as(&file, Some(backup));
        }

        let Some(name) =
            backup.url().and_then(name_in_url).filter(|name| is_name(name)).map(String::from)
        else {
            return self.add(backup).map(drop);
        };
        let path = self.path_of(&name);
        self.set_aside_if_damaged(&name)?;
        if Store::check_free(&path).is_err() {
            return self.add(backup).map(drop);
        }
        self.give_address(&name, &mut backup);
        Store::create(&path, &backup)
    }

    /// Makes this the one file of its game that is served, and perhaps gives it other content.
    pub(crate) fn serve_as(
        &self,
        file: &GameFile,
        content: Option<Game>,
    ) -> Result<(), StoreError> {
        let Some((store, id)) = &file.read else { return Ok(()) };
        let mut change = store.begin()?;
        if let Some(content) = content {
            change.game = content;
        }
        self.give_address(&file.name, &mut change.game);
        change.commit()?;

        let claims_its_name = |copy: &&GameFile| copy.last_served_as().as_ref() == Some(&copy.name);
        for store in self
            .copies_of(&file.path, *id)
            .iter()
            .filter(claims_its_name)
            .filter_map(GameFile::store)
        {
            let mut change = store.begin()?;
            self.give_address(&file.name, &mut change.game);
            change.commit()?;
        }
        Ok(())
    }

    /// Makes the game's address end in this name.
    fn give_address(&self, name: &str, game: &mut Game) {
        let url = self.url_to_set(name, game).unwrap_or_else(|| {
            let old = game.url().unwrap_or(DEFAULT_URL);
            format!("{}/g/{name}", old.rsplit_once("/g/").map_or(old, |(base, _)| base))
        });
        _ = game.set_url(&url);
    }

    /// It stays in the folder, under a name that is listed but never served.
    fn set_aside_if_damaged(&self, name: &str) -> Result<(), StoreError> {
        let (path, aside) = (self.path_of(name), self.path_of(&format!("{name}.damaged")));
        match Store::open_within(&path, super::FIRST_LOOK).map_err(|error| error.kind) {
            Err(StoreErrorKind::Damaged(_) | StoreErrorKind::NotAGame) if !aside.exists() => {
                fs::rename(&path, aside)
                    .map_err(|error| StoreError { path, kind: StoreErrorKind::Write(error) })
            }
            _ => Ok(()),
        }
    }
}
