//! From a typed name to a player.

use foldhash::HashMap;
use spellen_text::{APOSTROPHES, fold, name_key};

use crate::PlayerId;

/// The players by name, whatever its letter case, spacing, Unicode normal form or apostrophes.
///
/// A stored game can hold two names that differ only in their apostrophes. Each of those is found
/// only by its own.
#[derive(Clone, Default)]
pub(super) struct Directory {
    by_name: HashMap<String, PlayerId>,
    /// Those with an apostrophe in their name, by [`name_key`].
    with_apostrophe: HashMap<String, Vec<PlayerId>>,
}

impl Directory {
    pub(super) fn len(&self) -> usize {
        self.by_name.len()
    }

    pub(super) fn find(&self, name: &str) -> Option<PlayerId> {
        if let Some(&player) = self.by_name.get(&*fold(name)) {
            return Some(player);
        }
        match self.with_apostrophe.get(&name_key(name))?[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Whether the name was free.
    pub(super) fn insert(&mut self, name: &str, player: PlayerId) -> bool {
        if name.contains(APOSTROPHES) {
            self.with_apostrophe.entry(name_key(name)).or_default().push(player);
        }
        self.by_name.insert(fold(name).into_owned(), player).is_none()
    }

    pub(super) fn remove(&mut self, name: &str) {
        let removed = self.by_name.remove(&*fold(name));
        if let Some(players) = self.with_apostrophe.get_mut(&name_key(name)) {
            players.retain(|&player| Some(player) != removed);
        }
    }
}
