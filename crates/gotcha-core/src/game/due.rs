//! Who must be told what. [`Game::news`] and [`Game::due_letters`] are two views of this.

use super::apply::Fate;
use super::saved::Mailed;
use crate::{Game, PlayerId};

/// What a player can be told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Target,
    Out,
    End,
}

impl Game {
    /// What this player would be told now, whether or not they know it.
    pub(super) fn topic(&self, id: PlayerId) -> Topic {
        match self.state.fates[id.index()] {
            // Their join was taken back, so how the game ends is no concern of theirs.
            Fate::Absent => Topic::Out,
            _ if self.is_over() => Topic::End,
            Fate::Alive => Topic::Target,
            Fate::Out { .. } => Topic::Out,
        }
    }

    /// Their [topic](Self::topic), if they have yet to hear it.
    pub(super) fn due(&self, id: PlayerId) -> Option<Topic> {
        let entry = &self.saved.players[id.index()];
        let topic = self.topic(id);
        let is_due = match topic {
            Topic::Target => entry.told != Some(self.state.ring.of(id).target),
            Topic::Out => entry.mailed == Some(Mailed::Target) && !self.has_joined_again(id),
            Topic::End => entry.mailed.is_some_and(|mailed| mailed != self.the_end()),
        };
        is_due.then_some(topic)
    }

    /// What is noted of a player who has heard how the game has ended.
    pub(super) fn the_end(&self) -> Mailed {
        Mailed::Ended { winner: self.state.winner }
    }

    /// Whether their join was taken back and made anew. "You are out" would then be false.
    fn has_joined_again(&self, id: PlayerId) -> bool {
        let email = |id: PlayerId| &self.saved.players[id.index()].player.email;
        let namesake = self.state.directory.find(self.name(id));
        namesake.is_some_and(|namesake| namesake != id && email(namesake) == email(id))
    }
}
