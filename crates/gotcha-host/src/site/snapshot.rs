//! Markup whose cost grows with the game, made again only when that changes.

use std::sync::{Arc, Mutex, Weak};

use gotcha_core::Game;
use spellen_web::lock;

/// A value that follows from a game, and from a key such as the minute.
pub(super) struct Snapshot<K, T>(Mutex<Option<(Weak<Game>, K, T)>>);

impl<K: PartialEq, T: Clone> Snapshot<K, T> {
    pub(super) fn get(&self, game: &Arc<Game>, key: K, make: impl FnOnce() -> T) -> T {
        let game = Arc::downgrade(game);
        let mut kept = lock(&self.0);
        kept.take_if(|(of_game, of_key, _)| !of_game.ptr_eq(&game) || *of_key != key);
        kept.get_or_insert_with(|| (game, key, make())).2.clone()
    }
}

impl<K, T> Default for Snapshot<K, T> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}
