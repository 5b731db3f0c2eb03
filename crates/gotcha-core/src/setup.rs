//! Starting a game.

use std::time::SystemTime;

use foldhash::HashSet;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use spellen_repr::fold;

use crate::saved::{Entry, Format, Saved};
use crate::{Code, Game, Player, PlayerError, PlayerId, SetupError};

/// How a [`Game`] starts. By default every ring is equally likely.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct GameOptions {
    in_order: bool,
    seed: Option<u64>,
}

/// The language in which a game's players are addressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    #[serde(rename = "en")]
    English,
    /// `nl`
    #[serde(rename = "nl")]
    Dutch,
}

impl GameOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the players' order as the ring, and draws none.
    pub fn in_order(self, in_order: bool) -> Self {
        Self { in_order, ..self }
    }

    /// Makes the ring follow from this seed. Codes never do.
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }
}

impl Game {
    /// Draws the ring and deals the codes.
    ///
    /// # Errors
    /// If there are no players, or one cannot play.
    #[expect(clippy::missing_panics_doc, reason = "the checks before it are those of replay")]
    pub fn new(
        players: impl IntoIterator<Item = impl Into<Player>>,
        options: &GameOptions,
        secret: [u8; 32],
        now: SystemTime,
    ) -> Result<Self, SetupError> {
        let mut rng = ChaCha12Rng::from_seed(secret);
        let (mut entries, mut names, mut codes) =
            (Vec::new(), HashSet::default(), HashSet::default());
        for (index, player) in players.into_iter().enumerate() {
            let wrong = |error| SetupError::Player { index, error };
            let player = player.into().checked(&[]).map_err(wrong)?;
            if index == Self::MAX_PLAYERS {
                return Err(wrong(PlayerError::TooManyPlayers));
            }
            if !names.insert(fold(&player.name).into_owned()) {
                return Err(wrong(PlayerError::NameTaken { name: player.name }));
            }
            let code =
                std::iter::repeat_with(|| Code::random(&mut rng)).find(|&code| codes.insert(code));
            entries.extend(code.map(|code| Entry { player, code, mission: None, told: None }));
        }
        if entries.is_empty() {
            return Err(SetupError::NoPlayers);
        }
        let mut drawn: Vec<PlayerId> = (0..entries.len()).map(PlayerId::at).collect();
        if !options.in_order {
            drawn.shuffle(&mut options.seed.map_or(rng, ChaCha12Rng::seed_from_u64));
        }
        let saved = Saved {
            format: Format,
            started: now.into(),
            secret,
            language: Language::default(),
            apart: false,
            avoid: Vec::new(),
            missions: Vec::new(),
            shown: Vec::new(),
            drawn,
            players: entries,
            events: Vec::new(),
        };
        Ok(Self { state: saved.replay().expect("a new game is whole"), saved })
    }
}
