//! Teams: what they mean in a game, who is in which, and who may enter one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use spellen_text::{alphabetical, name_key};

use super::apply::State;
use super::saved::Damage;
use crate::limits::MAX_TEAM;
use crate::{Game, PlayError, Player, PlayerError, PlayerId};

/// What the [`team`](Player::team) of a player means.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let players = [("An", "Red"), ("Bert", "Red"), ("Cas", "Blue"), ("Dina", "Blue")];
/// let players = players.map(|(name, team)| Player::new(name).team(team));
/// let mut game = Game::new(players, &GameOptions::new().teams(true), [7; 32], now)?;
/// assert_eq!((game.team_rule(), &*game.message("An")?.target), (TeamRule::Together, "Blue"));
///
/// for (killer, victim) in [("An", "Cas"), ("Dina", "An"), ("Bert", "Dina")] {
///     game.report_kill(killer, game.message(victim)?.code, now)?;
/// }
/// assert_eq!(game.winner(), Some("Red")); // An wins too.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TeamRule {
    /// Nothing.
    #[default]
    None,
    /// Everyone plays alone, and nobody starts by hunting their own team.
    Apart,
    /// The ring is one of teams. Any living member may kill any living member of the target team, and a team is
    /// out when its last member is. A player without a team is a team of one, named after them.
    Together,
}

/// A team and its members. It holds no secret.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::*;
/// # let now = SystemTime::now();
/// let players = [Player::new("Bert").team("Red"), Player::new("An").team("RED"), Player::new("Cas")];
/// let game = Game::new(players, &GameOptions::new().teams(true), [7; 32], now)?;
/// assert!(game.teams().iter().map(|team| &team.name).eq(["Cas", "Red"]));
/// assert_eq!(game.team_of("An")?.members, ["An", "Bert"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Team {
    /// As its first member has spelled it.
    pub name: String,
    /// Living or out, in alphabetical order.
    pub members: Vec<String>,
    /// Those of them who are alive.
    pub living: Vec<String>,
    /// Whether it has its [most members](Game::team_size).
    pub is_full: bool,
}

/// Two players whom a draw or a shuffle keeps from hunting each other.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::*;
/// let options = GameOptions::new().avoid_targets([("An", "Bert")]);
/// let game = Game::new(["An", "Bert", "Cas"], &options, [7; 32], SystemTime::now())?;
/// assert_eq!(game.kept_apart()[0].to_string(), "An does not hunt Bert");
/// assert_eq!(game.message("An")?.target, "Cas");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeptApart {
    /// Who may not hunt.
    pub hunter: String,
    /// Whom they may not hunt.
    pub target: String,
    /// Whether it holds the other way round too.
    pub both_ways: bool,
}

/// # Teams
impl Game {
    /// The most members of a team that hunts together.
    pub const MAX_TEAM: usize = MAX_TEAM;

    /// What a team means in this game.
    pub fn team_rule(&self) -> TeamRule {
        match (self.saved.together, self.saved.apart) {
            (true, _) => TeamRule::Together,
            (false, true) => TeamRule::Apart,
            (false, false) => TeamRule::None,
        }
    }

    /// Whether teams hunt [together](TeamRule::Together).
    pub fn has_teams(&self) -> bool {
        self.saved.together
    }

    /// Sets the [`team_rule`](Self::team_rule) of a game that takes sign-ups.
    ///
    /// # Errors
    /// If the ring has been drawn, or teams are to hunt together and one is too large or has a bad name.
    pub fn set_team_rule(&mut self, rule: TeamRule) -> Result<(), PlayError> {
        if rule == self.team_rule() {
            return Ok(());
        }
        self.check_not_drawn()?;
        let mut game = self.clone();
        game.saved.together = rule == TeamRule::Together;
        game.saved.apart = rule == TeamRule::Apart;
        game.check_teams()?;
        *self = game;
        Ok(())
    }

    /// The most members that a team can have, counting those who are out, if the organiser has set that.
    pub fn team_size(&self) -> Option<usize> {
        self.saved.team_size.filter(|_| self.has_teams())
    }

    /// Sets the [`team_size`](Self::team_size), or removes it.
    ///
    /// # Errors
    /// If teams do not hunt together, the size is 0 or past [`MAX_TEAM`](Self::MAX_TEAM), or a team is larger.
    pub fn set_team_size(&mut self, size: Option<usize>) -> Result<(), PlayError> {
        if let Some(size) = size {
            self.check_has_teams()?;
            if !(1..=MAX_TEAM).contains(&size) {
                return Err(PlayError::InvalidTeamSize);
            }
            self.check_no_team_is_past(size)?;
        }
        self.saved.team_size = size;
        Ok(())
    }

    /// The teams that hunt together or are kept apart, in alphabetical order.
    pub fn teams(&self) -> Vec<Team> {
        let mut members: BTreeMap<String, (&str, Vec<PlayerId>)> = BTreeMap::new();
        for id in self.members() {
            let player = &self.saved.players[id.index()].player;
            let team = match self.team_rule() {
                TeamRule::Together => Some(player.team_or_name()),
                TeamRule::Apart => player.team.as_deref(),
                TeamRule::None => None,
            };
            if let Some(team) = team {
                members.entry(name_key(team)).or_insert((team, Vec::new())).1.push(id);
            }
        }
        let mut teams: Vec<Team> =
            members.into_values().map(|(name, ids)| self.team_with(name, ids)).collect();
        teams.sort_by_cached_key(|team| alphabetical(&team.name));
        teams
    }

    /// The team of this name, if teams hunt together.
    pub fn team(&self, name: &str) -> Option<Team> {
        self.find_team(name).map(|team| self.team_at(team))
    }

    /// The team in which this player hunts.
    ///
    /// # Errors
    /// If the player is unknown, or teams do not hunt together.
    pub fn team_of(&self, name: &str) -> Result<Team, PlayError> {
        self.check_has_teams()?;
        Ok(self.team_at(self.state.ring.team_of(self.find(name)?)))
    }

    /// The pairs to [avoid](crate::GameOptions::avoid), and then those that hold
    /// [one way](crate::GameOptions::avoid_targets).
    pub fn kept_apart(&self) -> Vec<KeptApart> {
        let both = self.saved.avoid.iter().map(|&pair| (pair, true));
        let all = both.chain(self.saved.avoid_targets.iter().map(|&pair| (pair, false)));
        let named = |(pair, both_ways): ([PlayerId; 2], bool)| {
            let [hunter, target] = pair.map(|id| self.name(id).to_owned());
            KeptApart { hunter, target, both_ways }
        };
        all.map(named).collect()
    }

    pub(super) fn find_team(&self, name: &str) -> Option<PlayerId> {
        self.state.teams.as_ref()?.get(&name_key(name)).copied()
    }

    pub(super) fn team_at(&self, team: PlayerId) -> Team {
        self.team_with(self.team_name(team), self.state.ring.members(team).collect())
    }

    pub(super) fn check_has_teams(&self) -> Result<(), PlayError> {
        if self.has_teams() { Ok(()) } else { Err(PlayError::NoTeams) }
    }

    /// Checks that a player may be in the team that they name. `themself` is their id, if they play already.
    pub(super) fn admit_to_team(
        &self,
        player: &mut Player,
        themself: Option<PlayerId>,
    ) -> Result<(), PlayerError> {
        let ring = &self.state.ring;
        let own = themself.map(|id| ring.team_of(id));
        let has_mates = own.is_some_and(|own| ring.members(own).count() > 1);

        // A team that was named after a player keeps that name once others are in it.
        let had_no_team =
            themself.is_some_and(|id| self.saved.players[id.index()].player.team.is_none());
        if had_no_team && has_mates && player.team.is_none() {
            player.team = own.map(|own| self.team_name(own).to_owned());
        }

        let named = self.find_team(player.team_or_name());
        if named.is_some() && named == own {
            return Ok(());
        }
        if let (Some(team), None) = (named, &player.team) {
            return Err(PlayerError::TeamNameTaken { name: self.team_name(team).to_owned() });
        }
        if self.is_drawn() && own.is_some() && (has_mates || named.is_some()) {
            return Err(PlayerError::TeamIsFixed);
        }
        match named.map(|team| self.team_at(team)) {
            Some(team) if team.is_full => {
                Err(PlayerError::TeamFull { team: team.name, limit: self.most_members() })
            }
            _ => Ok(()),
        }
    }

    /// Brings the state up to date with a checked change to the players' teams.
    pub(super) fn regroup(&mut self) {
        self.state = State::replay(&self.saved).expect("the teams were checked");
    }

    /// As [`regroup`](Self::regroup), for a change before the draw that was not checked. After an error the
    /// game must be thrown away.
    pub(super) fn check_teams(&mut self) -> Result<(), PlayerError> {
        if self.has_teams() {
            self.saved.players.iter_mut().try_for_each(|entry| entry.player.check_team())?;
        }
        self.state = match State::replay(&self.saved) {
            Ok(state) => state,
            Err(Damage::Player(_, error)) => return Err(error),
            Err(damage) => unreachable!("only the teams have changed: {damage}"),
        };
        self.check_no_team_is_past(self.most_members())?;
        if self.size().fits() { Ok(()) } else { Err(PlayerError::TooMuchText) }
    }

    fn check_no_team_is_past(&self, limit: usize) -> Result<(), PlayerError> {
        match self.all_teams().find(|&team| self.state.ring.members(team).count() > limit) {
            Some(team) => {
                Err(PlayerError::TeamFull { team: self.team_name(team).to_owned(), limit })
            }
            None => Ok(()),
        }
    }

    fn most_members(&self) -> usize {
        self.team_size().unwrap_or(MAX_TEAM)
    }

    fn team_with(&self, name: &str, mut members: Vec<PlayerId>) -> Team {
        members.sort_by_cached_key(|&id| alphabetical(self.name(id)));
        let living = members.iter().filter(|&&id| self.state.ring.is_alive(id));
        Team {
            name: name.to_owned(),
            living: living.map(|&id| self.name(id).to_owned()).collect(),
            is_full: self.has_teams() && members.len() >= self.most_members(),
            members: members.into_iter().map(|id| self.name(id).to_owned()).collect(),
        }
    }
}
