//! The outcomes of some games. All are whole numbers, so they add up the same in any order.

use super::{SimulateOptions, Simulation};
use crate::Board;
use crate::analysis::{Cancelled, Lengths, Meter, ThrowCounts};

pub(super) struct Tally<'a> {
    pub(super) options: &'a SimulateOptions,
    /// By seat.
    pub(super) wins: Vec<u64>,
    pub(super) never: u64,
    pub(super) unfinished: u64,
    /// The sum of the lengths of the won games.
    turns: u128,
    /// The sum of the squares of those lengths.
    squared_turns: u128,
    /// The wins on turn 1, 2, 3 and so on, if lengths were asked for.
    by_turn: Vec<u64>,
    /// Empty unless landings were asked for.
    pub(super) throws: ThrowCounts<u64>,
}

impl<'a> Tally<'a> {
    pub(super) fn new(board: &Board, players: usize, options: &'a SimulateOptions) -> Self {
        let throws =
            if options.landings { ThrowCounts::new(board) } else { ThrowCounts::default() };
        Self {
            options,
            wins: vec![0; players],
            never: 0,
            unfinished: 0,
            turns: 0,
            squared_turns: 0,
            by_turn: Vec::new(),
            throws,
        }
    }

    #[inline]
    pub(super) fn win(&mut self, seat: usize, turn: u64) {
        self.wins[seat] += 1;
        self.turns += u128::from(turn);
        self.squared_turns += u128::from(turn).pow(2);
        if self.options.lengths && turn <= Lengths::MAX_TURNS as u64 {
            self.by_turn.resize(self.by_turn.len().max(turn as usize), 0);
            self.by_turn[turn as usize - 1] += 1;
        }
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        let lists = [
            (&mut self.wins, other.wins),
            (&mut self.by_turn, other.by_turn),
            (&mut self.throws.counts, other.throws.counts),
        ];
        for (sums, terms) in lists {
            sums.resize(sums.len().max(terms.len()), 0);
            for (sum, term) in sums.iter_mut().zip(terms) {
                *sum += term;
            }
        }

        self.never += other.never;
        self.unfinished += other.unfinished;
        self.turns += other.turns;
        self.squared_turns += other.squared_turns;
        self
    }

    pub(super) fn finish(
        self,
        board: &Board,
        meter: &mut Meter<'_>,
    ) -> Result<Simulation, Cancelled> {
        let games = self.options.games;
        let share = |&count: &u64| count as f64 / games as f64;
        let win: Vec<f64> = self.wins.iter().map(share).collect();
        let std_error = win.iter().map(|p| (p * (1.0 - p) / games as f64).sqrt()).collect();

        let won = self.wins.iter().sum::<u64>() as f64;
        let mean = self.turns as f64 / won;
        let variance = (self.squared_turns as f64 / won - mean * mean).max(0.0);

        let first_win = self.by_turn.iter().position(|&wins| wins > 0);
        let by_turn = self.by_turn.iter().map(|&wins| wins as f64).collect();
        let lengths = first_win.and_then(|before| Lengths::new(before as u64 + 1, by_turn, won));

        meter.fraction = 1.0;
        let throws_from: Vec<f64> = self.throws.counts.iter().map(share).collect();
        let landings = self.options.landings.then(|| board.landings(&throws_from, meter));
        Ok(Simulation {
            games,
            win,
            std_error,
            never: share(&self.never),
            unfinished: share(&self.unfinished),
            mean_turns: (won > 0.0).then_some(mean),
            mean_turns_std_error: (won > 1.0).then(|| (variance / (won - 1.0)).sqrt()),
            lengths,
            landings: landings.transpose()?,
        })
    }
}
