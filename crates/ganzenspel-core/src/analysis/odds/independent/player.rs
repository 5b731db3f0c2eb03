//! One player's distribution, round by round.

use std::ops::Range;

use super::games::Games;
use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::table::Table;

pub(super) struct Player<'a, T> {
    course: &'a Course<'a>,
    now: Spread<T>,
    /// The part that throws again in this round.
    again: Spread<T>,
    /// The part whose round is over.
    done: Spread<T>,
    /// All that was too unlikely to follow, and so adds to the error.
    pub(super) dropped: Games<T>,
    /// The states in which a turn began this round, with its chance.
    pub(super) visits: Vec<(usize, f64)>,
    pub(super) last_round: Round<T>,
    /// The most turns in a row that were followed in that round.
    pub(super) longest_run: usize,
}

/// What all players have in common.
pub(super) struct Course<'a> {
    pub(super) table: &'a Table,
    /// By state, whether a player can still win from it, and whether the turn can still end.
    pub(super) can_win: Vec<bool>,
    pub(super) can_end: Vec<bool>,
    /// A lesser chance is not followed.
    pub(super) negligible: f64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Round<T> {
    /// The games that were being played before it.
    pub(super) before: Games<T>,
    /// Those in which the player won in it, or came to keep the turn for ever.
    pub(super) finished: Games<T>,
    pub(super) stalled: Games<T>,
    /// Those that go on, in which the player can still win, or cannot.
    pub(super) live: Games<T>,
    pub(super) dead: Games<T>,
}

/// A distribution over the states, which is zero outside `window`.
struct Spread<T> {
    games: Vec<Games<T>>,
    window: Range<usize>,
}

impl<'a, T: Real> Player<'a, T> {
    pub(super) fn new(course: &'a Course<'a>, start: usize) -> Self {
        let empty =
            || Spread { games: vec![Games::default(); course.table.states.len()], window: 0..0 };
        let mut now = empty();
        now.add(start, Games::certain());
        let last_round = Round { live: Games::certain(), ..Round::default() };
        Self {
            course,
            now,
            again: empty(),
            done: empty(),
            dropped: Games::default(),
            visits: Vec::new(),
            last_round,
            longest_run: 0,
        }
    }

    /// Plays a turn and all the turns that it earns.
    pub(super) fn play_round(&mut self) {
        let mut round = Round { before: self.last_round.after(), ..Round::default() };
        self.visits.clear();
        self.longest_run = 0;
        while !self.now.window.is_empty() {
            self.longest_run += 1;
            for state in std::mem::take(&mut self.now.window) {
                let games = std::mem::take(&mut self.now.games[state]);
                if games.chance.value() <= self.course.negligible {
                    self.dropped = self.dropped + games;
                } else if self.course.can_end[state] {
                    round.finished = round.finished + self.play_turn(state, games);
                } else {
                    round.stalled = round.stalled + games;
                }
            }
            std::mem::swap(&mut self.now, &mut self.again);
        }
        std::mem::swap(&mut self.now, &mut self.done);

        for state in self.now.window.clone() {
            let part = if self.course.can_win[state] { &mut round.live } else { &mut round.dead };
            *part = *part + self.now.games[state];
        }
        self.last_round = round;
    }

    /// Gives the games that this turn wins.
    fn play_turn(&mut self, state: usize, games: Games<T>) -> Games<T> {
        self.visits.push((state, games.chance.value()));
        let timed = games.timed + games.chance;
        let is_throw = self.course.table.states[state].pawn.skips == 0;
        let thrown = if is_throw { games.thrown + games.chance } else { games.thrown };
        let mut finished = Games::default();
        for outcome in &self.course.table.states[state].outcomes {
            let chance = T::from_exact(outcome.chance);
            let moved = Games {
                chance: games.chance * chance,
                timed: timed * chance,
                thrown: thrown * chance,
            };
            match outcome.to {
                None => finished = finished + moved,
                Some(to) if to.again => self.again.add(to.state, moved),
                Some(to) => self.done.add(to.state, moved),
            }
        }
        finished
    }
}

impl<T: Real> Round<T> {
    /// The games that go on after it.
    pub(super) fn after(&self) -> Games<T> {
        self.live + self.dead
    }
}

impl<T: Real> Spread<T> {
    #[inline]
    fn add(&mut self, state: usize, games: Games<T>) {
        self.games[state] = self.games[state] + games;
        let start = if self.window.end == 0 { state } else { self.window.start.min(state) };
        self.window = start..self.window.end.max(state + 1);
    }
}
