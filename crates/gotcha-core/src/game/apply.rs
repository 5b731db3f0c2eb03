//! The state of a game, and the one function that carries out an event.
//!
//! [`State::apply`] takes one event, whether it happens now or is replayed from a saved game.
//! Undo marks an event and replays the others. A victim whose kill is passed over never leaves the
//! ring, so they are back in their old place, and only their hunter's target has changed.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use spellen_text::name_key;

use super::chunks::Chunks;
use super::codes::{CodeOwner, CodeStatus, Codes};
use super::directory::Directory;
use super::ending::GameResult;
use super::event::{Outcome, Record, Return, Seconds};
use super::saved::{Damage, Entry, Saved};
use super::size;
use super::team_ring::TeamRing;
use crate::limits::{MAX_PLAYERS, MAX_TEAM};
use crate::{Penalty, PlayerError, PlayerId, Scoring};

/// All that follows from a [`Saved`].
#[derive(Clone, Default)]
pub(super) struct State {
    pub(super) ring: TeamRing,
    /// By player.
    pub(super) fates: Chunks<Fate>,
    /// By player: the ids of the kills that stand to their credit.
    pub(super) kills: Chunks<Vec<usize>>,
    /// By player: how often they have been killed.
    pub(super) deaths: Chunks<u32>,
    /// The ids of the standing awards of those who have any, and their sum.
    pub(super) awards: HashMap<PlayerId, (Vec<usize>, i64)>,
    /// The id of the join of each late player.
    pub(super) joins: HashMap<PlayerId, usize>,
    /// The id of the last revival of each player who has had one.
    pub(super) revivals: HashMap<PlayerId, usize>,
    /// By team: the id of the last join or revival that brought it into the ring.
    pub(super) entries: HashMap<PlayerId, usize>,
    pub(super) wanted: HashMap<PlayerId, Warrant>,
    /// The id of the event that began the open season, while there is one.
    pub(super) open_season: Option<usize>,
    pub(super) is_paused: bool,
    /// The time of the last standing deadline that began a period.
    pub(super) period_start: Option<Seconds>,
    /// How often a revival has reopened the game.
    pub(super) round: u32,
    pub(super) directory: Arc<Directory>,
    /// The teams by the [`name_key`] of their names, if they hunt together.
    pub(super) teams: Option<Arc<HashMap<String, PlayerId>>>,
    pub(super) codes: Codes,
    /// Those whose code was used for a kill that was undone.
    pub(super) recoded: HashSet<PlayerId>,
    /// The ids of the events that stand.
    pub(super) standing: Chunks<usize>,
    /// The [sizes](size) of all the players' own texts, and of an average mission.
    pub(super) players_size: usize,
    pub(super) mission_size: usize,
    /// Once the game is over.
    pub(super) result: Option<GameResult>,
    /// The time of the end that stands.
    pub(super) ended: Option<Seconds>,
}

/// Why a player is wanted. At least one of its two reasons holds.
#[derive(Clone, Copy)]
pub(super) struct Warrant {
    /// The id of the event since which they have been wanted without a break.
    pub(super) event: usize,
    pub(super) is_by_organiser: bool,
    /// A deadline found no kill of theirs since this time, so any such kill ends this reason.
    pub(super) idle_since: Option<Seconds>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// In the ring, or signed up for it.
    Alive,
    Out {
        event: usize,
    },
    /// Their join was taken back.
    Absent,
}

impl State {
    /// The state after all the events of a saved game.
    pub(super) fn replay(saved: &Saved) -> Result<Self, Damage> {
        let mut state = Self::at_the_draw(saved)?;
        for (event, record) in (1..).zip(saved.events.iter()) {
            state.apply(event, record, &saved.players)?;
        }
        state.find_ending(saved);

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
        players: &Chunks<Entry>,
    ) -> Result<(), Damage> {
        if !self.allows(record, players) {
            return Err(Damage::Event(event));
        }
        match record.outcome {
            Outcome::Join { player, .. } => {
                self.register(&players[player.index()], record.undone)?;
                self.joins.insert(player, event);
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
                self.credit(killer, event, record.time);
                self.deaths[victim.index()] += 1;
                self.take_out(victim, event);
            }
            Outcome::Leave { player } => self.take_out(player, event),
            Outcome::Join { player, hunter } => {
                self.admit(player, &players[player.index()])?;
                self.put_in(Return { player, hunter }, event);
            }
            Outcome::Shuffle { ref ring } => self.reorder(ring).ok_or(Damage::Event(event))?,
            Outcome::End => self.ended = Some(record.time),
            Outcome::Pause => self.is_paused = true,
            Outcome::Resume => self.is_paused = false,
            Outcome::Deadline { since, idle, ref players, ref ring } => {
                if idle.is_some_and(Penalty::starts_a_period) {
                    self.period_start = Some(record.time);
                }
                self.penalise(players, idle, since, event);
                if let Some(ring) = ring {
                    self.reorder(ring).ok_or(Damage::Event(event))?;
                }
            }
            Outcome::Wanted { ref players, is_lifted: false } => {
                for &player in players {
                    self.warrant(player, event).is_by_organiser = true;
                }
            }
            Outcome::Wanted { ref players, is_lifted: true } => {
                for player in players {
                    self.wanted.remove(player);
                }
            }
            Outcome::Season { is_open: true } => {
                self.open_season = self.open_season.or(Some(event))
            }
            Outcome::Season { is_open: false } => {
                self.open_season = None;
                self.wanted.clear();
            }
            Outcome::Revive { ref returns } => self.bring_back(returns, event),
            Outcome::Award { player, points, .. } => {
                let (events, sum) = self.awards.entry(player).or_default();
                events.push(event);
                *sum += points;
            }
        }
        self.standing.push(event);
        Ok(())
    }

    /// Takes in a player of the draw, or one who signs up for it.
    pub(super) fn enter(&mut self, entry: &Entry) -> Result<(), Damage> {
        let player = PlayerId::at(self.fates.len());
        self.register(entry, false)?;
        self.admit(player, entry)?;
        self.ring.sign_up(player);
        Ok(())
    }

    pub(super) fn is_over(&self) -> bool {
        self.ring.len() == 1 || self.ended.is_some()
    }

    pub(super) fn points(&self, id: PlayerId, scoring: Scoring) -> i64 {
        let (kills, deaths) =
            (self.kills[id.index()].len() as i64, i64::from(self.deaths[id.index()]));
        let awards = self.awards.get(&id).map_or(0, |&(_, sum)| sum);
        kills * scoring.kill + deaths * scoring.death + awards
    }

    /// Whether they are out by anything but a kill.
    pub(super) fn has_left(&self, id: PlayerId, events: &Chunks<Record>) -> bool {
        match self.fates[id.index()] {
            Fate::Out { event } => !matches!(events[event - 1].outcome, Outcome::Kill { .. }),
            Fate::Alive | Fate::Absent => false,
        }
    }

    fn at_the_draw(saved: &Saved) -> Result<Self, Damage> {
        let mut state = Self {
            mission_size: size::of_a_mission(&saved.missions),
            teams: saved.together.then(Arc::default),
            ..Self::default()
        };
        saved
            .players
            .iter()
            .take(saved.players_at_the_draw())
            .try_for_each(|entry| state.enter(entry))?;
        if !saved.drawn.is_empty() {
            state.ring.draw(saved.drawn.iter().copied()).ok_or(Damage::Field("drawn"))?;
        }
        Ok(state)
    }

    /// Gives the next id to this player, who is not in the game yet.
    fn register(&mut self, entry: &Entry, is_undone: bool) -> Result<(), Damage> {
        let player = PlayerId::at(self.fates.len());
        self.fates.push(Fate::Absent);
        self.deaths.push(0);
        self.kills.push(Vec::new());
        self.players_size += size::of_player(&entry.player);

        // A join that was taken back has founded no team, and is in none.
        let team = match self.teams.as_mut().filter(|_| !is_undone) {
            Some(teams) => {
                *Arc::make_mut(teams).entry(name_key(entry.player.team_or_name())).or_insert(player)
            }
            None => player,
        };
        self.ring.add_seat(team);
        if self.ring.largest_team() > MAX_TEAM {
            let team = entry.player.team_or_name().to_owned();
            return Err(Damage::Player(
                player.index(),
                PlayerError::TeamFull { team, limit: MAX_TEAM },
            ));
        }

        let replaced = entry.replaced_codes.iter().map(|&code| (code, CodeStatus::Replaced));
        for (code, status) in replaced.chain([(entry.code, CodeStatus::Valid)]) {
            if self.codes.insert(code, CodeOwner { player, status }).is_some() {
                return Err(Damage::Field("code"));
            }
        }
        Ok(())
    }

    fn admit(&mut self, player: PlayerId, entry: &Entry) -> Result<(), Damage> {
        let damage = |error| Damage::Player(player.index(), error);
        if self.directory.len() == MAX_PLAYERS {
            return Err(damage(PlayerError::TooManyPlayers));
        }
        if Arc::make_mut(&mut self.directory).insert(&entry.player, player).is_some() {
            return Err(damage(PlayerError::NameTaken { name: entry.player.name.clone() }));
        }
        self.fates[player.index()] = Fate::Alive;
        Ok(())
    }

    /// A kill also ends what a deadline has held against the killer's team.
    fn credit(&mut self, killer: PlayerId, event: usize, time: Seconds) {
        self.kills[killer.index()].push(event);
        for member in self.ring.members(killer) {
            if let Some(warrant) = self.wanted.get_mut(&member)
                && warrant.idle_since.is_some_and(|since| since <= time)
            {
                warrant.idle_since = None;
                if !warrant.is_by_organiser {
                    self.wanted.remove(&member);
                }
            }
        }
    }

    /// This player's warrant. If they have none, this event makes one, which needs a reason.
    fn warrant(&mut self, player: PlayerId, event: usize) -> &mut Warrant {
        self.wanted.entry(player).or_insert(Warrant {
            event,
            is_by_organiser: false,
            idle_since: None,
        })
    }

    fn take_out(&mut self, player: PlayerId, event: usize) {
        self.ring.take_out(player);
        self.fates[player.index()] = Fate::Out { event };
        self.wanted.remove(&player);
    }

    fn penalise(&mut self, idle: &[PlayerId], how: Option<Penalty>, since: Seconds, event: usize) {
        for &player in idle {
            if how.is_some_and(Penalty::puts_out) {
                self.take_out(player, event);
            } else {
                self.warrant(player, event).idle_since = Some(since);
            }
        }
    }

    fn bring_back(&mut self, returns: &[Return], event: usize) {
        self.round += u32::from(self.is_over());
        for &arrival in returns {
            self.put_in(arrival, event);
            self.fates[arrival.player.index()] = Fate::Alive;
            self.revivals.insert(arrival.player, event);
        }
    }

    /// A deadline makes a team wanted as a whole, so whoever comes into such a team is wanted too.
    fn put_in(&mut self, Return { player, hunter }: Return, event: usize) {
        if self.ring.put_in(player, hunter) {
            self.entries.insert(self.ring.team_of(player), event);
        }
        let idle_since =
            self.ring.members(player).find_map(|mate| self.wanted.get(&mate)?.idle_since);
        if idle_since.is_some() {
            self.warrant(player, event).idle_since = idle_since;
        }
    }

    /// `None` if `shuffled` is empty, names a team twice, or names one that is not in the ring.
    fn reorder(&mut self, shuffled: &[PlayerId]) -> Option<()> {
        let in_ring: HashSet<_> =
            shuffled.iter().filter(|&&team| self.ring.has_team(team)).collect();
        if shuffled.is_empty() || in_ring.len() != shuffled.len() {
            return None;
        }
        self.ring.shuffle_as(shuffled);
        Some(())
    }
}
