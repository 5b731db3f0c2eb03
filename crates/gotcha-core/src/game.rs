//! A game, and what can be read from it.

use std::fmt::{self, Formatter};
use std::time::SystemTime;

use spellen_repr::{closest, fold};

use crate::event::{Outcome, Record};
use crate::replay::{Fate, State};
use crate::saved::Saved;
use crate::{Event, EventKind, Language, PlayError, Player, PlayerId};

/// A live game: its players, the ring that was drawn, and every event since.
///
/// After each call the living form exactly one ring, and a call that is refused changes nothing.
/// Names match whatever their letter case, spacing or Unicode normal form.
///
/// Serde gives a versioned form that holds every secret of the game. Reading it checks and replays
/// all events, and needs a self-describing format such as JSON.
#[derive(Clone)]
pub struct Game {
    pub(crate) saved: Saved,
    pub(crate) state: State,
}

impl Game {
    /// The version of the serde form.
    pub const FORMAT: u32 = 1;
    /// The most players in a game, living or out.
    pub const MAX_PLAYERS: usize = 100_000;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 200;
    /// The most characters in an address, a team, a mission or a shown column.
    pub const MAX_TEXT: usize = 1000;
    /// The most columns that a game shows.
    pub const MAX_SHOWN: usize = 20;

    /// The names of the living, each hunting the next. This gives away every target.
    pub fn ring(&self) -> impl ExactSizeIterator<Item = &str> {
        self.state.ring.iter().map(|id| self.name(id))
    }

    /// The number of living players, at least 1.
    pub fn alive(&self) -> usize {
        self.state.ring.len()
    }

    /// Whether one player is left, or the game was ended.
    pub fn is_over(&self) -> bool {
        self.alive() == 1 || self.last_standing() == Some(&Outcome::End)
    }

    /// A player, living or out.
    ///
    /// # Errors
    /// If nobody has this name. The error holds a suggestion.
    pub fn player(&self, name: &str) -> Result<&Player, PlayError> {
        self.find(name).map(|id| &self.saved.players[id.index()].player)
    }

    /// The log, undone events included.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> + ExactSizeIterator {
        (1..self.saved.events.len() + 1).map(|id| self.event(id))
    }

    /// When the ring was drawn.
    pub fn started(&self) -> SystemTime {
        self.saved.started.into()
    }

    /// The language in which the players are addressed.
    pub fn language(&self) -> Language {
        self.saved.language
    }

    /// The columns that a player is shown of their target.
    pub fn shown(&self) -> &[String] {
        &self.saved.shown
    }

    pub(crate) fn name(&self, id: PlayerId) -> &str {
        &self.saved.players[id.index()].player.name
    }

    /// Everyone who plays, living or out.
    pub(crate) fn members(&self) -> impl Iterator<Item = PlayerId> {
        let fates = self.state.fates.iter().enumerate();
        fates.filter(|&(_, &fate)| fate != Fate::Absent).map(|(at, _)| PlayerId::at(at))
    }

    pub(crate) fn find(&self, name: &str) -> Result<PlayerId, PlayError> {
        self.state.ids.get(&*fold(name)).copied().ok_or_else(|| PlayError::UnknownPlayer {
            name: name.to_owned(),
            suggestion: closest(name, self.members().map(|id| self.name(id))),
        })
    }

    pub(crate) fn living(&self, id: PlayerId) -> Result<PlayerId, PlayError> {
        match self.state.fates[id.index()] {
            Fate::Alive => Ok(id),
            Fate::Out { event } => Err(PlayError::Out { name: self.name(id).to_owned(), event }),
            // Only their code can still point at someone whose join was taken back.
            Fate::Absent => Err(PlayError::UnknownCode),
        }
    }

    pub(crate) fn check_open(&self) -> Result<(), PlayError> {
        if self.is_over() { Err(PlayError::Over) } else { Ok(()) }
    }

    pub(crate) fn last_standing(&self) -> Option<&Outcome> {
        self.state.standing.last().map(|id| &self.saved.events[id - 1].outcome)
    }

    /// Adds an event to the log, and gives its id. The caller brings the state up to date.
    pub(crate) fn record(&mut self, outcome: Outcome, now: SystemTime) -> usize {
        self.saved.events.push(Record { time: now.into(), undone: false, outcome });
        self.state.standing.push(self.saved.events.len());
        self.saved.events.len()
    }

    pub(crate) fn take_out(
        &mut self,
        player: PlayerId,
        outcome: Outcome,
        now: SystemTime,
    ) -> usize {
        let event = self.record(outcome, now);
        self.state.ring.remove(player);
        self.state.fates[player.index()] = Fate::Out { event };
        event
    }

    pub(crate) fn event(&self, id: usize) -> Event {
        let Record { time, undone, ref outcome } = self.saved.events[id - 1];
        let name = |id| self.name(id).to_owned();
        let kind = match *outcome {
            Outcome::Kill { killer, victim, .. } => {
                EventKind::Kill { killer: name(killer), victim: name(victim) }
            }
            Outcome::Leave { player } => EventKind::Leave { player: name(player) },
            Outcome::Join { player, .. } => EventKind::Join { player: name(player) },
            Outcome::Shuffle { .. } => EventKind::Shuffle,
            Outcome::End => EventKind::End,
        };
        Event { id, kind, time: time.into(), undone }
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
