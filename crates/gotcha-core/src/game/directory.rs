//! From a typed name to a player.

use foldhash::HashMap;
use spellen_repr::fold;

use crate::PlayerId;

/// The players by name, whatever its letter case, spacing or Unicode normal form.
#[derive(Clone, Default)]
pub(super) struct Directory {
    by_name: HashMap<String, PlayerId>,
}

impl Directory {
    pub(super) fn len(&self) -> usize {
        self.by_name.len()
    }

    pub(super) fn find(&self, name: &str) -> Option<PlayerId> {
        self.by_name.get(&*fold(name)).copied()
    }

    /// Whether the name was free.
    pub(super) fn insert(&mut self, name: &str, player: PlayerId) -> bool {
        self.by_name.insert(fold(name).into_owned(), player).is_none()
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.by_name.remove(&*fold(name));
    }
}
