//! What all requests share.

use std::io;
use std::sync::{Arc, Mutex, Weak};
use std::time::{SystemTime, UNIX_EPOCH};

use axum::body::Bytes;
use gotcha_core::Game;

use super::guesses::Guesses;
use super::problem::{Problem, ProblemPage};
use super::receipts::Receipts;
use super::tokens::TokenIndex;
use crate::lock::lock;
use crate::pages;
use crate::store::{SharedStore, StoreError};

type OnError = Box<dyn Fn(&StoreError) + Send + Sync>;

pub(super) struct App {
    pub(super) store: Arc<SharedStore>,
    pub(super) tokens: Mutex<TokenIndex>,
    pub(super) guesses: Mutex<Guesses>,
    pub(super) receipts: Receipts,
    scoreboard: Mutex<Scoreboard>,
    on_error: OnError,
    /// So that a damaged file is reported once, and not for every request.
    last_error: Mutex<String>,
}

/// The one page whose cost grows with the game is made again only for a change, or a new minute.
#[derive(Default)]
struct Scoreboard {
    game: Weak<Game>,
    minute: u64,
    page: Bytes,
}

impl App {
    pub(super) fn new(store: Arc<SharedStore>, on_error: OnError) -> io::Result<Self> {
        Ok(Self {
            store,
            tokens: Mutex::default(),
            guesses: Mutex::default(),
            receipts: Receipts::new()?,
            scoreboard: Mutex::default(),
            on_error,
            last_error: Mutex::default(),
        })
    }

    pub(super) fn game(&self) -> Result<Arc<Game>, ProblemPage> {
        self.store.game().map_err(|error| self.store_failed(&error))
    }

    /// Does work that waits for the disk, on another thread. It runs to its end even if the client
    /// hangs up.
    pub(super) async fn write<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, ProblemPage> {
        let app = self.clone();
        match tokio::task::spawn_blocking(move || work(&app)).await {
            Ok(result) => result.map_err(|error| self.store_failed(&error)),
            Err(_) => Err(self.page_for(Problem::Unwritable)),
        }
    }

    pub(super) fn scoreboard(&self, game: &Arc<Game>) -> Bytes {
        let now = SystemTime::now();
        let minute = now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 60;

        let mut kept = lock(&self.scoreboard);
        if kept.minute != minute || !kept.game.ptr_eq(&Arc::downgrade(game)) {
            let page = pages::scoreboard(game, now).into();
            *kept = Scoreboard { game: Arc::downgrade(game), minute, page };
        }
        kept.page.clone()
    }

    pub(super) fn page_for(&self, problem: Problem) -> ProblemPage {
        ProblemPage { problem, game: self.store.last_known() }
    }

    fn store_failed(&self, error: &StoreError) -> ProblemPage {
        let message = error.to_string();
        if std::mem::replace(&mut *lock(&self.last_error), message.clone()) != message {
            (self.on_error)(error);
        }
        self.page_for(Problem::from(&error.kind))
    }
}
