//! Who hunted whom at an earlier time, for a kill that is reported after a shuffle.
//!
//! The log is in the order of recording, and a late report stands after events that it came before.
//! So the ring is played again from the draw, with the events in the order of their times.

use foldhash::HashMap;

use super::event::{Outcome, Return, Seconds};
use super::team_ring::TeamRing;
use crate::{Game, PlayerId};

/// A game's ring, as it moves forwards through time.
#[derive(Clone)]
pub(super) struct PastRing<'a> {
    pub(super) ring: TeamRing,
    /// Those that are still to come, the next one last.
    events: Vec<(Seconds, &'a Outcome)>,
    /// By team that is out: the team that hunted it then.
    last_hunters: HashMap<PlayerId, PlayerId>,
}

impl Game {
    /// The standing events with their times, the earliest first.
    pub(super) fn in_order_of_time(&self) -> Vec<(Seconds, &Outcome)> {
        // A clock can be set back and a kill dated earlier, but a player's ins and outs take turns.
        let mut last_change = vec![self.saved.started; self.saved.players.len()];
        let mut events = Vec::new();
        for record in self.standing_records() {
            let arrivals = record.outcome.arrivals().into_iter().map(|arrival| arrival.player);
            let players: Vec<PlayerId> =
                arrivals.chain(record.outcome.leavers().iter().copied()).collect();

            let earliest = players.iter().map(|id| last_change[id.index()]).max();
            let time = record.time.max(earliest.unwrap_or(self.saved.started));
            for player in players {
                last_change[player.index()] = time;
            }
            events.push((time, &record.outcome));
        }
        events.sort_by_key(|&(time, _)| time);
        events
    }

    /// The times of the standing shuffles, the earliest first.
    pub(super) fn shuffle_times(&self) -> Vec<Seconds> {
        let shuffles = self.standing_records().filter(|it| it.outcome.shuffled_ring().is_some());
        let mut times: Vec<Seconds> = shuffles.map(|record| record.time).collect();
        times.sort_unstable();
        times
    }

    /// The ring at this time, if it has been shuffled since.
    pub(super) fn ring_before_a_shuffle(&self, time: Seconds) -> Option<TeamRing> {
        self.shuffle_times().last().filter(|&&shuffle| time < shuffle)?;
        let mut past = PastRing::at_the_draw(self)?;
        past.go_on_while(|event| event <= time);
        Some(past.ring)
    }
}

impl<'a> PastRing<'a> {
    /// `None` if there has been no draw.
    pub(super) fn at_the_draw(game: &'a Game) -> Option<Self> {
        let ring = game
            .state
            .ring
            .as_drawn(game.saved.drawn.iter().copied(), game.saved.players_at_the_draw())?;
        let mut events = game.in_order_of_time();
        events.reverse();
        Some(Self { ring, events, last_hunters: HashMap::default() })
    }

    /// Plays the next events for as long as their time passes the test.
    pub(super) fn go_on_while(&mut self, has_happened: impl Fn(Seconds) -> bool) {
        while let Some((_, outcome)) = self.events.pop_if(|(time, _)| has_happened(*time)) {
            for &player in outcome.leavers() {
                self.take_out(player);
            }
            for arrival in outcome.arrivals() {
                self.put_in(arrival);
            }
            if let Some(shuffled) = outcome.shuffled_ring() {
                self.ring.shuffle_as(shuffled);
            }
        }
    }

    pub(super) fn take_out(&mut self, player: PlayerId) {
        if self.ring.is_alive(player)
            && self.ring.living_players() > 1
            && let Some(hunter) = self.ring.take_out(player)
        {
            self.last_hunters.insert(self.ring.team_of(player), hunter);
        }
    }

    /// A late report may show that the hunter was out by then. Whoever took their place stands in.
    fn put_in(&mut self, Return { player, hunter }: Return) {
        let heirs = std::iter::successors(Some(hunter), |id| self.last_hunters.get(id).copied());
        let hunter = heirs.chain(self.ring.teams()).find(|&team| self.ring.has_team(team));
        if let Some(hunter) = hunter.filter(|_| !self.ring.is_alive(player)) {
            self.ring.put_in(player, hunter);
            self.last_hunters.remove(&self.ring.team_of(player));
        }
    }
}
