//! Which files of a folder are served.
//!
//! Two files of one game must never both be live: each would run the deadlines and mail the players.
//! So of several, only the one whose stored address ends in its own name is served.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use gotcha_core::GameId;
use spellen_web::lock;

use super::name::{is_name, name_in_url};
use super::{FIRST_LOOK, Folder};
use crate::store::{Store, StoreErrorKind};

/// A file `NAME.gotcha` of the folder.
#[derive(Clone)]
pub(crate) struct GameFile {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    pub(crate) standing: Standing,
    /// `None` until it has been read. After that it keeps its place if it cannot be read for a while.
    pub(crate) read: Option<(Arc<Store>, GameId)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Standing {
    Served,
    /// The file with this name is the same game.
    CopyOf(String),
    /// Several files are this game, and the host must choose.
    Undecided,
    /// Its name cannot be part of a link.
    BadName,
    Unreadable,
    /// Another program has kept it locked since it appeared.
    Locked,
}

impl GameFile {
    pub(crate) fn store(&self) -> Option<&Arc<Store>> {
        self.read.as_ref().map(|(store, _)| store)
    }

    pub(crate) fn id(&self) -> Option<GameId> {
        self.read.as_ref().map(|&(_, id)| id)
    }

    pub(crate) fn file_name(&self) -> String {
        format!("{}.gotcha", self.name)
    }

    /// The name under which it was last served.
    pub(super) fn last_served_as(&self) -> Option<String> {
        name_in_url(self.store()?.last_known().url()?).map(String::from)
    }
}

impl Folder {
    /// Looks at every file, in order of name. If none has changed, it costs a `stat` for each.
    pub(crate) fn survey(&self) -> Vec<GameFile> {
        let _surveying = lock(&self.surveying);
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut files: Vec<GameFile> =
            entries.filter_map(|entry| self.look_at(entry.path())).collect();
        files.sort_by(|one, other| one.name.cmp(&other.name));
        settle_copies(&mut files);

        for file in files.iter().filter(|file| file.standing == Standing::Served) {
            file.store().inspect(|store| store.start_serving());
        }
        *lock(&self.files) = files.iter().map(|file| (file.name.clone(), file.clone())).collect();
        files
    }

    /// It counts as served if it could be. `None` if it is no `.gotcha` file.
    fn look_at(&self, path: PathBuf) -> Option<GameFile> {
        let name = path.file_name()?.to_string_lossy().strip_suffix(".gotcha")?.to_owned();
        let known = lock(&self.files).get(&name).and_then(|file| file.store().cloned());
        let store = known.map(Ok).unwrap_or_else(|| {
            let store = Store::open_within(&path, FIRST_LOOK)?;
            Ok(Arc::new(store.with_patience(Store::SERVER_PATIENCE).with_clock(self.clock.clone())))
        });

        let standing = match &store {
            _ if !is_name(&name) => Standing::BadName,
            Ok(_) => Standing::Served,
            Err(error) => {
                self.failures.report(error);
                if let StoreErrorKind::Busy = error.kind {
                    Standing::Locked
                } else {
                    Standing::Unreadable
                }
            }
        };
        let read = store.ok().map(|store| {
            let id = store.stored_game().unwrap_or_else(|_| store.last_known()).id();
            (store, id)
        });
        Some(GameFile { name, path, standing, read })
    }
}

fn settle_copies(files: &mut [GameFile]) {
    let mut games = HashMap::<_, Vec<usize>>::new();
    for (at, file) in files.iter().enumerate().filter(|(_, file)| file.standing == Standing::Served)
    {
        games.entry(file.id()).or_default().push(at);
    }

    for places in games.into_values() {
        let original = original_among(&places, files);
        if original.is_none() && places.len() == 1 {
            continue;
        }
        for at in places {
            files[at].standing = match &original {
                Some(original) if *original == files[at].name => Standing::Served,
                Some(original) => Standing::CopyOf(original.clone()),
                None => Standing::Undecided,
            };
        }
    }
}

/// The name of the one file that was last served under its own name. It can also be a file that is
/// still locked, so that a copy does not take over meanwhile.
fn original_among(places: &[usize], files: &[GameFile]) -> Option<String> {
    let is_locked =
        |name: &String| files.iter().any(|it| it.name == *name && it.standing == Standing::Locked);
    let original = |file: &GameFile| {
        file.last_served_as().filter(|name| *name == file.name || is_locked(name))
    };

    let mut originals = places.iter().filter_map(|&at| original(&files[at]));
    originals.next().filter(|_| originals.next().is_none())
}
