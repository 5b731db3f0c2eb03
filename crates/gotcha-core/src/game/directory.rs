//! From a typed name, or a caller's own id, to a player.

use foldhash::HashMap;
use spellen_text::{APOSTROPHES, fold, name_key};

use crate::{Player, PlayerError, PlayerId};

/// The players by name, whatever its letter case, spacing, Unicode normal form or apostrophes.
///
/// A stored game can hold two names that differ only in their apostrophes. Each of those is found
/// only by its own.
#[derive(Clone, Default)]
pub(super) struct Directory {
    by_name: HashMap<String, PlayerId>,
    /// Those with an apostrophe in their name, by [`name_key`].
    with_apostrophe: HashMap<String, Vec<PlayerId>>,
    by_own_id: HashMap<String, PlayerId>,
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

    pub(super) fn find_by_own_id(&self, id: &str) -> Option<PlayerId> {
        self.by_own_id.get(id).copied()
    }

    /// Gives the other player who had this name or this id, if there was one.
    pub(super) fn insert(
        &mut self,
        Player { name, id, .. }: &Player,
        player: PlayerId,
    ) -> Option<PlayerId> {
        if name.contains(APOSTROPHES) {
            self.with_apostrophe.entry(name_key(name)).or_default().push(player);
        }
        let same_name = self.by_name.insert(fold(name).into_owned(), player);
        let same_id = id.clone().and_then(|id| self.by_own_id.insert(id, player));
        same_name.or(same_id)
    }

    pub(super) fn remove(&mut self, Player { name, id, .. }: &Player) {
        let removed = self.by_name.remove(&*fold(name));
        if let Some(players) = self.with_apostrophe.get_mut(&name_key(name)) {
            players.retain(|&player| Some(player) != removed);
        }
        if let Some(id) = id {
            self.by_own_id.remove(id);
        }
    }
}

/// Why `new` cannot play beside `other`, who has their name or their id.
pub(super) fn taken(new: &Player, other: &Player) -> PlayerError {
    let name = other.name.clone();
    if new.id.is_some() && new.id == other.id {
        PlayerError::IdTaken { name }
    } else {
        PlayerError::NameTaken { name }
    }
}
