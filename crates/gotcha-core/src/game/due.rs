//! Who must be told what. [`Game::news`] and [`Game::due_letters`] are two views of this.

use super::apply::Fate;
use super::saved::Mailed;
use crate::{Game, Phase, PlayerId};

/// What a player can be told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    /// With the announcement, if there is one.
    Target,
    /// Without the target, which must wait for the start.
    Announcement,
    Out,
    End,
}

impl Game {
    /// What this player would be told now, whether or not they know it. Before the draw that is
    /// nothing, so that a stranger who signs others up can have nobody mailed.
    pub(super) fn topic(&self, id: PlayerId) -> Option<Topic> {
        self.is_drawn().then(|| match self.state.fates[id.index()] {
            // Their join was taken back, so how the game ends is no concern of theirs.
            Fate::Absent => Topic::Out,
            _ if self.is_over() => Topic::End,
            Fate::Alive => Topic::Target,
            Fate::Out { .. } => Topic::Out,
        })
    }

    /// Their [topic](Self::topic), if they have yet to hear it.
    pub(super) fn due(&self, id: PlayerId) -> Option<Topic> {
        let entry = &self.saved.players[id.index()];
        self.topic(id).filter(|topic| match topic {
            Topic::Target | Topic::Announcement => {
                entry.told != Some(self.state.ring.of(id).target) || entry.must_hear_announcement
            }
            Topic::Out => entry.mailed == Some(Mailed::Target) && !self.has_joined_again(id),
            Topic::End => entry.mailed.is_some_and(|mailed| mailed != self.the_end()),
        })
    }

    /// What is [due](Self::due) and may go out with nobody to time it: before the start, no target.
    pub(super) fn due_by_mail(&self, id: PlayerId) -> Option<Topic> {
        match self.due(id)? {
            Topic::Target if self.phase() == Phase::Waiting => {
                self.saved.players[id.index()].must_hear_announcement.then_some(Topic::Announcement)
            }
            topic => Some(topic),
        }
    }

    /// What is noted of a player who has heard how the game has ended.
    pub(super) fn the_end(&self) -> Mailed {
        Mailed::Ended { winner: self.state.winner, round: self.state.round }
    }

    /// Whether their join was taken back and made anew. "You are out" would then be false.
    fn has_joined_again(&self, id: PlayerId) -> bool {
        let email = |id: PlayerId| &self.saved.players[id.index()].player.email;
        let namesake = self.state.directory.find(self.name(id));
        namesake.is_some_and(|namesake| namesake != id && email(namesake) == email(id))
    }
}
