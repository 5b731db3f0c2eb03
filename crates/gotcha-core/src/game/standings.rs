//! The scores. All of it can be published: it holds no target, code, address or undone kill.

use std::cmp::Reverse;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use spellen_repr::alphabetical;

use super::apply::Fate;
use super::event::{Outcome, Record};
use crate::{Game, PlayerId};

/// The scoreboard, from [`Game::status`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Status {
    /// The number of living players.
    pub alive: usize,
    /// Whether one player is left, or the game was ended.
    pub ended: bool,
    /// Once it has ended, the living player with the most kills. `None` on a tie.
    pub winner: Option<String>,
    /// The most kills first, and then alphabetical.
    pub players: Vec<Score>,
}

/// One line of a [`Status`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The player.
    pub name: String,
    /// Whether they are in the ring.
    pub alive: bool,
    /// Their kills that stand.
    pub kills: usize,
}

impl Game {
    /// The scoreboard.
    pub fn status(&self) -> Status {
        let kills = self.kills(|_| true);
        let score = |id: PlayerId| Score {
            name: self.name(id).to_owned(),
            alive: self.state.fates[id.index()] == Fate::Alive,
            kills: kills[id.index()],
        };
        let mut players: Vec<Score> = self.members().map(score).collect();
        players.sort_by_cached_key(|score| (Reverse(score.kills), alphabetical(&score.name)));
        let mut living = players.iter().filter(|score| score.alive);
        let best = living
            .next()
            .filter(|best| living.next().is_none_or(|second| second.kills < best.kills));
        let winner = best.filter(|_| self.is_over()).map(|best| best.name.clone());
        Status { alive: self.alive(), ended: self.is_over(), winner, players }
    }

    /// The living without a standing kill at or after this time, in alphabetical order.
    pub fn idle(&self, since: SystemTime) -> Vec<&str> {
        let kills = self.kills(|record| SystemTime::from(record.time) >= since);
        self.living_by_name()
            .into_iter()
            .filter(|id| kills[id.index()] == 0)
            .map(|id| self.name(id))
            .collect()
    }

    /// The number of living players at the draw, and after each standing event.
    pub fn survivors(&self) -> Vec<(SystemTime, usize)> {
        let (mut alive, mut latest) = (self.saved.drawn.len(), self.saved.started);
        let mut counts = vec![(self.started(), alive)];
        for record in self.saved.events.iter().filter(|record| !record.undone) {
            alive = match record.outcome {
                Outcome::Kill { .. } | Outcome::Leave { .. } => alive - 1,
                Outcome::Join { .. } => alive + 1,
                Outcome::Shuffle { .. } | Outcome::End => alive,
            };
            // A clock can be set back, but the events are in order.
            latest = latest.max(record.time);
            counts.push((latest.into(), alive));
        }
        counts
    }

    /// The order for any list that leaves the organiser: ring order would give the ring away.
    pub(super) fn living_by_name(&self) -> Vec<PlayerId> {
        let mut living: Vec<PlayerId> = self.state.ring.iter().collect();
        living.sort_by_cached_key(|&id| alphabetical(self.name(id)));
        living
    }

    /// By id.
    fn kills(&self, counts: impl Fn(&Record) -> bool) -> Vec<usize> {
        let mut kills = vec![0; self.saved.players.len()];
        for record in self.saved.events.iter().filter(|record| !record.undone && counts(record)) {
            if let Outcome::Kill { killer, .. } = record.outcome {
                kills[killer.index()] += 1;
            }
        }
        kills
    }
}
