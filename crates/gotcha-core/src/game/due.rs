//! Who must be told what.

use super::apply::Fate;
use super::saved::Mailed;
use crate::{Game, Phase, PlayerId};

/// What a player can be told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    /// With the announcement, and whether they are wanted.
    Target,
    /// That the target must wait for the start, or else just the announcement.
    Waiting,
    Out,
    End,
}

impl Game {
    /// What there is to tell this player, whether or not they know it, and also a target before the
    /// start. Before the draw there is nothing, so that a stranger who signs others up can have
    /// nobody mailed. No result is told while something is held.
    pub(super) fn topic(&self, id: PlayerId) -> Option<Topic> {
        match self.state.fates[id.index()] {
            _ if !self.is_drawn() => None,
            // Their join was taken back, so how the game ends is no concern of theirs.
            Fate::Absent => Some(Topic::Out),
            _ if self.is_over() => (!self.is_held()).then_some(Topic::End),
            Fate::Alive => Some(Topic::Target),
            Fate::Out { .. } => Some(Topic::Out),
        }
    }

    /// Their [topic](Self::topic), but without a target before the start.
    pub(super) fn timely_topic(&self, id: PlayerId) -> Option<Topic> {
        match self.topic(id)? {
            Topic::Target if self.phase() == Phase::Waiting => Some(Topic::Waiting),
            topic => Some(topic),
        }
    }

    /// Their [timely topic](Self::timely_topic), if they have yet to hear it.
    pub(super) fn due(&self, id: PlayerId) -> Option<Topic> {
        let entry = &self.saved.players[id.index()];
        self.timely_topic(id).filter(|topic| match topic {
            Topic::Target => {
                let has_new_target = entry.told != Some(self.state.ring.link(id).target)
                    || entry.told_members != self.members_in_message(id);
                let is_newly_wanted =
                    self.why_wanted(id).is_some_and(|(_, event)| entry.told_wanted != Some(event));
                has_new_target || is_newly_wanted || entry.must_hear_announcement
            }
            Topic::Waiting => entry.must_hear_announcement,
            Topic::Out => entry.mailed == Some(Mailed::Target) && !self.has_joined_again(id),
            Topic::End => entry.mailed.is_some_and(|mailed| !self.is_the_result(mailed)),
        })
    }

    /// What is noted of a player who has heard how the game has ended.
    pub(super) fn the_result(&self) -> Option<Mailed> {
        let result = self.state.result.as_ref()?;
        Some(Mailed::Ended { winner: result.winner, round: self.state.round, tie: result.tie })
    }

    fn is_the_result(&self, mailed: Mailed) -> bool {
        match (mailed, self.the_result()) {
            // Before format 4 a game did not note who had tied.
            (
                Mailed::Ended { winner: None, round, tie: 0 },
                Some(Mailed::Ended { winner: None, .. }),
            ) => round == self.state.round,
            (mailed, result) => Some(mailed) == result,
        }
    }

    /// Whether their join was taken back and made anew. "You are out" would then be false.
    fn has_joined_again(&self, id: PlayerId) -> bool {
        let email = |id: PlayerId| &self.saved.players[id.index()].player.email;
        let namesake = self.state.directory.find(self.name(id));
        namesake.is_some_and(|namesake| namesake != id && email(namesake) == email(id))
    }
}
