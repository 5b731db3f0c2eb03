//! Starting a game.

use std::time::SystemTime;

use foldhash::{HashMap, HashSet};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use spellen_repr::{closest, fold};

use crate::chance::{self, Use};
use crate::draw::Rules;
use crate::player::within;
use crate::saved::{Entry, Format, Saved};
use crate::{Game, Player, PlayerError, PlayerId, SetupError};

/// How a [`Game`] starts. By default every ring is equally likely.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct GameOptions {
    in_order: bool,
    seed: Option<u64>,
    apart: bool,
    avoid: Vec<[String; 2]>,
    missions: Vec<String>,
    shown: Vec<String>,
    language: Language,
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

    /// Takes the players' order as the ring. Teams and pairs then count only for joins and shuffles.
    pub fn in_order(self, in_order: bool) -> Self {
        Self { in_order, ..self }
    }

    /// Makes the ring and the missions follow from this seed, not from the secret. Codes never do.
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// Lets nobody start by hunting their own team. That needs no team to hold over half the players.
    pub fn apart(self, apart: bool) -> Self {
        Self { apart, ..self }
    }

    /// Sets the pairs of players of whom neither starts by hunting the other.
    pub fn avoid(
        self,
        pairs: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        Self { avoid: pairs.into_iter().map(|(a, b)| [a.into(), b.into()]).collect(), ..self }
    }

    /// Sets the ways to be killed. Each player is dealt one, as evenly as possible, and keeps it.
    pub fn missions(self, missions: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { missions: missions.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets the columns of [`Player::about`], which a player is shown of their target.
    pub fn show(self, columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { shown: columns.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets the language that the game remembers for whatever addresses its players.
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }
}

impl Game {
    /// Draws the ring, and deals the codes and missions.
    ///
    /// `secret` must be 32 bytes from the operating system's randomness. Every code, now and later,
    /// follows from it.
    ///
    /// # Errors
    /// If there are no players, one cannot play, an option is wrong, or no ring was found.
    #[expect(clippy::missing_panics_doc, reason = "all that replay checks has been checked")]
    pub fn new(
        players: impl IntoIterator<Item = impl Into<Player>>,
        options: &GameOptions,
        secret: [u8; 32],
        now: SystemTime,
    ) -> Result<Self, SetupError> {
        let (missions, mut shown, mut seen) =
            (texts(&options.missions)?, texts(&options.shown)?, HashSet::default());
        shown.retain(|column| seen.insert(fold(column).into_owned()));
        if shown.len() > Self::MAX_SHOWN {
            return Err(SetupError::TooManyColumns);
        }
        let (mut entries, ids) = enter(players, &shown, secret)?;
        let avoid = options
            .avoid
            .iter()
            .enumerate()
            .map(|(index, names)| pair(index, names, &ids, &entries));
        let avoid = avoid.collect::<Result<_, _>>()?;

        let rng = &mut chance::stream(secret, Use::Ring, 0, options.seed);
        let mut deck: Vec<usize> = (0..missions.len()).collect();
        deck.shuffle(rng);
        deck = deck.into_iter().cycle().take(entries.len()).collect();
        deck.shuffle(rng);
        entries.iter_mut().zip(deck).for_each(|(entry, mission)| entry.mission = Some(mission));

        let mut ring: Vec<PlayerId> = (0..entries.len()).map(PlayerId::at).collect();
        let mut saved = Saved {
            format: Format,
            started: now.into(),
            secret,
            language: options.language,
            apart: options.apart,
            avoid,
            missions,
            shown,
            drawn: Vec::new(),
            players: entries,
            events: Vec::new(),
        };
        if !options.in_order {
            Rules::new(&saved).draw(&mut ring, rng)?;
        }
        saved.drawn = ring;
        Ok(Self { state: saved.replay().expect("a new game is whole"), saved })
    }
}

/// By folded name.
type Ids = HashMap<String, PlayerId>;

fn enter(
    players: impl IntoIterator<Item = impl Into<Player>>,
    shown: &[String],
    secret: [u8; 32],
) -> Result<(Vec<Entry>, Ids), SetupError> {
    let mut rng = chance::stream(secret, Use::Codes, 0, None);
    let (mut entries, mut ids, mut codes) = (Vec::new(), Ids::default(), HashSet::default());
    for (index, player) in players.into_iter().enumerate() {
        let wrong = |error| SetupError::Player { index, error };
        let player = player.into().checked(shown).map_err(wrong)?;
        if index == Game::MAX_PLAYERS {
            return Err(wrong(PlayerError::TooManyPlayers));
        }
        if ids.insert(fold(&player.name).into_owned(), PlayerId::at(index)).is_some() {
            return Err(wrong(PlayerError::NameTaken { name: player.name }));
        }
        let code = chance::code(&mut rng, |code| codes.insert(code));
        entries.push(Entry { player, code, mission: None, told: None });
    }
    if entries.is_empty() { Err(SetupError::NoPlayers) } else { Ok((entries, ids)) }
}

fn pair(
    index: usize,
    names: &[String; 2],
    ids: &Ids,
    entries: &[Entry],
) -> Result<[PlayerId; 2], SetupError> {
    let find = |name: &String| {
        ids.get(&*fold(name)).copied().ok_or_else(|| {
            let suggestion = closest(name, entries.iter().map(|entry| &entry.player.name));
            SetupError::AvoidsUnknown { index, name: name.clone(), suggestion }
        })
    };
    match [find(&names[0])?, find(&names[1])?] {
        [a, b] if a == b => Err(SetupError::AvoidsSelf { index, name: names[0].clone() }),
        pair => Ok(pair),
    }
}

/// Tidy, and without the empty ones.
fn texts(texts: &[String]) -> Result<Vec<String>, SetupError> {
    let tidy = |text: &String| {
        within(text, Game::MAX_TEXT).map_err(|_| SetupError::TooLong { text: text.clone() })
    };
    texts.iter().filter_map(|text| tidy(text).transpose()).collect()
}
