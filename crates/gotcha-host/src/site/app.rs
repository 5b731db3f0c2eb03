//! What all requests for one game share.

use std::sync::{Arc, Mutex, Weak};
use std::time::UNIX_EPOCH;

use gotcha_core::Game;
use hyper::body::Bytes;

use super::guesses::Guesses;
use super::problem::Problem;
use super::tokens::TokenIndex;
use crate::lock::lock;
use crate::pages;
use crate::store::{Store, StoreError};

type OnError = Box<dyn Fn(&StoreError) + Send + Sync>;

pub(super) struct App {
    pub(super) store: Arc<Store>,
    pub(super) tokens: Mutex<TokenIndex>,
    pub(super) guesses: Mutex<Guesses>,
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
    pub(super) fn new(store: Arc<Store>, on_error: OnError) -> Self {
        Self {
            store,
            tokens: Mutex::default(),
            guesses: Mutex::default(),
            scoreboard: Mutex::default(),
            on_error,
            last_error: Mutex::default(),
        }
    }

    pub(super) fn game(&self) -> Result<Arc<Game>, Problem> {
        self.store.game().map_err(|error| self.store_failed(&error))
    }

    /// Does work that waits for the disk, on another thread. It runs to its end even if the client
    /// hangs up.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Problem> {
        let store = self.store.clone();
        match tokio::task::spawn_blocking(move || work(&store)).await {
            Ok(result) => result.map_err(|error| self.store_failed(&error)),
            Err(_) => Err(Problem::Unwritable),
        }
    }

    pub(super) fn scoreboard(&self) -> Result<Bytes, Problem> {
        let game = self.game()?;
        let now = self.store.now();
        let minute = now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 60;

        let mut kept = lock(&self.scoreboard);
        if kept.minute != minute || !kept.game.ptr_eq(&Arc::downgrade(&game)) {
            let page = pages::scoreboard(&game, now).into();
            *kept = Scoreboard { game: Arc::downgrade(&game), minute, page };
        }
        Ok(kept.page.clone())
    }

    fn store_failed(&self, error: &StoreError) -> Problem {
        let message = error.to_string();
        if std::mem::replace(&mut *lock(&self.last_error), message.clone()) != message {
            (self.on_error)(error);
        }
        Problem::from(&error.kind)
    }
}
