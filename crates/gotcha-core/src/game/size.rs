//! The limit on all messages together.
//!
//! Each player's message holds a mission, the announcement, and every shown column with its header.
//! So a few long texts and many players make a game that fills the memory once it is drawn.

use crate::limits::MAX_MESSAGES_SIZE;
use crate::{Game, Player};

/// The bytes of JSON in a game's messages.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) players: usize,
    /// Of all the players' own texts together.
    pub(super) own: usize,
    /// In each message: the headers, an average mission, and the announcement.
    pub(super) headers: usize,
    pub(super) mission: usize,
    pub(super) announcement: usize,
    /// A message has at most so many targets.
    pub(super) largest_team: usize,
}

impl Size {
    pub(super) fn total(self) -> usize {
        let about_everyone = self.own + self.players * (self.headers + self.mission);
        about_everyone
            .saturating_mul(self.largest_team.max(1))
            .saturating_add(self.players * self.announcement)
    }

    pub(super) fn fits(self) -> bool {
        self.total() <= MAX_MESSAGES_SIZE
    }
}

impl Game {
    pub(super) fn size(&self) -> Size {
        Size {
            players: self.saved.players.len(),
            own: self.state.players_size,
            headers: of_texts(&self.saved.shown),
            mission: self.state.mission_size,
            announcement: of_texts(&self.saved.announcement),
            largest_team: self.state.ring.largest_team(),
        }
    }

    /// Whether the game may come to the size that `change` gives. One that an earlier version let grow
    /// past the limit may still shrink.
    pub(super) fn has_room(&self, change: impl FnOnce(Size) -> Size) -> bool {
        let (old, new) = (self.size(), change(self.size()));
        new.fits() || new.total() <= old.total()
    }
}

pub(super) fn of_player(player: &Player) -> usize {
    let texts = [&player.name].into_iter().chain(&player.email).chain(&player.team);
    of_texts(texts.chain(player.about.values()))
}

/// Missions are dealt equally often.
pub(super) fn of_a_mission(missions: &[String]) -> usize {
    of_texts(missions) / missions.len().max(1)
}

pub(super) fn of_texts<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    let escape = |byte| match byte {
        b'"' | b'\\' | b'\n' => 1,
        ..b' ' => 5,
        _ => 0,
    };
    texts.into_iter().map(|text| text.len() + text.bytes().map(escape).sum::<usize>()).sum()
}
