//! How far the dense method's answer can be off.
//!
//! **What is left over.** Playing a block is linear, and so is all that a distribution goes on to
//! yield. So the error of an answer is what some distribution would have yielded: the *leftover*. After
//! some blocks it is the distribution of the games that are still on. After Arnoldi's method it is the
//! [defect](crate::analysis::odds::arnoldi::Arnoldi::defect) of the sum, which may be negative in places.
//! Each rounding error is such a distribution too.
//!
//! **A chance.** No position gives a win, or gets stuck, with a chance above 1. So no chance is off by
//! more than the *mass* of the leftover, the sum of its absolute values, plus the mass of all rounding.
//!
//! **Rounding.** A block only multiplies and adds numbers that are not negative. So it is off, in each
//! entry, by at most a share `of_an_entry` of what it gives for the absolute values: the roundings that
//! a number goes through, times the error of one. The mass of that is at most `of_an_entry` times the
//! mass that went in. Adding up the wins loses a further share `of_a_yield` of those, and the wins of
//! all blocks together are at most 1. The mean allows for both, and for adding up the turns.
//!
//! **The mean** is `timed / won`, and mass says nothing of how long a leftover would still take. Let
//! `past` be the sum of the `n` distributions at which a block began or ended. Each of those goes on to
//! at most all wins, and to at most all of `timed`. So a leftover that is nowhere above `cover × past`
//! goes on to at most a *share* `cover × n` of either. With that share `s`:
//!
//! - `won` is off by at most `s × won`;
//! - `timed` is off by `s × timed` for the turns still to come, and by `s × won × elapsed` for those
//!   before the leftover;
//! - Arnoldi's method finds the turns between its blocks by a second sum. If that one's leftover has
//!   the share `late`, `timed` is off by a further `late × won × turns_a_block`.
//!
//! So the mean is off by a share of `2s + (s × elapsed + late × turns_a_block) / mean`, to first order.
//! The aim is half of the promise, which leaves ample room for the higher orders.
//!
//! **Sweeps** play some games on by many rounds in a block, and others by few. A block is still linear,
//! and still only plays turns of the true game on a part of the distribution. So what a distribution
//! goes on to yield is still what a block yields, plus what the rest goes on to. All of the above rests
//! on just that, with two changes:
//!
//! - A number may be in every group that a block plays, so it goes through the roundings of a round for
//!   each of them. Where it is not in the group, the last seat's turn only adds to it, which is fewer.
//! - No game can get stuck, so `timed` is the sum of all turns that are taken, as with extra turns. It
//!   does not depend on when a game is played, so `elapsed` and `turns_a_block` are 0.

use super::joint::SHARE;
use super::race::{Race, Sums};
use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::{AIM, AIM_TURNS};

/// Besides its inflows and the fixed seats, an entry is rounded where a chance is read, multiplied,
/// blocked by the lane, kept on a trap, displaced and placed.
const OTHER_ROUNDINGS: f64 = 6.0;

pub(super) struct Bound {
    of_an_entry: f64,
    of_a_yield: f64,
    /// The share by which anything that a block gives can be off, also its count of turns.
    pub(super) of_a_block: f64,
    turns_a_block: f64,
    /// The blocks so far, and the sum of the masses that went into them.
    blocks: f64,
    mass_played: f64,
}

/// The shares of the game that are missing from an answer. `late` is 0 without Arnoldi's method.
pub(super) struct Shares {
    pub(super) leftover: f64,
    pub(super) late: f64,
}

impl Bound {
    pub(super) fn new(race: &Race<'_>) -> Self {
        let shape = race.layout.shape;
        let turns = (race.plays.len() * shape.players) as f64;

        // Each pass over a plane gathers an entry's inflows anew: the last, each extra turn that is
        // followed, and the one that is carried. Besides, each outcome that moves another player can
        // add to one entry from each lane of a square, for each other seat.
        let passes = 1
            + race.layout.extra_turns.followed()
            + usize::from(race.layout.extra_turns.is_carried());
        let in_a_pass = race.table.fan_in() + shape.players as f64 + OTHER_ROUNDINGS;
        let in_displacing = race.table.fan_in_by_others() * (shape.players - 1) as f64;
        let for_an_entry = turns * (passes as f64 * in_a_pass + in_displacing);

        // The turns from a state are added up along its rows in the planes of a share, and then over
        // the states, the shares and the turns of a block. The wins are a part of those. Stuck games
        // come from up to all states of each seat, which is no more.
        let planes = shape.planes();
        let planes_a_share =
            planes.min(planes / shape.states as f64 + (SHARE / shape.width) as f64);
        let in_a_share = planes_a_share * passes as f64;
        let over_all = shape.players * (race.table.states.len() + shape.width);
        let for_a_yield = in_a_share + 2.0 * over_all as f64 + turns;
        // The turns that are passed are added up over all traps at once.
        let traps = race.table.states.iter().filter(|state| state.is_held_alone).count();
        let for_the_turns = in_a_share * traps as f64;

        Self {
            of_an_entry: for_an_entry * f64::ROUNDING,
            of_a_yield: for_a_yield * f64::ROUNDING,
            of_a_block: (for_an_entry + for_a_yield + for_the_turns) * f64::ROUNDING,
            turns_a_block: race.turns_a_block(),
            blocks: 0.0,
            mass_played: 0.0,
        }
    }

    /// Counts a block that was played on a distribution of this mass.
    pub(super) fn add_block(&mut self, mass: f64) {
        self.blocks += 1.0;
        self.mass_played += mass;
    }

    /// The turns before the leftover.
    pub(super) fn elapsed(&self) -> f64 {
        self.blocks * self.turns_a_block
    }

    /// The share of the game that a distribution holds, if `past` covers it by this factor.
    pub(super) fn share(&self, cover: f64) -> f64 {
        cover * (self.blocks + 1.0)
    }

    /// The most that a chance is off. `mass_summed` is what Arnoldi's method has played besides.
    pub(super) fn of_a_chance(&self, leftover: f64, mass_summed: f64) -> f64 {
        let in_entries = self.of_an_entry * (self.mass_played + mass_summed);
        let in_yields = self.of_a_yield * (1.0 + mass_summed);
        let in_adding_blocks = self.blocks * f64::ROUNDING;
        leftover + in_entries + in_yields + in_adding_blocks
    }

    /// Whether rounding alone has passed an aim, so that no more blocks can help.
    pub(super) fn is_out_of_reach(&self) -> bool {
        self.of_a_chance(0.0, 0.0) > AIM || 2.0 * self.blocks * self.of_a_block > AIM_TURNS
    }

    /// The most that the mean is off, as a share of itself.
    pub(super) fn of_the_mean(&self, sums: &Sums, shares: Shares) -> f64 {
        let rounded = self.blocks * (self.of_a_block + f64::ROUNDING);
        let share = shares.leftover + rounded;

        let turns_missed = share * self.elapsed() + shares.late * self.turns_a_block;
        let mean = sums.timed.abs() / sums.won();
        2.0 * share + if sums.won() > 0.0 { turns_missed / mean } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::super::scope::Layout;
    use super::*;
    use crate::analysis::odds::tests::solve;
    use crate::{Board, Occupied};

    /// On a long board many blocks go by before the first win, each on the whole mass.
    #[test]
    fn rounding_leaves_room_for_a_long_board_but_not_for_ever() {
        let board = Board::builder(1000).occupied(Occupied::Return).build().unwrap();
        let blocks_in_reach = solve(&board, 2, 1 << 30, |question, table, meter| {
            let layout = Layout::new(question, table, meter).unwrap();
            let mut bound = Bound::new(&Race::new(question, table, layout).unwrap());
            (0..1_000_000).position(|_| {
                bound.add_block(1.0);
                bound.is_out_of_reach()
            })
        });
        assert!(blocks_in_reach.is_some_and(|blocks| blocks > 5000), "{blocks_in_reach:?}");
    }
}
