//! From a saved game to its present state.
//!
//! Replay keeps a seating of everyone, living or out: the last standing shuffle or else the draw,
//! with the later joins. The ring is that seating without those who are out. Taking back a kill
//! changes nobody's seat, so the victim returns to their old place and one other target changes.

use std::collections::hash_map::Entry::{Occupied, Vacant};

use foldhash::HashMap;
use spellen_repr::fold;

use crate::event::Outcome;
use crate::links::Links;
use crate::player::within;
use crate::saved::Saved;
use crate::{Code, Game, PlayerError, PlayerId};

/// All that follows from a [`Saved`], kept up to date by each event.
#[derive(Clone)]
pub(crate) struct State {
    pub(crate) ring: Links,
    pub(crate) fates: Vec<Fate>,
    /// By folded name.
    pub(crate) ids: HashMap<String, PlayerId>,
    pub(crate) codes: HashMap<Code, Holder>,
    /// The ids of the events that stand.
    pub(crate) standing: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    Alive,
    Out {
        event: usize,
    },
    /// Their join is yet to come, or was taken back.
    Absent,
}

#[derive(Clone, Copy)]
pub(crate) enum Holder {
    Player(PlayerId),
    Used { event: usize },
}

/// What is wrong with a saved game.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error("player {0}: {1}")]
    Player(usize, PlayerError),
    #[error("event {0} cannot follow from the events before it")]
    Event(usize),
    #[error("`{0}` does not fit the rest of the game")]
    Field(&'static str),
}

impl Saved {
    /// Checks what [`replay`](Self::replay) does not: the texts, and the ids outside the events.
    pub(crate) fn check(&self) -> Result<(), Damage> {
        let require = |holds: bool, field| holds.then_some(()).ok_or(Damage::Field(field));
        let known = |id: &PlayerId| id.index() < self.players.len();
        let fits = |text: &String| within(text, Game::MAX_TEXT).is_ok();
        require(self.avoid.iter().flatten().all(known), "avoid")?;
        require(self.missions.iter().all(fits), "missions")?;
        require(self.shown.iter().all(fits) && self.shown.len() <= Game::MAX_SHOWN, "shown")?;
        self.players.iter().enumerate().try_for_each(|(at, entry)| {
            let checked =
                entry.player.checked(&self.shown).map_err(|error| Damage::Player(at, error))?;
            require(checked == entry.player, "players")?;
            require(entry.mission.is_none_or(|mission| mission < self.missions.len()), "mission")?;
            require(entry.told.iter().all(known), "told")
        })
    }

    pub(crate) fn replay(&self) -> Result<State, Damage> {
        let (fates, seating) = self.seat()?;
        let living = seating.iter().filter(|id| fates[id.index()] == Fate::Alive);
        let ring = Links::new(living, fates.len()).ok_or(Damage::Field("events"))?;
        let mut ids = HashMap::default();
        for (at, entry) in
            self.players.iter().enumerate().filter(|&(at, _)| fates[at] != Fate::Absent)
        {
            if ids.insert(fold(&entry.player.name).into_owned(), PlayerId::at(at)).is_some() {
                return Err(Damage::Player(
                    at,
                    PlayerError::NameTaken { name: entry.player.name.clone() },
                ));
            }
            if ids.len() > Game::MAX_PLAYERS {
                return Err(Damage::Player(at, PlayerError::TooManyPlayers));
            }
        }
        let standing = (1..).zip(&self.events).filter(|(_, event)| !event.undone).map(|(id, _)| id);
        Ok(State { ring, fates, ids, codes: self.codes()?, standing: standing.collect() })
    }

    fn seat(&self) -> Result<(Vec<Fate>, Links), Damage> {
        let mut entered = self.drawn.len();
        let mut seating =
            Links::new(self.drawn.iter().copied(), entered).ok_or(Damage::Field("drawn"))?;
        let mut fates = vec![Fate::Absent; self.players.len()];
        fates.get_mut(..entered).ok_or(Damage::Field("drawn"))?.fill(Fate::Alive);
        let is_shuffle = |outcome: &Outcome| matches!(outcome, Outcome::Shuffle { .. });
        let last_shuffle =
            self.events.iter().rposition(|event| !event.undone && is_shuffle(&event.outcome));
        let (mut alive, mut ended) = (entered, false);
        for (at, record) in self.events.iter().enumerate() {
            let event = at + 1;
            let named: &[PlayerId] = match &record.outcome {
                Outcome::Kill { killer, victim, .. } if killer == victim => {
                    return Err(Damage::Event(event));
                }
                Outcome::Kill { killer, victim, .. } => &[*killer, *victim],
                Outcome::Leave { player } => &[*player],
                Outcome::Join { player, hunter }
                    if player.index() == entered && entered < fates.len() =>
                {
                    entered += 1;
                    &[*hunter]
                }
                Outcome::Join { .. } => return Err(Damage::Event(event)),
                Outcome::Shuffle { ring } => ring,
                Outcome::End => &[],
            };
            let fits = |id: &PlayerId| {
                id.index() < entered && (record.undone || fates[id.index()] == Fate::Alive)
            };
            if !named.iter().all(fits) || (!record.undone && (ended || alive == 1)) {
                return Err(Damage::Event(event));
            }
            match &record.outcome {
                _ if record.undone => {}
                Outcome::Kill { victim: player, .. } | Outcome::Leave { player } => {
                    fates[player.index()] = Fate::Out { event };
                    alive -= 1;
                }
                &Outcome::Join { player, hunter } => {
                    fates[player.index()] = Fate::Alive;
                    seating.insert(player, hunter);
                    alive += 1;
                }
                Outcome::Shuffle { ring } if last_shuffle == Some(at) => {
                    seating = reseat(ring, &fates).ok_or(Damage::Event(event))?;
                }
                Outcome::Shuffle { .. } => {}
                Outcome::End => ended = true,
            }
        }
        (entered == fates.len()).then_some((fates, seating)).ok_or(Damage::Field("players"))
    }

    fn codes(&self) -> Result<HashMap<Code, Holder>, Damage> {
        let holders = self.players.iter().enumerate();
        let holders = holders.map(|(at, entry)| (entry.code, Holder::Player(PlayerId::at(at))));
        let mut codes: HashMap<Code, Holder> = holders.collect();
        if codes.len() != self.players.len() {
            return Err(Damage::Field("code"));
        }
        for (event, record) in (1..).zip(&self.events) {
            let Outcome::Kill { victim, code: Some(code), .. } = record.outcome else { continue };
            // The victim of a standing kill still has the code that was used; after an undo, nobody.
            match codes.entry(code) {
                Vacant(free) if record.undone => _ = free.insert(Holder::Used { event }),
                Occupied(mut held)
                    if !record.undone && self.players[victim.index()].code == code =>
                {
                    held.insert(Holder::Used { event });
                }
                _ => return Err(Damage::Event(event)),
            }
        }
        Ok(codes)
    }
}

/// The shuffled ring, and after it those who were out at the time.
fn reseat(ring: &[PlayerId], fates: &[Fate]) -> Option<Links> {
    let mut seating = Links::new(ring.iter().copied(), fates.len())?;
    let mut last = *ring.last()?;
    for id in (0..fates.len()).filter(|&at| fates[at] != Fate::Absent).map(PlayerId::at) {
        if seating.get(id).is_none() {
            seating.insert(id, std::mem::replace(&mut last, id));
        }
    }
    Some(seating)
}
