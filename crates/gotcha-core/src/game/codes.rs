//! Every code that was ever dealt, and what has become of it.

use std::sync::Arc;

use foldhash::HashMap;

use super::chunks::Chunks;
use crate::{Code, PlayerId};

/// A kill changes only a code's status, so copies of a game go on sharing the map.
#[derive(Clone, Default)]
pub(super) struct Codes {
    places: Arc<HashMap<Code, usize>>,
    owners: Chunks<CodeOwner>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CodeOwner {
    pub(super) player: PlayerId,
    pub(super) status: CodeStatus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CodeStatus {
    Valid,
    Used { event: usize },
    Replaced,
}

impl Codes {
    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    pub(super) fn get(&self, code: Code) -> Option<CodeOwner> {
        self.places.get(&code).map(|&place| self.owners[place])
    }

    /// Gives the owner that the code had.
    pub(super) fn insert(&mut self, code: Code, owner: CodeOwner) -> Option<CodeOwner> {
        if let Some(&place) = self.places.get(&code) {
            return Some(std::mem::replace(&mut self.owners[place], owner));
        }
        Arc::make_mut(&mut self.places).insert(code, self.owners.len());
        self.owners.push(owner);
        None
    }
}
