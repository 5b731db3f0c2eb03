//! Who wins a game that is over, and why.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use spellen_text::alphabetical;

use super::apply::{Fate, State};
use super::saved::Saved;
use crate::{Game, PlayerId};

/// Who wins a game that is over. A tie has no winner. A team wins as a whole, with the sum of its members'
/// scores, and counts as living or as not having left while one member does.
///
/// ```
/// # use std::time::{Duration, SystemTime};
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// game.set_winner_rule(WinnerRule::Points);
/// game.award("Bert", 5, "the best disguise", now)?;
/// game.kill(&Claim::new().victim("Bert"), now)?;
/// game.end(now)?;
/// assert_eq!(game.winner(), Some("Bert"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WinnerRule {
    /// The living player with the most kills.
    #[default]
    Alive,
    /// The player with the most points, living or killed. Those who left do not count.
    Points,
}

/// How a game has ended, from [`Game::ending`]. It can be published.
///
/// ```
/// # use std::time::{Duration, SystemTime};
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// game.kill(&Claim::new().by("Cas"), now)?;
/// game.end(now)?;
///
/// let ending = game.ending().ok_or("it goes on")?;
/// assert_eq!(ending.to_string(), "Cas has the most kills among the living, and wins.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// The winner alone, or all who tied, in alphabetical order. In a game of teams these are teams.
    pub leaders: Vec<String>,
    /// The kills of each of the leaders, or their points if those decide.
    pub score: i64,
    /// The best score among the others who could have won, if there are any.
    pub next_score: Option<i64>,
    /// What has decided.
    pub rule: WinnerRule,
}

/// An [`Ending`], with what a player's entry remembers of it.
#[derive(Clone)]
pub(super) struct GameResult {
    /// Every letter about it shares this, since a tie can have thousands of names.
    pub(super) ending: Arc<Ending>,
    pub(super) winner: Option<PlayerId>,
    /// A checksum of those who tied, which is never 0. With a winner it is 0.
    pub(super) tie: u32,
}

impl Ending {
    /// `None` on a tie.
    pub fn winner(&self) -> Option<&str> {
        if let [winner] = &self.leaders[..] { Some(winner) } else { None }
    }
}

/// # Who wins
impl Game {
    /// How the game has ended, once it is over.
    pub fn ending(&self) -> Option<&Ending> {
        self.state.result.as_ref().map(|result| &*result.ending)
    }

    /// Once the game is over, who wins by its [`winner_rule`](Self::winner_rule). `None` on a tie.
    pub fn winner(&self) -> Option<&str> {
        self.ending()?.winner()
    }

    /// Who wins.
    pub fn winner_rule(&self) -> WinnerRule {
        self.saved.winner
    }

    /// Sets who wins, also in a game that is over.
    pub fn set_winner_rule(&mut self, rule: WinnerRule) {
        self.saved.winner = rule;
        self.state.find_ending(&self.saved);
    }
}

impl State {
    /// It looks at every player, but only in a game that is over.
    pub(super) fn find_ending(&mut self, saved: &Saved) {
        self.result = None;
        if !self.is_over() {
            return;
        }

        let teams =
            (0..self.fates.len()).map(PlayerId::at).filter(|&id| self.ring.team_of(id) == id);
        let scores: Vec<(PlayerId, i64)> =
            teams.filter_map(|team| Some((team, self.score(team, saved)?))).collect();
        let score = scores.iter().map(|&(_, score)| score).max().unwrap_or(0);
        let next_score =
            scores.iter().map(|&(_, other)| other).filter(|&other| other < score).max();
        let best: Vec<PlayerId> =
            scores.iter().filter(|it| it.1 == score).map(|&(id, _)| id).collect();

        let mut leaders: Vec<String> =
            best.iter().map(|&team| saved.team_name(team).to_owned()).collect();
        leaders.sort_by_cached_key(|name| alphabetical(name));
        let ending = Arc::new(Ending { leaders, score, next_score, rule: saved.winner });
        self.result = Some(match best[..] {
            [winner] => GameResult { ending, winner: Some(winner), tie: 0 },
            _ => GameResult { ending, winner: None, tie: checksum(best.into_iter()) },
        });
    }

    /// What counts for winning. `None` for a team that cannot win.
    fn score(&self, team: PlayerId, saved: &Saved) -> Option<i64> {
        let members = || self.ring.members(team);
        match saved.winner {
            _ if self.fates[team.index()] == Fate::Absent => None,
            WinnerRule::Alive if !self.ring.has_team(team) => None,
            WinnerRule::Alive => {
                Some(members().map(|id| self.kills[id.index()].len() as i64).sum())
            }
            WinnerRule::Points if members().all(|id| self.has_left(id, &saved.events)) => None,
            WinnerRule::Points => Some(members().map(|id| self.points(id, saved.scoring)).sum()),
        }
    }
}

/// FNV-1a over the ids. It is stored, so it must not change.
pub(super) fn checksum(players: impl Iterator<Item = PlayerId>) -> u32 {
    let mix = |hash: u32, player: PlayerId| (hash ^ player.0).wrapping_mul(16_777_619);
    players.fold(2_166_136_261, mix).max(1)
}
