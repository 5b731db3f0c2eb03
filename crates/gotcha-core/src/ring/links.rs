//! A ring of numbers, as a doubly linked list in one array.

use serde::{Deserialize, Serialize};

/// A player of a [`Ring`](crate::Ring). Ids count from 0 in the order of entry, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub(crate) u32);

/// Invariant: the linked ids form exactly one ring. Only the default one is empty, and stays so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Links {
    links: Vec<Link>,
    /// Where a listing starts.
    first: PlayerId,
    len: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) hunter: PlayerId,
    pub(crate) target: PlayerId,
}

const NOBODY: PlayerId = PlayerId(u32::MAX);
const OUT: Link = Link { hunter: NOBODY, target: NOBODY };

impl PlayerId {
    /// The id as a number, for tables of your own.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Callers keep the number of players far below `u32::MAX`.
    #[inline]
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }
}

impl Default for Links {
    fn default() -> Self {
        Self { links: Vec::new(), first: NOBODY, len: 0 }
    }
}

impl Links {
    /// The ring in which each hunts the next. `None` if there is no id, one twice or one past `ids`.
    pub(crate) fn new(order: impl IntoIterator<Item = PlayerId>, ids: usize) -> Option<Self> {
        let mut order = order.into_iter();
        let first = order.next()?;
        let mut ring = Self { links: vec![OUT; ids], first, len: 1 };
        *ring.links.get_mut(first.index())? = Link { hunter: first, target: first };

        let mut last = first;
        for id in order {
            if *ring.links.get(id.index())? != OUT {
                return None;
            }
            ring.insert(id, last);
            last = id;
        }
        Some(ring)
    }

    /// Puts the ids in a new order, which must hold each id of the ring once.
    #[cfg(feature = "game")]
    pub(crate) fn reorder(&mut self, order: &[PlayerId]) {
        self.first = order[0];
        for (&hunter, &target) in order.iter().zip(order.iter().cycle().skip(1)) {
            self.links[hunter.index()].target = target;
            self.links[target.index()].hunter = hunter;
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// `None` for an id that is not in the ring.
    #[inline]
    pub(crate) fn get(&self, id: PlayerId) -> Option<Link> {
        self.links.get(id.index()).copied().filter(|link| link.target != NOBODY)
    }

    /// For an id that is in the ring.
    #[inline]
    pub(crate) fn of(&self, id: PlayerId) -> Link {
        self.links[id.index()]
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        let mut next = self.first;
        (0..self.len).map(move |_| {
            let id = next;
            next = self.of(id).target;
            id
        })
    }

    /// Takes out an id that is in the ring and not alone. Gives the link that it had.
    #[inline]
    pub(crate) fn remove(&mut self, id: PlayerId) -> Link {
        let link = std::mem::replace(&mut self.links[id.index()], OUT);
        self.links[link.hunter.index()].target = link.target;
        self.links[link.target.index()].hunter = link.hunter;
        if self.first == id {
            self.first = link.target;
        }
        self.len -= 1;
        link
    }

    /// Makes an id that is not in the ring the target of one that is.
    #[inline]
    pub(crate) fn insert(&mut self, id: PlayerId, hunter: PlayerId) {
        if id.index() >= self.links.len() {
            self.links.resize(id.index() + 1, OUT);
        }
        let target = std::mem::replace(&mut self.links[hunter.index()].target, id);
        self.links[target.index()].hunter = id;
        self.links[id.index()] = Link { hunter, target };
        self.len += 1;
    }
}
