//! What each player is told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::due::Topic;
use crate::{Code, Game, PlayError, PlayerId};

/// All that one living player may know. It is for their eyes only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

impl Game {
    /// The message for this player. It does not look at whether the game [is over](Self::is_over),
    /// so the last one left is their own target.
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
        self.messages_for(|id| self.topic(id) == Some(Topic::Target))
    }

    /// The messages of those who must be told, in alphabetical order: the living whose message has
    /// changed since [`mark_told`](Self::mark_told), or who were not in the ring then. Once the
    /// game is over there are none.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::{Claim, Game, GameOptions, Player};
    /// # let now = SystemTime::now();
    /// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
    /// assert_eq!(game.news().len(), 3);
    /// game.mark_told();
    ///
    /// game.leave(["Bert"], now)?;
    /// assert!(game.news().iter().map(|message| &message.name).eq(["An"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn news(&self) -> Vec<Message> {
        self.messages_for(|id| self.due(id) == Some(Topic::Target))
    }

    /// Notes that all [`news`](Self::news) has been passed on. Call it once that has succeeded.
    pub fn mark_told(&mut self) {
        for id in self.ids() {
            let has_target = self.topic(id) == Some(Topic::Target);
            let entry = &mut self.saved.players[id.index()];
            entry.told = has_target.then(|| self.state.ring.of(id).target);
            entry.must_hear_announcement = false;
        }
    }

    fn messages_for(&self, is_chosen: impl Fn(PlayerId) -> bool) -> Vec<Message> {
        let chosen = self.living_by_name().into_iter().filter(|&id| is_chosen(id));
        chosen.map(|id| self.message_for(id)).collect()
    }

    pub(super) fn message_for(&self, id: PlayerId) -> Message {
        let own = &self.saved.players[id.index()];
        let target = &self.saved.players[self.state.ring.of(id).target.index()];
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
        }
    }
}
