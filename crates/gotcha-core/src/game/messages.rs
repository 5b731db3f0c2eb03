//! What each player is told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use spellen_text::alphabetical;

use super::due::Topic;
use super::ending::checksum;
use crate::{Code, Game, PlayError, PlayerId, Wanted};

/// All that one living player may know. It is for their eyes only.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Message {
    /// Whom it is for.
    pub name: String,
    /// Their address.
    pub email: Option<String>,
    /// Whom they hunt: a player, or in a game of teams a team.
    pub target: String,
    /// The way in which their target must be killed. In a game of teams, see `target_members`.
    pub mission: Option<String>,
    /// Their own code, which they hand to their killer.
    pub code: Code,
    /// Each of the [shown](Game::shown) columns, for their target. In a game of teams it is empty.
    pub about: BTreeMap<String, String>,
    /// The address of their own page, once the game has a [`url`](Game::url).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// The game's [announcement](Game::announcement).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub announcement: Option<String>,
    /// Why they are wanted, if they are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wanted: Option<Wanted>,
    /// The name of their own team, in a game of teams.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// The others in that team, living or out, in alphabetical order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mates: Vec<String>,
    /// In a game of teams: the living members of the target team, in alphabetical order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub target_members: Vec<Target>,
}

/// A player who is hunted, in the [`Message`] of a game of teams.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::*;
/// let players = [Player::new("An"), Player::new("Bert").team("Blue"), Player::new("Cas").team("Blue")];
/// let game = Game::new(players, &GameOptions::new().teams(true), [7; 32], SystemTime::now())?;
/// assert!(game.message("An")?.target_members.iter().map(|target| &target.name).eq(["Bert", "Cas"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Target {
    /// The player.
    pub name: String,
    /// The way in which they must be killed.
    pub mission: Option<String>,
    /// Each of the [shown](Game::shown) columns, for them.
    pub about: BTreeMap<String, String>,
}

/// # The organiser's view of the targets
impl Game {
    /// A player's target, mission and code, for the organiser or for a card that is printed ahead.
    /// It gives them also before the start and after the end. To tell a player, use
    /// [`letter`](Self::letter), which does not.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Game, GameOptions};
    /// let options = GameOptions::new().missions(["with a wet sponge"]);
    /// let game = Game::new(["An", "Bert"], &options, [7; 32], SystemTime::now())?;
    ///
    /// let message = game.message("an")?;
    /// assert_eq!(message.target, "Bert");
    /// assert_eq!(message.mission.as_deref(), Some("with a wet sponge"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the player is unknown or out, or the ring is not drawn.
    pub fn message(&self, name: &str) -> Result<Message, PlayError> {
        Ok(self.message_for(self.find_living(name)?))
    }

    /// The messages of all the living, in alphabetical order. Once the game is over there are none.
    pub fn messages(&self) -> Vec<Message> {
        let hunting =
            self.living_by_name().into_iter().filter(|&id| self.topic(id) == Some(Topic::Target));
        hunting.map(|id| self.message_for(id)).collect()
    }

    pub(super) fn message_for(&self, id: PlayerId) -> Message {
        let own = &self.saved.players[id.index()];
        let ring = &self.state.ring;
        let target_team = ring.link(id).target;
        let (target, mut target_members) = if self.has_teams() {
            let name = self.team_name(target_team).to_owned();
            let members = ring.living(target_team).map(|member| self.as_target(member));
            (Target { name, mission: None, about: BTreeMap::new() }, members.collect())
        } else {
            (self.as_target(target_team), Vec::new())
        };
        target_members.sort_by_cached_key(|member| alphabetical(&member.name));
        let mut mates: Vec<String> = ring
            .members(id)
            .filter(|&mate| mate != id)
            .map(|mate| self.name(mate).to_owned())
            .collect();
        mates.sort_by_cached_key(|mate| alphabetical(mate));

        Message {
            name: own.player.name.clone(),
            email: own.player.email.clone(),
            target: target.name,
            mission: target.mission,
            code: own.code,
            about: target.about,
            link: self.link_of(id),
            announcement: self.saved.announcement.clone(),
            wanted: self.why_wanted(id).map(|(reason, _)| reason),
            team: self.has_teams().then(|| self.team_name(ring.team_of(id)).to_owned()),
            mates,
            target_members,
        }
    }

    /// Stands for the team-mates and the living targets in this player's message. It is 0 without teams.
    pub(super) fn members_in_message(&self, id: PlayerId) -> u32 {
        let ring = &self.state.ring;
        if self.has_teams() {
            checksum(ring.members(id).chain(ring.living(ring.link(id).target)))
        } else {
            0
        }
    }

    fn as_target(&self, id: PlayerId) -> Target {
        let entry = &self.saved.players[id.index()];
        let cell = |column: &String| {
            (column.clone(), entry.player.about.get(column).cloned().unwrap_or_default())
        };
        Target {
            name: entry.player.name.clone(),
            mission: entry.mission.map(|mission| self.saved.missions[mission].clone()),
            about: self.shown().iter().map(cell).collect(),
        }
    }
}
