//! A game, and what can be read from it.

mod apply;
pub(crate) mod batch;
pub(crate) mod catch_up;
mod chance;
pub(crate) mod changes;
mod chunks;
pub(crate) mod claim;
mod codes;
mod directory;
mod draw;
mod due;
pub(crate) mod ending;
mod erase;
pub(crate) mod error;
pub(crate) mod event;
mod fits;
pub(crate) mod history;
pub(crate) mod hold;
mod idle;
pub(crate) mod kill;
pub(crate) mod letters;
pub(crate) mod messages;
pub(crate) mod outlook;
mod past;
pub(crate) mod penalty;
pub(crate) mod phase;
mod play;
pub(crate) mod points;
mod report;
mod revive;
pub(crate) mod rows;
mod saved;
pub(crate) mod schedule;
mod sentences;
mod settings;
pub(crate) mod setup;
pub(crate) mod sign_ups;
mod site;
mod size;
pub(crate) mod standings;
mod team_links;
mod team_names;
mod team_ring;
pub(crate) mod teams;
mod undo;
pub(crate) mod wanted;

use std::fmt::{self, Formatter};
use std::time::SystemTime;

use foldhash::HashSet;
use rand::rngs::ChaCha12Rng;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_text::{NameList, alphabetical};

use self::apply::{Fate, State};
use self::chance::Chance;
use self::codes::{CodeOwner, CodeStatus};
use self::event::{Outcome, Record};
use self::saved::Saved;
use crate::{Code, Due, Event, Language, PlayError, Player, PlayerId, limits};

/// A live game: its players, the ring that was drawn, and every event since.
///
/// From the draw on the living form exactly one ring, alone or [in teams](crate::TeamRule).
/// Names match whatever their letter case,
/// spacing or Unicode normal form.
///
/// Every call that takes the time first carries out what the schedule has due by then. Apart from
/// that, a call that is refused changes nothing.
///
/// Serde gives a versioned form that holds every secret of the game. Reading it checks and replays
/// all events, and needs a self-describing format such as JSON. A clone is cheap: it shares what
/// neither game changes.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Claim, Game, GameOptions, Player};
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert", "Cas"], &GameOptions::new().in_order(true), [7; 32], now)?;
/// game.kill(&Claim::new().by("An"), now)?;
/// assert!(game.ring().eq(["An", "Cas"]));
///
/// let saved = serde_json::to_string(&game)?;
/// assert_eq!(serde_json::from_str::<Game>(&saved)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    saved: Saved,
    state: State,
    /// What has fallen due since [`catch_up`](Self::catch_up) was last called. It is never saved.
    fell_due: Vec<Due>,
}

/// # Reading a game
impl Game {
    /// The version of the serde form that is written. Every earlier version is read too.
    pub const FORMAT: u32 = saved::FORMAT;
    /// The most players in a game, living or out.
    pub const MAX_PLAYERS: usize = limits::MAX_PLAYERS;
    /// The most characters in a name.
    pub const MAX_NAME: usize = limits::MAX_NAME;
    /// The most characters in an address, a team, a mission or a shown column.
    pub const MAX_TEXT: usize = limits::MAX_TEXT;
    /// The most columns that a game shows.
    pub const MAX_SHOWN: usize = limits::MAX_SHOWN;
    /// The most bytes in the [messages](Self::messages) of all players together. Each change that
    /// would pass it is refused.
    pub const MAX_MESSAGES_SIZE: usize = limits::MAX_MESSAGES_SIZE;

    /// The names of the living, or of their teams, each hunting the next. This gives away every target.
    pub fn ring(&self) -> impl ExactSizeIterator<Item = &str> {
        self.state.ring.teams().map(|team| self.team_name(team))
    }

    /// The number of living players, at least 1. Before the draw it is the number of sign-ups.
    pub fn alive(&self) -> usize {
        self.state.ring.living_players()
    }

    /// Whether one player or team is left, or the game was ended.
    pub fn is_over(&self) -> bool {
        self.state.is_over()
    }

    /// When the game was [ended](Self::end), by a call or by its schedule. No new round can follow.
    pub fn ended(&self) -> Option<SystemTime> {
        self.state.ended.map(Into::into)
    }

    /// A player, living or out.
    ///
    /// # Errors
    /// If nobody has this name. The error holds a suggestion.
    pub fn player(&self, name: &str) -> Result<&Player, PlayError> {
        self.find(name).map(|id| &self.saved.players[id.index()].player)
    }

    /// The player with this [id](Player::id) of your own, living or out.
    ///
    /// ```
    /// # use std::time::{Duration, SystemTime};
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let players = [Player::new("An").id("U17"), Player::new("Bert").id("U42")];
    /// let game = Game::new(players, &GameOptions::new(), [7; 32], now)?;
    /// assert_eq!(game.player_by_id("U42")?.name, "Bert");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If nobody has this id.
    pub fn player_by_id(&self, id: &str) -> Result<&Player, PlayError> {
        let player = self.state.directory.find_by_own_id(id).ok_or(PlayError::UnknownId)?;
        Ok(&self.saved.players[player.index()].player)
    }

    /// Every player, living or out, in alphabetical order.
    pub fn players(&self) -> Vec<&Player> {
        let mut players: Vec<&Player> =
            self.members().map(|id| &self.saved.players[id.index()].player).collect();
        players.sort_by_cached_key(|player| alphabetical(&player.name));
        players
    }

    /// Every player who may be meant by this name, in alphabetical order. It forgives accents, the
    /// order of words, a missing word and a slip.
    pub fn suggestions(&self, typed: &str) -> Vec<&str> {
        self.name_list().like(typed)
    }

    /// The log, undone events included.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> + ExactSizeIterator {
        (1..self.saved.events.len() + 1).map(|id| self.logged(id))
    }

    /// The event with this [id](Event::id).
    pub fn event(&self, id: usize) -> Option<Event> {
        (1..=self.saved.events.len()).contains(&id).then(|| self.logged(id))
    }

    /// When the ring was drawn. Until then, when the game was opened.
    pub fn started(&self) -> SystemTime {
        self.saved.started.into()
    }

    /// The language in which the players are addressed.
    pub fn language(&self) -> Language {
        self.saved.language
    }

    /// Whether teams are kept [apart](crate::GameOptions::apart).
    pub fn keeps_teams_apart(&self) -> bool {
        self.saved.apart
    }

    /// The columns that a player is shown of their target.
    pub fn shown(&self) -> &[String] {
        &self.saved.shown
    }

    fn name(&self, id: PlayerId) -> &str {
        &self.saved.players[id.index()].player.name
    }

    fn team_name(&self, team: PlayerId) -> &str {
        self.saved.team_name(team)
    }

    /// Every id that was dealt, also for a join that was taken back.
    fn ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.saved.players.len()).map(PlayerId::at)
    }

    /// Everyone who plays, living or out.
    fn members(&self) -> impl Iterator<Item = PlayerId> {
        self.ids().filter(|id| self.state.fates[id.index()] != Fate::Absent)
    }

    /// Every team, in the ring or out, in the order of their first members.
    fn all_teams(&self) -> impl Iterator<Item = PlayerId> {
        self.members().filter(|&id| self.state.ring.team_of(id) == id)
    }

    fn find(&self, name: &str) -> Result<PlayerId, PlayError> {
        self.state.directory.find(name).ok_or_else(|| PlayError::UnknownPlayer {
            name: name.to_owned(),
            suggestion: self.suggestions(name).first().map(|&name| name.to_owned()),
        })
    }

    fn find_living(&self, name: &str) -> Result<PlayerId, PlayError> {
        self.check_drawn()?;
        self.living(self.find(name)?)
    }

    /// The players with these names, who must all differ.
    fn find_each(
        &self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        find: impl Fn(&Self, &str) -> Result<PlayerId, PlayError>,
    ) -> Result<Vec<PlayerId>, PlayError> {
        let found = names.into_iter().map(|name| find(self, name.as_ref()));
        let players = found.collect::<Result<Vec<_>, _>>()?;

        let mut seen = HashSet::default();
        match players.iter().find(|&&id| !seen.insert(id)) {
            Some(&twice) => Err(PlayError::NamedTwice { name: self.name(twice).to_owned() }),
            None => Ok(players),
        }
    }

    fn name_list(&self) -> NameList<'_> {
        NameList::new(self.members().map(|id| self.name(id)))
    }

    /// The order for any list that leaves the organiser: ring order would give the ring away.
    fn living_by_name(&self) -> Vec<PlayerId> {
        let mut living: Vec<PlayerId> = self.state.ring.players().collect();
        living.sort_by_cached_key(|&id| alphabetical(self.name(id)));
        living
    }

    fn living(&self, id: PlayerId) -> Result<PlayerId, PlayError> {
        match self.state.fates[id.index()] {
            Fate::Alive => Ok(id),
            Fate::Out { event } => Err(PlayError::Out { name: self.name(id).to_owned(), event }),
            // Only their code can still point at someone whose join was taken back.
            Fate::Absent => Err(PlayError::UnknownCode),
        }
    }

    fn standing_records(&self) -> impl Iterator<Item = &Record> {
        self.saved.events.iter().filter(|record| !record.undone)
    }

    fn last_standing(&self) -> Option<&Outcome> {
        self.state.standing.last().map(|id| &self.saved.events[id - 1].outcome)
    }

    /// Adds an event that the caller has checked, and gives its id.
    fn record(&mut self, outcome: Outcome, time: SystemTime) -> usize {
        let record = Record { time: time.into(), undone: false, outcome };
        let event = self.saved.events.len() + 1;
        self.state.apply(event, &record, &self.saved.players).expect("the event was checked");
        self.saved.events.push(record);
        self.state.find_ending(&self.saved);
        event
    }

    fn record_and_log(&mut self, outcome: Outcome, time: SystemTime) -> Event {
        let event = self.record(outcome, time);
        self.logged(event)
    }

    /// For the secrets of the player with this name, or with an empty name for the game's own.
    fn chance(&self, name: &str, now: SystemTime) -> Chance {
        Chance::new(self.saved.secret, name, now)
    }

    /// The chance for the next event.
    fn rng(&self, seed: Option<u64>) -> ChaCha12Rng {
        chance::for_event(self.saved.secret, self.saved.events.len() + 1, seed)
    }

    /// A code that nobody in this game has ever had.
    fn unused_code(&self, chance: Chance) -> Code {
        let dealt = &self.state.codes;
        let mut rng = chance.for_codes(dealt.len());
        chance::free_code(&mut rng, |code| dealt.get(code).is_none())
    }

    /// Deals a player another code, of which they must be told.
    fn deal_code(&mut self, player: PlayerId, now: SystemTime) {
        let code = self.unused_code(self.chance(self.name(player), now));
        self.state.codes.insert(code, CodeOwner { player, status: CodeStatus::Valid });

        let entry = &mut self.saved.players[player.index()];
        entry.code = code;
        entry.told = None;
    }

    /// As [`deal_code`](Self::deal_code), for a code that no undone kill will remember.
    fn replace_code(&mut self, player: PlayerId, now: SystemTime) {
        let entry = &mut self.saved.players[player.index()];
        entry.replaced_codes.push(entry.code);
        if self.state.codes.get(entry.code).is_some_and(|it| it.status == CodeStatus::Valid) {
            self.state.codes.insert(entry.code, CodeOwner { player, status: CodeStatus::Replaced });
        }
        self.deal_code(player, now);
    }

    fn logged(&self, id: usize) -> Event {
        let Record { time, undone, ref outcome } = self.saved.events[id - 1];
        let kind = outcome.kind(|id| self.name(id).to_owned());
        Event { id, kind, time: time.into(), undone }
    }

    fn time_of_event(&self, id: usize) -> SystemTime {
        self.saved.events[id - 1].time.into()
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        saved.check().map_err(D::Error::custom)?;
        let state = State::replay(&saved).map_err(D::Error::custom)?;
        Ok(Self { saved, state, fell_due: Vec::new() })
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.saved == other.saved
    }
}

impl Eq for Game {}

/// Shows no secret, so that none ends up in a log.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("alive", &self.alive())
            .field("events", &self.saved.events.len())
            .finish_non_exhaustive()
    }
}
