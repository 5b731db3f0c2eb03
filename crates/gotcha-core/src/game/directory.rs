//! From a typed name, or a caller's own id, to a player.

use foldhash::HashMap;
use spellen_text::{fold, name_key};

use crate::{Player, PlayerError, PlayerId};

/// The players by name, whatever its letter case, spacing, Unicode normal form, apostrophes or
/// invisible characters.
///
/// A stored game can hold two names that differ only in those last two. Each of such twins is found
/// only by its own.
#[derive(Clone, Default)]
pub(super) struct Directory {
    by_name: HashMap<String, PlayerId>,
    /// Those whose [`name_key`] is not their key in `by_name`.
    by_key: HashMap<String, Vec<PlayerId>>,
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
        let mut alike = self.alike(name);
        alike.next().filter(|_| alike.next().is_none())
    }

    /// Everyone with the same [`name_key`].
    pub(super) fn alike(&self, name: &str) -> impl Iterator<Item = PlayerId> + use<'_> {
        let key = name_key(name);
        self.by_name
            .get(&key)
            .into_iter()
            .chain(self.by_key.get(&key).into_iter().flatten())
            .copied()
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
        let folded = fold(name).into_owned();
        let is_plain = name.is_ascii() && !name.contains('`');
        if let Some(key) = (!is_plain).then(|| name_key(name)).filter(|key| *key != folded) {
            self.by_key.entry(key).or_default().push(player);
        }
        let same_name = self.by_name.insert(folded, player);
        let same_id = id.clone().and_then(|id| self.by_own_id.insert(id, player));
        same_name.or(same_id)
    }

    pub(super) fn remove(&mut self, Player { name, id, .. }: &Player) {
        let removed = self.by_name.remove(&*fold(name));
        if let Some(players) = self.by_key.get_mut(&name_key(name)) {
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
