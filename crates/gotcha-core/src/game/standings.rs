//! The scores. All of it can be published: it holds no target, code, address or undone kill.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use spellen_text::alphabetical;

use super::apply::Fate;
use crate::{Ending, Game, Phase, PlayerId, WinnerRule};

/// The scores, from [`Game::status`]. `Display` gives a [headline](Self::headline) and the ranking.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Status {
    /// The number of living players.
    pub alive: usize,
    /// Whether one player is left, or the game was ended.
    pub ended: bool,
    /// Once it has ended, who wins by the `winner_rule`. `None` on a tie.
    pub winner: Option<String>,
    /// The most kills first, and then alphabetical. Before the draw these are the sign-ups, which
    /// nobody has vetted.
    pub players: Vec<Score>,
    /// Where the game is in its life.
    pub phase: Phase,
    /// Who wins.
    pub winner_rule: WinnerRule,
    /// Once it has ended, who has won or tied, and with what score.
    pub ending: Option<Ending>,
    /// If teams hunt together, each of them: the most kills first, and then alphabetical.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamScore>,
}

/// One line of a [`Status`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The player.
    pub name: String,
    /// Whether they are in the ring.
    pub alive: bool,
    /// Their kills that stand.
    pub kills: usize,
    /// For their kills and deaths by the [`Scoring`](crate::Scoring), plus their awards.
    pub points: i64,
    /// Whether any other living player may kill them.
    pub wanted: bool,
    /// Whether they are out by a leave or a deadline, and so cannot win on points.
    pub left: bool,
    /// Their team, if teams hunt together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
}

/// The sums of a team's members. See [`Status::team_ranking`] for an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TeamScore {
    /// The team.
    pub name: String,
    /// How many of its members are alive.
    pub alive: usize,
    /// Their kills that stand.
    pub kills: usize,
    /// Their points.
    pub points: i64,
    /// Whether all of them have [left](Score::left), so that it cannot win on points.
    pub left: bool,
}

impl Status {
    /// The players as a scoreboard lists them, each with their rank. Those who can win go first:
    /// the living, or on points all who have not left. Equals share a rank.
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
        ranked(&self.players, |score| match self.winner_rule {
            WinnerRule::Alive => (score.alive, score.kills as i64),
            WinnerRule::Points => (!score.left, score.points),
        })
    }

    /// As [`ranking`](Self::ranking), for the teams. Each comes with its members, the most kills first.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let players = [Player::new("An").team("Red"), Player::new("Bert").team("Red"), Player::new("Cas")];
    /// let mut game = Game::new(players, &GameOptions::new().teams(true), [7; 32], now)?;
    /// game.kill(&Claim::new().by("Bert"), now)?;
    ///
    /// let status = game.status();
    /// let (rank, team, members) = &status.team_ranking()[0];
    /// assert_eq!((*rank, &*team.name, team.kills, members.len()), (1, "Red", 1, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn team_ranking(&self) -> Vec<(usize, &TeamScore, Vec<&Score>)> {
        let ranked = ranked(&self.teams, |team| match self.winner_rule {
            WinnerRule::Alive => (team.alive > 0, team.kills as i64),
            WinnerRule::Points => (!team.left, team.points),
        });
        let mut members = by_team(&self.players);
        ranked
            .into_iter()
            .map(|(rank, team)| (rank, team, members.remove(&*team.name).unwrap_or_default()))
            .collect()
    }
}

/// `merit` gives whether an item can win, and its score.
fn ranked<T>(items: &[T], merit: impl Fn(&T) -> (bool, i64)) -> Vec<(usize, &T)> {
    let mut items: Vec<&T> = items.iter().collect();
    items.sort_by_key(|item| Reverse(merit(item)));
    let rank = |item: &T| 1 + items.partition_point(|other| merit(other) > merit(item));
    items.iter().map(|&item| (rank(item), item)).collect()
}

fn by_team(players: &[Score]) -> BTreeMap<&str, Vec<&Score>> {
    let mut teams: BTreeMap<&str, Vec<&Score>> = BTreeMap::new();
    for score in players {
        if let Some(team) = &score.team {
            teams.entry(team).or_default().push(score);
        }
    }
    teams
}

fn team_scores(players: &[Score]) -> Vec<TeamScore> {
    let sum = |(name, members): (&str, Vec<&Score>)| TeamScore {
        name: name.to_owned(),
        alive: members.iter().filter(|member| member.alive).count(),
        kills: members.iter().map(|member| member.kills).sum(),
        points: members.iter().map(|member| member.points).sum(),
        left: members.iter().all(|member| member.left),
    };
    let mut teams: Vec<TeamScore> = by_team(players).into_iter().map(sum).collect();
    teams.sort_by_cached_key(|team| (Reverse(team.kills), alphabetical(&team.name)));
    teams
}

/// # What can be published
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
            points: self.state.points(id, self.saved.scoring),
            wanted: self.is_wanted(id),
            left: self.state.has_left(id, &self.saved.events),
            team: self.has_teams().then(|| self.team_name(self.state.ring.team_of(id)).to_owned()),
        };
        let mut players: Vec<Score> = self.members().map(score).collect();
        players.sort_by_cached_key(|score| (Reverse(score.kills), alphabetical(&score.name)));

        Status {
            alive: self.alive(),
            ended: self.is_over(),
            winner: self.winner().map(String::from),
            teams: team_scores(&players),
            players,
            phase: self.phase(),
            winner_rule: self.winner_rule(),
            ending: self.ending().cloned(),
        }
    }

    /// The number of living players at the draw, and after each standing event, in the order in
    /// which those happened.
    pub fn survivors(&self) -> Vec<(SystemTime, usize)> {
        let mut alive = if self.is_drawn() { self.saved.players_at_the_draw() } else { 0 };
        let mut counts = vec![(self.started(), alive)];
        for (time, outcome) in self.in_order_of_time() {
            alive = (alive + outcome.arrivals().len()).saturating_sub(outcome.leavers().len());
            counts.push((time.into(), alive));
        }
        counts
    }

    /// Everyone who is out, and since when: the latest first, and then alphabetical.
    pub fn fallen(&self) -> Vec<(&str, SystemTime)> {
        let fall = |id: PlayerId| match self.state.fates[id.index()] {
            Fate::Out { event } => Some((self.name(id), self.time_of_event(event))),
            Fate::Alive | Fate::Absent => None,
        };
        let mut fallen: Vec<(&str, SystemTime)> = self.members().filter_map(fall).collect();
        fallen.sort_by_cached_key(|&(name, time)| (Reverse(time), alphabetical(name)));
        fallen
    }
}
