//! How far the independent method's answer can be off.
//!
//! **Open games.** Every game that has been counted is counted for good. So no chance is off by more
//! than that of the games that are still `open`, among which are those too unlikely to follow.
//!
//! **Rounding.** A game's chance is a sum of products of numbers that are not negative. So its error is
//! a share of itself: the roundings that it went through, times the error of one. It has `in_a_turn`
//! of them for each of its turns, and `in_the_sums` where states, seats and rounds are added up. Over all
//! games that are won, the turns add up to `timed`, and the chances to at most 1.
//!
//! **The mean** is `timed / won`. The open games may add their chance to `won`. To `timed` they may add
//! the turns that they have had, and `turns_to_go` each. Rounding moves both by no larger a share than
//! that of the longest game that was followed.

use super::games::Games;
use super::player::{Course, Player};
use crate::analysis::Meter;
use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::{ErrorBounds, Stop};

/// It gives up on a board where half of the games can have more turns in a row than this.
const MAX_TURNS_IN_A_ROW: usize = 100_000;

pub(super) struct Bound {
    seats: f64,
    /// No open game has more turns than this to go, on average, if it is won.
    turns_to_go: f64,
    /// One for each outcome that leads to a state, one for its chance, and one for the product.
    in_a_turn: f64,
    rounds: f64,
    /// The most states that a player has been in during a round.
    widest: usize,
    /// The most turns that one player has had in any game that was followed.
    most_turns: f64,
}

impl Bound {
    /// `longest` is the largest mean number of turns that a lone player needs to win, from any state.
    pub(super) fn new(
        course: &Course<'_>,
        seats: usize,
        longest: f64,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        // The winner needs at most that many rounds. In each, a seat goes on after `in_a_row` turns
        // with at most the chance `goes_on`, so its mean number of turns is a geometric sum.
        let can_end = |state: usize| course.can_end[state];
        let (in_a_row, goes_on) =
            course.table.turns_in_a_row(can_end, 0.5, MAX_TURNS_IN_A_ROW, meter)?;
        let turns_a_round = seats as f64 * in_a_row as f64 / (1.0 - goes_on);
        Ok(Self {
            seats: seats as f64,
            turns_to_go: longest * turns_a_round,
            in_a_turn: course.table.fan_in() + 2.0,
            rounds: 0.0,
            widest: 0,
            most_turns: 0.0,
        })
    }

    /// Counts the round that these players have just played.
    pub(super) fn add_round<T: Real>(&mut self, players: &[Player<'_, T>]) {
        self.rounds += 1.0;
        self.widest = players.iter().map(|it| it.visits.len()).fold(self.widest, usize::max);
        self.most_turns += players.iter().map(|it| it.longest_run).max().unwrap_or(0) as f64;
    }

    /// The most that rounding has moved a chance.
    pub(super) fn rounded<T: Real>(&self, won: Games<T>) -> f64 {
        self.share_rounded::<T>(won.timed.value())
    }

    pub(super) fn errors<T: Real>(&self, won: Games<T>, open: Games<T>) -> ErrorBounds {
        // The answer is rounded to a plain float.
        let at_the_end = f64::EPSILON;
        let unseen_turns = open.timed.value() + open.chance.value() * self.turns_to_go;
        let of_timed = unseen_turns / won.timed.value();
        let of_won = open.chance.value() / won.chance.value();
        let of_both = 2.0 * self.share_rounded::<T>(self.seats * self.most_turns);
        ErrorBounds {
            chance: open.chance.value() + self.rounded(won) + at_the_end,
            mean: of_timed + of_won + of_both + at_the_end,
        }
    }

    /// The share by which rounding can move the chance of a game of so many turns.
    fn share_rounded<T: Real>(&self, turns: f64) -> f64 {
        // Each seat's states are added up, and its sum takes part in four products and sums.
        let in_the_sums = self.seats * (self.widest + 4) as f64 + self.rounds;
        (self.in_a_turn * turns + in_the_sums) * T::ROUNDING
    }
}
