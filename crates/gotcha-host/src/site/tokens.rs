//! Whose link this is.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use gotcha_core::Game;
use spellen_web::is_same;

/// The first characters of a token find its player. Only then is it compared whole, in constant
/// time, so the time of an answer says nothing about the other 90 bits.
const PREFIX: usize = 8;

/// The players by token. A kill changes no token, so the index is made again only when it fails.
#[derive(Default)]
pub(super) struct TokenIndex {
    made_from: Weak<Game>,
    names: HashMap<String, Vec<String>>,
}

impl TokenIndex {
    /// The name of the player with this token.
    pub(super) fn player(&mut self, game: &Arc<Game>, token: &str) -> Option<String> {
        if let Some(name) = self.verified(game, token) {
            return Some(name);
        }
        if self.made_from.ptr_eq(&Arc::downgrade(game)) {
            return None;
        }

        self.made_from = Arc::downgrade(game);
        self.names.clear();
        for (name, token) in game.tokens() {
            self.names.entry(token[..PREFIX].to_owned()).or_default().push(name.to_owned());
        }
        self.verified(game, token)
    }

    fn verified(&self, game: &Game, token: &str) -> Option<String> {
        let is_theirs = |name: &&String| game.token(name).is_ok_and(|own| is_same(&own, token));
        let name = self.names.get(token.get(..PREFIX)?)?.iter().find(is_theirs)?;
        Some(game.player(name).ok()?.name.clone())
    }
}
