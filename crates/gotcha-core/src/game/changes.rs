//! What a store must write to bring its copy of a game up to date.

use std::fmt::{self, Formatter};

use serde::Serialize;

use super::chunks::Chunks;
use super::saved::Saved;
use crate::Game;

/// The parts of a game's serde form that differ from those of an older game. With them a kill is
/// stored in the same time however many play. They hold secrets, as the serde form does.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let stored = Game::new(["An", "Bert", "Cas"], &GameOptions::new(), [7; 32], now)?;
/// let mut game = stored.clone();
/// game.kill(&Claim::new().by("An"), now)?;
///
/// let changes = game.changes_since(Some(&stored));
/// assert!(changes.settings().is_none() && changes.players().changed.is_empty());
/// assert_eq!(changes.events().changed.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Changes<'a> {
    new: &'a Saved,
    old: Option<&'a Saved>,
}

/// What has changed in one of the two lists of a game's serde form. See [`Changes`].
#[derive(Debug)]
#[non_exhaustive]
pub struct ListChanges<T> {
    /// The length of the list, which may have shrunk.
    pub len: usize,
    /// The new and changed items, each with its index.
    pub changed: Vec<(usize, T)>,
}

/// Tells games apart. A copy or a backup of a game has the same one, whatever has happened since.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let game = Game::open(&GameOptions::new(), [7; 32], now)?;
/// let mut later = game.clone();
/// later.sign_up("An", now)?;
/// assert_eq!(later.id(), game.id());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameId([u8; 32]);

/// # Storing a game
impl Game {
    /// What differs from an `older` game, or without one all of this game. It is quick if this game
    /// began as a clone of that one. [`Changes`] has an example.
    pub fn changes_since<'a>(&'a self, older: Option<&'a Self>) -> Changes<'a> {
        Changes { new: &self.saved, old: older.map(|older| &older.saved) }
    }

    /// Two games have the same id if they were made with the same secret.
    pub fn id(&self) -> GameId {
        GameId(self.saved.secret)
    }
}

impl<'a> Changes<'a> {
    /// The serde form with no `players` and no `events`, if anything else in it has changed.
    pub fn settings(&self) -> Option<impl Serialize + use<>> {
        let settings = |saved: &Saved| Saved {
            players: Chunks::default(),
            events: Chunks::default(),
            ..saved.clone()
        };
        Some(settings(self.new)).filter(|new| self.old.is_none_or(|old| settings(old) != *new))
    }

    /// Whether a player was [erased](Game::erase) or [withdrawn](Game::withdraw). Then the store must
    /// also overwrite what it keeps of older rows.
    pub fn has_erased(&self) -> bool {
        let Some(old) = self.old.map(|old| &old.players) else { return false };
        let was_whole = |index| old.get(index).is_some_and(|entry| !entry.is_erased);
        let changed = self.new.players.changed_since(old);
        self.new.players.len() < old.len()
            || changed.into_iter().any(|(index, entry)| entry.is_erased && was_whole(index))
    }

    /// The changes in the list `players`.
    pub fn players(&self) -> ListChanges<impl Serialize + use<'a>> {
        list_changes(&self.new.players, self.old.map(|old| &old.players))
    }

    /// The changes in the list `events`.
    pub fn events(&self) -> ListChanges<impl Serialize + use<'a>> {
        list_changes(&self.new.events, self.old.map(|old| &old.events))
    }
}

fn list_changes<'a, T: Clone + Eq>(
    new: &'a Chunks<T>,
    old: Option<&Chunks<T>>,
) -> ListChanges<&'a T> {
    ListChanges { len: new.len(), changed: new.changed_since(old.unwrap_or(&Chunks::default())) }
}

/// Shows no secret.
impl fmt::Debug for Changes<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Changes").finish_non_exhaustive()
    }
}

/// Shows no secret.
impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameId").finish_non_exhaustive()
    }
}
