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
    /// The sums of the lengths of the won games, and of their squares.
    turns: [u128; 2],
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
            turns: [0; 2],
            by_turn: Vec::new(),
            throws,
        }
    }

    #[inline]
    pub(super) fn win(&mut self, seat: usize, turn: u64) {
        self.wins[seat] += 1;
        self.turns[0] += u128::from(turn);
        self.turns[1] += u128::from(turn).pow(2);
        if self.options.lengths && turn <= Lengths::MOST_TURNS as u64 {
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
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
        }
        let turns = [0, 1].map(|power| self.turns[power] + other.turns[power]);
        Self {
            never: self.never + other.never,
            unfinished: self.unfinished + other.unfinished,
            turns,
            ..self
        }
    }

    pub(super) fn finish(
        self,
        board: &Board,
        meter: &mut Meter<'_>,
    ) -> Result<Simulation, Cancelled> {
        let (games, won) = (self.options.games, self.wins.iter().sum::<u64>() as f64);
        let share = |&count: &u64| count as f64 / games as f64;
        let win: Vec<f64> = self.wins.iter().map(share).collect();
        let [mean, mean_square] = self.turns.map(|sum| sum as f64 / won);
        let shortest =
            self.by_turn.iter().position(|&wins| wins > 0).map(|before| before as u64 + 1);
        let by_turn = self.by_turn.iter().map(|&wins| wins as f64).collect();
        let throws_from: Vec<f64> = self.throws.counts.iter().map(share).collect();
        meter.fraction = 1.0;
        Ok(Simulation {
            games,
            std_error: win.iter().map(|p| (p * (1.0 - p) / games as f64).sqrt()).collect(),
            win,
            never: share(&self.never),
            unfinished: share(&self.unfinished),
            mean_turns: (won > 0.0).then_some(mean),
            mean_turns_std_error: (won > 1.0)
                .then(|| ((mean_square - mean * mean).max(0.0) / (won - 1.0)).sqrt()),
            lengths: shortest.and_then(|shortest| Lengths::new(shortest, by_turn, won)),
            landings: self
                .options
                .landings
                .then(|| board.landings(&throws_from, meter))
                .transpose()?,
        })
    }
}
