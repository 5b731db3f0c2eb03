//! What an organiser knows of a player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use spellen_text::{Brief, Hint, closest, fold, has_visible_letter, tidy};

use crate::limits::{MAX_NAME, MAX_TEXT, TOO_MUCH_TEXT};

/// A player as they signed up. A [`Game`](crate::Game) checks and tidies it on entry.
///
/// ```
/// # use std::time::SystemTime;
/// use gotcha_core::{Game, GameOptions, Player};
///
/// let an = Player::new(" An  Maes").email("an@example.org").about("Study", "Law");
/// let options = GameOptions::new().show(["Study"]);
/// let game = Game::new([an, Player::new("Bert")], &options, [7; 32], SystemTime::now())?;
///
/// let message = game.message("Bert")?;
/// assert_eq!([&message.target, &message.about["Study"]], ["An Maes", "Law"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Names match whatever their letter case, spacing or Unicode normal form.
    pub name: String,
    /// Your own id for them, such as their chat account. It is kept exactly, and no two players share one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Where their messages go.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
    /// Teams match as names do. The game's [`TeamRule`](crate::TeamRule) says what a team means.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// What their hunter is shown, by the [shown](crate::Game::shown) columns.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub about: BTreeMap<String, String>,
}

/// Why a [`Player`] cannot be in a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum PlayerError {
    /// The name is empty.
    #[error("a name is empty; give each player one")]
    EmptyName,
    /// The name has no letter or digit that can be seen, or has a control character.
    #[error(
        "{} is not a name; it needs a letter or a digit, and may have no control characters",
        Brief(name)
    )]
    UnreadableName { name: String },
    /// A name past [`Game::MAX_NAME`](crate::Game::MAX_NAME), or another text past
    /// [`Game::MAX_TEXT`](crate::Game::MAX_TEXT).
    #[error("{} is too long; shorten it to {limit} characters", Brief(text))]
    TooLong { text: String, limit: usize },
    /// Another player, living or out, has this name.
    #[error(
        "the game has a player {} already; add something that tells the two apart",
        Brief(name)
    )]
    NameTaken { name: String },
    /// Another player has this [id](Player::id).
    #[error("that account already plays, as {}", Brief(name))]
    IdTaken { name: String },
    /// A player without a team has the `name` of a team, or a team is to get the name of another.
    #[error("there is a team {} already; choose another name, or join that team", Brief(name))]
    TeamNameTaken { name: String },
    /// The team has its [most members](crate::Game::team_size), counting those who are out.
    #[error("team {} cannot have more than {limit} members; choose another team", Brief(team))]
    TeamFull { team: String, limit: usize },
    /// The ring has been drawn, and the player would change teams.
    #[error("the ring has been drawn, so nobody can change teams")]
    TeamIsFixed,
    /// The game does not show this column.
    #[error(
        "the game shows no column {}; {}",
        Brief(column),
        Hint(suggestion, "name one that it shows")
    )]
    UnknownColumn { column: String, suggestion: Option<String> },
    /// More than [`Game::MAX_PLAYERS`](crate::Game::MAX_PLAYERS).
    #[error("there are too many players; a game holds up to 100,000")]
    TooManyPlayers,
    /// The messages would pass [`Game::MAX_MESSAGES_SIZE`](crate::Game::MAX_MESSAGES_SIZE).
    #[error("{TOO_MUCH_TEXT}")]
    TooMuchText,
}

impl Player {
    /// A player with only a name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), id: None, email: None, team: None, about: BTreeMap::new() }
    }

    /// Sets your own id for them, by which [`Game::player_by_id`](crate::Game::player_by_id) finds them.
    #[must_use]
    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// Sets the address. An empty one is none.
    #[must_use]
    pub fn email(self, email: impl Into<String>) -> Self {
        Self { email: Some(email.into()), ..self }
    }

    /// Sets the team. An empty one is none.
    #[must_use]
    pub fn team(self, team: impl Into<String>) -> Self {
        Self { team: Some(team.into()), ..self }
    }

    /// Sets what their hunter is shown in one column.
    #[must_use]
    pub fn about(mut self, column: impl Into<String>, text: impl Into<String>) -> Self {
        let column = column.into();
        self.about.retain(|known, _| fold(known) != fold(&column));
        self.about.insert(column, text.into());
        self
    }

    /// Where teams hunt together, a player without one is a team that is named after them.
    pub(crate) fn team_or_name(&self) -> &str {
        self.team.as_deref().unwrap_or(&self.name)
    }

    /// For a team that hunts together, whose name is published. A dash in a sheet is no team.
    pub(crate) fn check_team(&mut self) -> Result<(), PlayerError> {
        self.team.take_if(|team| !has_visible_letter(team));
        self.team.as_deref().map_or(Ok(()), check_name)
    }

    /// With tidy texts, no empty ones, and the columns spelled as in `shown`.
    pub(crate) fn checked(&self, shown: &[String]) -> Result<Self, PlayerError> {
        let name = within(&self.name, MAX_NAME)?.ok_or(PlayerError::EmptyName)?;
        let text = |text: &Option<String>| within(text.as_deref().unwrap_or(""), MAX_TEXT);
        let mut about = BTreeMap::new();
        for (column, value) in &self.about {
            let exact = shown.iter().find(|known| *known == column);
            let known = exact.or_else(|| shown.iter().find(|known| fold(known) == fold(column)));
            let known = known.ok_or_else(|| PlayerError::UnknownColumn {
                column: column.clone(),
                suggestion: closest(column, shown),
            })?;
            about.extend(within(value, MAX_TEXT)?.map(|value| (known.clone(), value)));
        }
        if let Some(id) = self.id.as_ref().filter(|id| id.chars().count() > MAX_TEXT) {
            return Err(PlayerError::TooLong { text: id.clone(), limit: MAX_TEXT });
        }
        Ok(Self {
            name,
            id: self.id.clone(),
            email: text(&self.email)?,
            team: text(&self.team)?,
            about,
        })
    }
}

impl From<&str> for Player {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl From<String> for Player {
    fn from(name: String) -> Self {
        Self::new(name)
    }
}

/// For the name of a player or a team that enters a game. Those in a stored game stay as they are.
pub(crate) fn check_name(name: &str) -> Result<(), PlayerError> {
    within(name, MAX_NAME)?;
    if has_visible_letter(name) && !name.contains(char::is_control) {
        return Ok(());
    }
    Err(PlayerError::UnreadableName { name: name.to_owned() })
}

/// The tidy text, unless it is empty.
pub(crate) fn within(text: &str, limit: usize) -> Result<Option<String>, PlayerError> {
    match tidy(text) {
        text if text.chars().nth(limit).is_some() => Err(PlayerError::TooLong { text, limit }),
        text => Ok(Some(text).filter(|text| !text.is_empty())),
    }
}

/// As [`within`], but it keeps the line breaks.
pub(crate) fn lines_within(text: &str, limit: usize) -> Result<Option<String>, PlayerError> {
    let lines: Vec<String> = text.trim().lines().map(tidy).collect();
    match lines.join("\n") {
        text if text.chars().nth(limit).is_some() => Err(PlayerError::TooLong { text, limit }),
        text => Ok(Some(text).filter(|text| !text.is_empty())),
    }
}
