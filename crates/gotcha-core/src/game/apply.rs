//! The state of a game, and the one function that changes it.
//!
//! [`State::apply`] takes one event, whether it happens now or is replayed from a saved game.
//! Undo marks an event and replays the others. A victim whose kill is passed over never leaves the
//! ring, so they are back in their old place, and only their hunter's target has changed.

use foldhash::{HashMap, HashSet};

use super::directory::Directory;
use super::event::{Outcome, Record};
use super::saved::{Damage, Entry, Saved};
use crate::limits::MAX_PLAYERS;
use crate::ring::Links;
use crate::{Code, PlayerError, PlayerId};

/// All that follows from a [`Saved`].
#[derive(Clone)]
pub(super) struct State {
    pub(super) ring: Links,
    /// By player.
    pub(super) fates: Vec<Fate>,
    /// By player: the ids of the kills that stand to their credit.
    pub(super) kills: Vec<Vec<usize>>,
    /// The id of each join, standing or not. The players after the drawn ones are in that order.
    pub(super) joins: Vec<usize>,
    pub(super) directory: Directory,
    /// Every code that was ever dealt.
    pub(super) codes: HashMap<Code, CodeOwner>,
    /// Those whose code was used for a kill that was undone.
    pub(super) recoded: HashSet<PlayerId>,
    /// The ids of the events that stand.
    pub(super) standing: Vec<usize>,
    /// Once the game is over, unless it is a tie.
    pub(super) winner: Option<PlayerId>,
    /// Whether a kill is credited to someone who was out by then, which format 1 cannot hold.
    pub(super) has_posthumous_kill: bool,
    has_ended: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Alive,
    Out {
        event: usize,
    },
    /// Their join was taken back.
    Absent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CodeOwner {
    pub(super) player: PlayerId,
    pub(super) status: CodeStatus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CodeStatus {
    Valid,
    Used { event: usize },
    Replaced,
}

impl State {
    /// The state after all the events of a saved game.
    pub(super) fn replay(saved: &Saved) -> Result<Self, Damage> {
        let mut state = Self::at_the_draw(saved)?;
        for (event, record) in (1..).zip(&saved.events) {
            state.apply(event, record, &saved.players)?;
        }

        if state.fates.len() != saved.players.len() {
            return Err(Damage::Field("players"));
        }
        Ok(state)
    }

    /// Brings the state up to date with one more event, if that can follow from those before it.
    ///
    /// An event that was undone leaves two traces: a join has taken a player's id, and a kill has
    /// used up a code.
    pub(super) fn apply(
        &mut self,
        event: usize,
        record: &Record,
        players: &[Entry],
    ) -> Result<(), Damage> {
        if !self.allows(record, players) {
            return Err(Damage::Event(event));
        }
        match record.outcome {
            Outcome::Join { player, .. } => {
                self.register(&players[player.index()])?;
                self.joins.push(event);
            }
            Outcome::Kill { victim, code: Some(code), .. } => {
                let status = CodeStatus::Used { event };
                self.codes.insert(code, CodeOwner { player: victim, status });
                self.recoded.extend(record.undone.then_some(victim));
            }
            _ => {}
        }
        if record.undone {
            return Ok(());
        }

        match record.outcome {
            Outcome::Kill { killer, victim, .. } => {
                self.has_posthumous_kill |= self.fates[killer.index()] != Fate::Alive;
                self.kills[killer.index()].push(event);
                self.take_out(victim, event);
            }
            Outcome::Leave { player } => self.take_out(player, event),
            Outcome::Join { player, hunter } => {
                self.admit(player, &players[player.index()])?;
                self.ring.insert(player, hunter);
            }
            Outcome::Shuffle { ref ring } => self.reorder(ring).ok_or(Damage::Event(event))?,
            Outcome::End => self.has_ended = true,
        }
        self.standing.push(event);
        self.find_winner();
        Ok(())
    }

    pub(super) fn is_over(&self) -> bool {
        self.ring.len() == 1 || self.has_ended
    }

    fn at_the_draw(saved: &Saved) -> Result<Self, Damage> {
        let count = saved.drawn.len();
        let entries = saved.players.get(..count).ok_or(Damage::Field("drawn"))?;
        let mut state = Self {
            ring: Links::new(saved.drawn.iter().copied(), count).ok_or(Damage::Field("drawn"))?,
            fates: Vec::new(),
            kills: Vec::new(),
            joins: Vec::new(),
            directory: Directory::default(),
            codes: HashMap::default(),
            recoded: HashSet::default(),
            standing: Vec::new(),
            winner: None,
            has_posthumous_kill: false,
            has_ended: false,
        };

        for (index, entry) in entries.iter().enumerate() {
            state.register(entry)?;
            state.admit(PlayerId::at(index), entry)?;
        }
        state.find_winner();
        Ok(state)
    }

    /// Whether the event fits. The killer need not hunt the victim, nor be alive: the kill may be
    /// outside the ring, or an undo may have put someone back between the two.
    fn allows(&self, record: &Record, players: &[Entry]) -> bool {
        let is_playing = |id: &PlayerId| {
            self.fates.get(id.index()).is_some_and(|&fate| record.undone || fate == Fate::Alive)
        };
        let has_played = |id: &PlayerId| {
            self.fates.get(id.index()).is_some_and(|&fate| record.undone || fate != Fate::Absent)
        };
        // A standing kill used the victim's present code. After an undo they have another.
        let code_fits = |victim: PlayerId, code: Code| {
            if record.undone {
                !self.codes.contains_key(&code)
            } else {
                players[victim.index()].code == code
            }
        };

        let fits = match &record.outcome {
            Outcome::Kill { killer, victim, code } => {
                killer != victim
                    && has_played(killer)
                    && is_playing(victim)
                    && code.is_none_or(|code| code_fits(*victim, code))
            }
            Outcome::Leave { player } => is_playing(player),
            Outcome::Join { player, hunter } => {
                let next_id = self.fates.len();
                player.index() == next_id && next_id < players.len() && is_playing(hunter)
            }
            Outcome::Shuffle { ring } => ring.iter().all(is_playing),
            Outcome::End => true,
        };
        fits && (record.undone || !self.is_over())
    }

    /// Gives the next id to this player, who is not in the game yet.
    fn register(&mut self, entry: &Entry) -> Result<(), Damage> {
        let player = PlayerId::at(self.fates.len());
        self.fates.push(Fate::Absent);
        self.kills.push(Vec::new());

        let replaced = entry.replaced_codes.iter().map(|&code| (code, CodeStatus::Replaced));
        for (code, status) in replaced.chain([(entry.code, CodeStatus::Valid)]) {
            if self.codes.insert(code, CodeOwner { player, status }).is_some() {
                return Err(Damage::Field("code"));
            }
        }
        Ok(())
    }

    fn admit(&mut self, player: PlayerId, entry: &Entry) -> Result<(), Damage> {
        let name = &entry.player.name;
        let damage = |error| Damage::Player(player.index(), error);
        if self.directory.len() == MAX_PLAYERS {
            return Err(damage(PlayerError::TooManyPlayers));
        }
        if !self.directory.insert(name, player) {
            return Err(damage(PlayerError::NameTaken { name: name.clone() }));
        }
        self.fates[player.index()] = Fate::Alive;
        Ok(())
    }

    fn take_out(&mut self, player: PlayerId, event: usize) {
        self.ring.remove(player);
        self.fates[player.index()] = Fate::Out { event };
    }

    fn find_winner(&mut self) {
        if !self.is_over() {
            return;
        }
        let kills = |id: &PlayerId| self.kills[id.index()].len();
        let most = self.ring.iter().map(|id| kills(&id)).max();
        let mut best = self.ring.iter().filter(|id| Some(kills(id)) == most);
        self.winner = best.next().filter(|_| best.next().is_none());
    }

    /// The living who are not in `shuffled` were out at the time, and have returned by an undo.
    /// They go after the others. `None` if `shuffled` is empty or names someone twice.
    fn reorder(&mut self, shuffled: &[PlayerId]) -> Option<()> {
        let placed: HashSet<PlayerId> = shuffled.iter().copied().collect();
        if shuffled.is_empty() || placed.len() != shuffled.len() {
            return None;
        }

        let mut returned: Vec<_> = self.ring.iter().filter(|id| !placed.contains(id)).collect();
        returned.sort_unstable();
        self.ring.reorder(&[shuffled, &returned].concat());
        Some(())
    }
}
