//! What all requests for one game share.

use std::sync::{Arc, Mutex};
use std::time::UNIX_EPOCH;

use gotcha_core::Game;
use maud::Markup;
use spellen_web::{Bytes, Queue, Request};

use super::guesses::Guesses;
use super::problem::Problem;
use super::snapshot::Snapshot;
use super::tokens::TokenIndex;
use super::uploads::Uploads;
use crate::folder::{Folder, GameFile};
use crate::pages::{self, bulletin};
use crate::store::{Failures, Store, StoreError, StoreErrorKind};
use crate::text::Words;

pub(super) struct App {
    pub(super) store: Arc<Store>,
    pub(super) tokens: Mutex<TokenIndex>,
    pub(super) guesses: Mutex<Guesses>,
    mount: Mount,
    scoreboard: Snapshot<u64, Bytes>,
    wanted: Snapshot<(), Markup>,
    writing: Queue,
    pub(super) server: Arc<Server>,
}

/// What all the games of a server share.
pub(super) struct Server {
    pub(super) failures: Arc<Failures>,
    pub(super) uploads: Uploads,
    /// For work that takes much time or memory. It takes one thread, which leaves the others for kills.
    heavy_work: Queue,
}

impl Server {
    pub(super) fn new(failures: Arc<Failures>) -> Arc<Self> {
        Arc::new(Self { failures, uploads: Uploads::default(), heavy_work: Queue::default() })
    }

    /// Does work that changes no game, such as printing cards or reading a sheet.
    pub(super) async fn work_hard<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Problem> {
        let result = self.heavy_work.run(work).await.ok_or(Problem::Unreadable)?;
        result.map_err(|error| self.store_failed(&error))
    }

    pub(super) fn store_failed(&self, error: &StoreError) -> Problem {
        self.failures.report(error);
        Problem::from(&error.kind)
    }
}

/// Where a game's site is on its server.
pub(super) enum Mount {
    Root,
    /// Under `/g/NAME`.
    Hosted {
        name: String,
        prefix: String,
        folder: Arc<Folder>,
    },
}

impl App {
    pub(super) fn new(store: Arc<Store>, mount: Mount, server: Arc<Server>) -> Self {
        Self {
            store,
            tokens: Mutex::default(),
            guesses: Mutex::default(),
            mount,
            scoreboard: Snapshot::default(),
            wanted: Snapshot::default(),
            writing: Queue::default(),
            server,
        }
    }

    pub(super) fn game(&self) -> Result<Arc<Game>, Problem> {
        match (self.store.game(), &self.mount) {
            (Ok(game), Mount::Hosted { name, folder, .. }) if !folder.serves(name, game.id()) => {
                Err(Problem::UnknownLink)
            }
            (Err(StoreError { kind: StoreErrorKind::Missing, .. }), Mount::Hosted { .. }) => {
                Err(Problem::UnknownLink)
            }
            (game, _) => game.map_err(|error| self.server.store_failed(&error)),
        }
    }

    /// What comes before the game's own routes in a path.
    pub(super) fn prefix(&self) -> &str {
        match &self.mount {
            Mount::Root => "",
            Mount::Hosted { prefix, .. } => prefix,
        }
    }

    /// The start of the links that a page shows: the address that was set, or else the one that has
    /// just worked for this client.
    pub(super) fn url(&self, game: &Game, request: &Request) -> String {
        let set = match &self.mount {
            Mount::Root => game.url(),
            Mount::Hosted { folder, .. } => folder.given_url(),
        };
        set.map_or_else(|| request.origin(), String::from) + self.prefix()
    }

    /// Does work that waits for the disk, on another thread and after the game's earlier such work.
    /// It runs to its end even if the client hangs up.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Problem> {
        let store = self.store.clone();
        let result = self.writing.run(move || work(&store)).await.ok_or(Problem::Unwritable)?;
        result.map_err(|error| self.server.store_failed(&error))
    }

    pub(super) fn scoreboard(&self) -> Result<Bytes, Problem> {
        let game = self.game()?;
        let now = self.store.now();
        let minute = now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 60;
        Ok(self.scoreboard.get(&game, minute, || pages::scoreboard(&game, now).into()))
    }

    pub(super) fn wanted(&self, game: &Arc<Game>, words: &Words) -> Markup {
        self.wanted.get(game, (), || bulletin::wanted(game, words))
    }

    pub(super) fn folder(&self) -> Option<&Folder> {
        match &self.mount {
            Mount::Root => None,
            Mount::Hosted { folder, .. } => Some(folder),
        }
    }

    /// The other files of this game in the host's folder.
    pub(super) fn copies(&self, game: &Game) -> Vec<GameFile> {
        self.folder()
            .map(|folder| folder.copies_of(self.store.path(), game.id()))
            .unwrap_or_default()
    }
}
