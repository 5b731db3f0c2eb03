//! Starting a game.

use std::time::SystemTime;

use foldhash::{HashMap, HashSet};
use rand::Rng;
use rand::seq::SliceRandom;
use spellen_text::{closest, fold, name_key};

use super::apply::State;
use super::chance::{self, Chance};
use super::chunks::Chunks;
use super::directory::{Directory, taken};
use super::saved::{Entry, Format, Saved, SignUp, Site};
use super::schedule::Plan;
use crate::player::{check_name, within};
use crate::{Game, Language, Player, PlayerError, PlayerId, Scoring, SetupError, WinnerRule};

/// How a [`Game`] starts. By default every ring is equally likely.
///
/// ```
/// # use std::time::SystemTime;
/// use gotcha_core::{Game, GameOptions};
///
/// let options = GameOptions::new().avoid([("An", "Bert")]).missions(["with a wet sponge"]);
/// let game = Game::new(["An", "Bert", "Cas", "Dina"], &options, [7; 32], SystemTime::now())?;
/// assert_ne!(game.message("An")?.target, "Bert");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct GameOptions {
    in_order: bool,
    seed: Option<u64>,
    apart: bool,
    together: bool,
    avoid: Vec<[String; 2]>,
    avoid_targets: Vec<[String; 2]>,
    missions: Vec<String>,
    shown: Vec<String>,
    language: Language,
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

    /// Lets the players of a team hunt [together](crate::TeamRule), as one. With [`in_order`](Self::in_order),
    /// teams stand in the order of their first members.
    pub fn teams(self, together: bool) -> Self {
        Self { together, ..self }
    }

    /// Sets hunters, each with a target that they do not start with. Last year's ring is such a list.
    pub fn avoid_targets(
        self,
        hunts: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        Self {
            avoid_targets: hunts.into_iter().map(|(a, b)| [a.into(), b.into()]).collect(),
            ..self
        }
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

/// # Starting a game
impl Game {
    /// Draws the ring, and deals the codes and missions.
    ///
    /// `secret` must be 32 bytes from the operating system's randomness. Every code and link follows
    /// from it.
    ///
    /// ```
    /// use std::time::SystemTime;
    ///
    /// use gotcha_core::{Game, GameOptions};
    ///
    /// let mut secret = [0; 32];
    /// getrandom::fill(&mut secret).map_err(|error| error.to_string())?;
    /// let game = Game::new(["An", "Bert", "Cas"], &GameOptions::new(), secret, SystemTime::now())?;
    /// assert_eq!(game.alive(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are no players, one cannot play, an option is wrong, or no ring was found.
    pub fn new(
        players: impl IntoIterator<Item = impl Into<Player>>,
        options: &GameOptions,
        secret: [u8; 32],
        now: SystemTime,
    ) -> Result<Self, SetupError> {
        let mut saved = empty(options, secret, now)?;
        let (entries, directory) = enter(players, &saved)?;
        [saved.avoid, saved.avoid_targets] = pairs_to_avoid(options, &directory, &entries)?;
        saved.players = entries.into_iter().collect();

        let rng = &mut chance::for_event(secret, 0, options.seed);
        deal_missions(saved.players.iter_mut().collect(), saved.missions.len(), rng);

        let mut game = Self::from_new(saved);
        let mut ring: Vec<PlayerId> = game.all_teams().collect();
        if let (true, &[team]) = (options.together, &ring[..]) {
            return Err(SetupError::OneTeam { team: game.team_name(team).to_owned() });
        }
        if !options.in_order {
            game.rules_of_the_draw().draw(&mut ring, rng)?;
        }
        game.start_with(ring);
        if game.size().fits() { Ok(game) } else { Err(SetupError::TooMuchText) }
    }

    /// Makes a game without players, which takes [sign-ups](Self::sign_up) until its
    /// [`draw`](Self::draw) or its [start](Self::set_period). `secret` is as for [`new`](Self::new).
    ///
    /// The order of the ring is the draw's to choose, so the options' `in_order` and `seed` do nothing.
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let mut game = Game::open(&GameOptions::new().missions(["with a sponge"]), [7; 32], now)?;
    /// game.sign_up("An", now)?;
    /// assert_eq!(game.message("An"), Err(PlayError::NotDrawn));
    ///
    /// game.sign_up("Bert", now)?;
    /// game.draw(Order::Random, now)?;
    /// assert_eq!(game.message("An")?.target, "Bert");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If an option is wrong. There is nobody to [avoid](GameOptions::avoid) yet.
    pub fn open(
        options: &GameOptions,
        secret: [u8; 32],
        now: SystemTime,
    ) -> Result<Self, SetupError> {
        pairs_to_avoid(options, &Directory::default(), &[])?;
        Ok(Self::from_new(empty(options, secret, now)?))
    }

    fn from_new(saved: Saved) -> Self {
        let state = State::replay(&saved).expect("a new game is whole");
        Self { saved, state, fell_due: Vec::new() }
    }
}

fn empty(options: &GameOptions, secret: [u8; 32], now: SystemTime) -> Result<Saved, SetupError> {
    if options.together && options.apart {
        return Err(SetupError::TogetherAndApart);
    }
    Ok(Saved {
        format: Format,
        started: now.into(),
        secret,
        language: options.language,
        apart: options.apart,
        avoid: Chunks::default(),
        missions: tidy_texts(&options.missions)?,
        shown: shown_columns(&options.shown)?,
        drawn: Chunks::default(),
        players: Chunks::default(),
        events: Chunks::default(),
        site: Site::default(),
        sign_up: SignUp::default(),
        plan: Plan::default(),
        zone: None,
        announcement: None,
        winner: WinnerRule::default(),
        is_served: false,
        together: options.together,
        team_size: None,
        avoid_targets: Chunks::default(),
        scoring: Scoring::default(),
    })
}

/// Checks the players, and deals each a code.
fn enter(
    players: impl IntoIterator<Item = impl Into<Player>>,
    saved: &Saved,
) -> Result<(Vec<Entry>, Directory), SetupError> {
    let mut team_sizes: HashMap<String, usize> = HashMap::default();
    let mut rng = Chance(saved.secret).for_codes(0);
    let mut entries: Vec<Entry> = Vec::new();
    let mut directory = Directory::default();
    let mut codes = HashSet::default();

    for (index, player) in players.into_iter().enumerate() {
        let refusal = |error| SetupError::Player { index, error };
        let mut player = player.into().checked(&saved.shown).map_err(refusal)?;
        if index == Game::MAX_PLAYERS {
            return Err(refusal(PlayerError::TooManyPlayers));
        }
        check_name(&player.name).map_err(refusal)?;
        if saved.together {
            player.check_team().map_err(refusal)?;
            let size = team_sizes.entry(name_key(player.team_or_name())).or_default();
            *size += 1;
            if *size > Game::MAX_TEAM {
                let team = player.team_or_name().to_owned();
                return Err(refusal(PlayerError::TeamFull { team, limit: Game::MAX_TEAM }));
            }
        }
        let namesake = directory.alike(&player.name).next();
        if let Some(other) = directory.insert(&player, PlayerId::at(index)).or(namesake) {
            return Err(refusal(taken(&player, &entries[other.index()].player)));
        }
        let code = chance::free_code(&mut rng, |code| codes.insert(code));
        entries.push(Entry::new(player, code, None));
    }

    if entries.is_empty() {
        return Err(SetupError::NoPlayers);
    }
    Ok((entries, directory))
}

/// The first shuffle decides which missions are dealt once more than the others.
pub(super) fn deal_missions(entries: Vec<&mut Entry>, missions: usize, rng: &mut impl Rng) {
    let mut missions: Vec<usize> = (0..missions).collect();
    missions.shuffle(rng);

    let mut deck: Vec<usize> = missions.into_iter().cycle().take(entries.len()).collect();
    deck.shuffle(rng);
    for (entry, mission) in entries.into_iter().zip(deck) {
        entry.mission = Some(mission);
    }
}

/// Those that hold both ways, and those that hold one way.
fn pairs_to_avoid(
    options: &GameOptions,
    directory: &Directory,
    entries: &[Entry],
) -> Result<[Chunks<[PlayerId; 2]>; 2], SetupError> {
    let pairs = options.avoid.iter().chain(&options.avoid_targets).enumerate();
    let mut pairs = pairs.map(|(index, names)| pair_to_avoid(index, names, directory, entries));
    let both_ways = pairs.by_ref().take(options.avoid.len()).collect::<Result<_, _>>()?;
    Ok([both_ways, pairs.collect::<Result<_, _>>()?])
}

fn pair_to_avoid(
    index: usize,
    [one, other]: &[String; 2],
    directory: &Directory,
    entries: &[Entry],
) -> Result<[PlayerId; 2], SetupError> {
    let find = |name: &String| {
        directory.find(name).ok_or_else(|| {
            let suggestion = closest(name, entries.iter().map(|entry| &entry.player.name));
            SetupError::AvoidsUnknown { index, name: name.clone(), suggestion }
        })
    };

    let pair = [find(one)?, find(other)?];
    if pair[0] == pair[1] {
        return Err(SetupError::AvoidsSelf { index, name: one.clone() });
    }
    Ok(pair)
}

/// Each column once.
pub(super) fn shown_columns(columns: &[String]) -> Result<Vec<String>, SetupError> {
    let mut shown = tidy_texts(columns)?;
    let mut seen = HashSet::default();
    shown.retain(|column| seen.insert(fold(column).into_owned()));

    if shown.len() > Game::MAX_SHOWN {
        return Err(SetupError::TooManyColumns);
    }
    Ok(shown)
}

/// Tidy, and without the empty ones.
pub(super) fn tidy_texts(texts: &[String]) -> Result<Vec<String>, SetupError> {
    let tidy = |text: &String| {
        within(text, Game::MAX_TEXT).map_err(|_| SetupError::TooLong { text: text.clone() })
    };
    texts.iter().filter_map(|text| tidy(text).transpose()).collect()
}
