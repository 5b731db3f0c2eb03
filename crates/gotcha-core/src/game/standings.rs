//! The scores. All of it can be published: it holds no target, code, address or undone kill.

use std::cmp::Reverse;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use spellen_repr::alphabetical;

use super::apply::Fate;
use super::event::Outcome;
use crate::{Game, PlayerId};

/// The scores, from [`Game::status`].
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

impl Status {
    /// The players as a scoreboard lists them, each with their rank. Only the living can win, so
    /// they go first. Equals share a rank.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions};
    /// # let now = SystemTime::now();
    /// let players = ["An", "Bert", "Cas", "Dina"];
    /// let mut game = Game::new(players, &GameOptions::new().in_order(true), [7; 32], now)?;
    /// game.kill(&Claim::new().by("Dina"), now)?;
    ///
    /// let status = game.status();
    /// let ranks = status.ranking().into_iter().map(|(rank, score)| (rank, &*score.name));
    /// assert!(ranks.eq([(1, "Dina"), (2, "Bert"), (2, "Cas"), (4, "An")]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ranking(&self) -> Vec<(usize, &Score)> {
        let merit = |score: &Score| Reverse((score.alive, score.kills));
        let mut scores: Vec<&Score> = self.players.iter().collect();
        scores.sort_by_key(|score| merit(score));

        let rank = |score: &Score| 1 + scores.partition_point(|other| merit(other) < merit(score));
        scores.iter().map(|&score| (rank(score), score)).collect()
    }
}

impl Game {
    /// The scores.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], now)?;
    /// game.kill(&Claim::new().by("Bert"), now)?;
    ///
    /// let status = game.status();
    /// assert_eq!(status.winner.as_deref(), Some("Bert"));
    /// assert_eq!(status.players[0].kills, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn status(&self) -> Status {
        let score = |id: PlayerId| Score {
            name: self.name(id).to_owned(),
            alive: self.state.fates[id.index()] == Fate::Alive,
            kills: self.state.kills[id.index()].len(),
        };
        let mut players: Vec<Score> = self.members().map(score).collect();
        players.sort_by_cached_key(|score| (Reverse(score.kills), alphabetical(&score.name)));

        let winner = self.winner().map(String::from);
        Status { alive: self.alive(), ended: self.is_over(), winner, players }
    }

    /// Once the game is over, the living player with the most kills. `None` on a tie.
    pub fn winner(&self) -> Option<&str> {
        self.state.winner.map(|id| self.name(id))
    }

    /// The number of living players at the draw, and after each standing event, in the order in
    /// which those happened.
    pub fn survivors(&self) -> Vec<(SystemTime, usize)> {
        let mut joined = vec![self.saved.started; self.saved.players.len()];
        let mut changes = Vec::new();
        for record in self.standing_records() {
            // A clock can be set back, but nobody goes out before they are in.
            let time = record.time.max(self.saved.started);
            changes.push(match record.outcome {
                Outcome::Kill { victim: player, .. } | Outcome::Leave { player } => {
                    (time.max(joined[player.index()]), -1)
                }
                Outcome::Join { player, .. } => {
                    joined[player.index()] = time;
                    (time, 1)
                }
                Outcome::Shuffle { .. } | Outcome::End => (time, 0),
            });
        }
        changes.sort_by_key(|&(time, _)| time);

        let mut alive = self.saved.drawn.len();
        let mut counts = vec![(self.started(), alive)];
        for (time, change) in changes {
            alive = alive.saturating_add_signed(change);
            counts.push((time.into(), alive));
        }
        counts
    }

    /// Everyone who is out, and since when: the latest first, and then alphabetical.
    pub fn fallen(&self) -> Vec<(&str, SystemTime)> {
        let fall = |id: PlayerId| match self.state.fates[id.index()] {
            Fate::Out { event } => Some((self.name(id), self.saved.events[event - 1].time.into())),
            Fate::Alive | Fate::Absent => None,
        };
        let mut fallen: Vec<(&str, SystemTime)> = self.members().filter_map(fall).collect();
        fallen.sort_by_cached_key(|&(name, time)| (Reverse(time), alphabetical(name)));
        fallen
    }
}
