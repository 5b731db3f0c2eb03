//! A list that is cheap to copy, and cheap to compare with its copies.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Copying the list touches each chunk, and changing an item copies one. This balances the two.
const CHUNK: usize = 128;

/// A list in chunks, which its copies share until one of them changes (copy on write).
///
/// Invariant: each chunk but the last is full, and none is empty.
#[derive(Clone)]
pub(super) struct Chunks<T>(Vec<Arc<Vec<T>>>);

impl<T: Clone + Eq> Chunks<T> {
    pub(super) fn len(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * CHUNK + last.len())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn get(&self, index: usize) -> Option<&T> {
        self.0.get(index / CHUNK)?.get(index % CHUNK)
    }

    pub(super) fn last(&self) -> Option<&T> {
        self.0.last()?.last()
    }

    pub(super) fn push(&mut self, item: T) {
        match self.0.last_mut().filter(|last| last.len() < CHUNK) {
            Some(last) => Arc::make_mut(last).push(item),
            None => self.0.push(Arc::new(vec![item])),
        }
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        (0..self.len()).map(|index| &self[index])
    }

    /// This copies every chunk that is shared.
    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().flat_map(|chunk| Arc::make_mut(chunk).iter_mut())
    }

    /// The items that `older` does not have in the same place. Shared chunks are passed over.
    pub(super) fn changed_since<'a>(&'a self, older: &Self) -> Vec<(usize, &'a T)> {
        let is_shared =
            |at: usize| older.0.get(at).is_some_and(|old| Arc::ptr_eq(old, &self.0[at]));
        (0..self.0.len())
            .filter(|&at| !is_shared(at))
            .flat_map(|at| (at * CHUNK..).zip(self.0[at].iter()))
            .filter(|&(index, item)| older.get(index) != Some(item))
            .collect()
    }
}

impl<T: PartialEq> PartialEq for Chunks<T> {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(one, other)| Arc::ptr_eq(one, other) || one == other;
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(is_same)
    }
}

impl<T: Eq> Eq for Chunks<T> {}

impl<T> Default for Chunks<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Index<usize> for Chunks<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.0[index / CHUNK][index % CHUNK]
    }
}

impl<T: Clone> IndexMut<usize> for Chunks<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut Arc::make_mut(&mut self.0[index / CHUNK])[index % CHUNK]
    }
}

impl<T> FromIterator<T> for Chunks<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter().peekable();
        let chunk =
            || items.peek().is_some().then(|| Arc::new(items.by_ref().take(CHUNK).collect()));
        Self(std::iter::from_fn(chunk).collect())
    }
}

impl<T: Clone + Eq + Serialize> Serialize for Chunks<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Chunks<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_changes_alone_and_knows_what_it_changed() {
        for length in [1, CHUNK - 1, CHUNK, 3 * CHUNK + 1] {
            let old: Chunks<usize> = (0..length).collect();
            let mut new = old.clone();
            new[length - 1] = 7000;
            new.push(8000);

            assert!(old.iter().copied().eq(0..length));
            assert!(new.iter().copied().eq((0..length - 1).chain([7000, 8000])));
            assert_eq!(new.changed_since(&old), [(length - 1, &7000), (length, &8000)]);
        }
    }
}
