//! What each player is told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::due::Topic;
use crate::{Code, Game, PlayError, PlayerId, Wanted};

/// All that one living player may know. It is for their eyes only.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Message {
    /// Whom it is for.
    pub name: String,
    /// Their address.
    pub email: Option<String>,
    /// Whom they hunt.
    pub target: String,
    /// The way in which their target must be killed.
    pub mission: Option<String>,
    /// Their own code, which they hand to their killer.
    pub code: Code,
    /// Each of the [shown](Game::shown) columns, for their target.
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
        let target = &self.saved.players[self.state.ring.link(id).target.index()];
        let cell = |column: &String| {
            (column.clone(), target.player.about.get(column).cloned().unwrap_or_default())
        };
        Message {
            name: own.player.name.clone(),
            email: own.player.email.clone(),
            target: target.player.name.clone(),
            mission: target.mission.map(|mission| self.saved.missions[mission].clone()),
            code: own.code,
            about: self.shown().iter().map(cell).collect(),
            link: self.link_of(id),
            announcement: self.saved.announcement.clone(),
            wanted: self.why_wanted(id).map(|(reason, _)| reason),
        }
    }
}
