//! What each player is told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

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
}

impl Game {
    /// The message for this player.
    ///
    /// # Errors
    /// If the player is unknown or out.
    pub fn message(&self, name: &str) -> Result<Message, PlayError> {
        Ok(self.message_for(self.living(self.find(name)?)?))
    }

    fn message_for(&self, id: PlayerId) -> Message {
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
        }
    }
}
