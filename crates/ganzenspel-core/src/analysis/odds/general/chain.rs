//! The Markov chain of a whole game, found by playing the turn rule from every reachable position.

use indexmap::IndexSet;

use crate::Board;
use crate::analysis::Meter;
use crate::analysis::odds::double_double::{DoubleDouble, Real};
use crate::analysis::odds::question::Stop;
use crate::position::{Position, Run};
use crate::rolls::Rolls;

/// The positions from which somebody can win, in the order found. The start is the first, if any.
pub(super) struct Chain {
    pub(super) movers: Vec<Mover>,
    /// The moves between these positions.
    pub(super) moves: Moves,
    /// By position, the chance that its turn wins.
    pub(super) wins: Vec<DoubleDouble>,
    /// By position, the chance that nobody can win after its turn.
    pub(super) losses: Vec<f64>,
    /// The chances that moves refer to.
    pub(super) chances: Vec<DoubleDouble>,
    /// The fewest turns to a win.
    pub(super) shortest: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub(super) seat: usize,
    /// `None` if the mover must wait.
    pub(super) throws_from: Option<u32>,
    pub(super) run: Run,
}

/// A sparse matrix, row by row.
pub(super) struct Moves {
    /// One more than there are rows.
    starts: Vec<usize>,
    all: Vec<Move>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    pub(super) other: u32,
    pub(super) chance: u32,
}

/// The two linear systems of a chain with the moves `P`.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    /// `z = b + z P`: what reaches a position from the start.
    Forward,
    /// `z = b + P z`: what a position leads to.
    Backward,
}

const WON: u32 = u32::MAX;
const LOST: u32 = u32::MAX - 1;

/// The most vectors that a solver keeps, each with an entry for every position.
pub(super) const BASIS: usize = 40;

/// The bytes that so many positions and moves take, in the chain and in its solvers.
pub(super) fn bytes(players: usize, positions: usize, moves: usize) -> f64 {
    (8 * BASIS + 200 + 8 * players) as f64 * positions as f64 + 32.0 * moves as f64
}

impl Chain {
    /// Gives up with [`Stop::OutOfMemory`] once it takes `room` bytes.
    pub(super) fn explore(
        board: &Board,
        start: &Position,
        room: f64,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let rolls = board.rolls();
        let mut chances = Vec::new();
        let mut first_chances = Vec::new();
        for list in &rolls.lists {
            first_chances.push(chances.len() as u32);
            chances
                .extend(list.rolls.iter().map(|&(_, ways)| DoubleDouble::ratio(ways, list.throws)));
        }

        let mut found = IndexSet::<Position, foldhash::fast::RandomState>::default();
        found.insert(start.clone());
        let mut movers = Vec::new();
        let mut moves = Moves { starts: vec![0], all: Vec::new() };
        let mut position = start.clone();
        let mut next = start.clone();

        // The search is breadth first, so the positions before `depth_ends` take fewer turns.
        let mut depth = 1;
        let mut depth_ends = 1;
        let mut shortest = None;
        while movers.len() < found.len() {
            if movers.len() == depth_ends {
                depth += 1;
                depth_ends = found.len();
            }

            position.reset_to(&found[movers.len()]);
            let seat = position.seat();
            let throws_from = board.must_throw(&position, seat).then_some(position.mover().square);
            let list =
                throws_from.map_or(Rolls::WAITING, |square| rolls.number(square, position.run));
            let rolls = &rolls.lists[list].rolls;

            moves.all.try_reserve(rolls.len()).map_err(|_| Stop::OutOfMemory)?;
            for (chance, &(roll, _)) in (first_chances[list]..).zip(rolls) {
                let mut events = 0;
                next.reset_to(&position);
                let other = if board.turn(&mut next, roll, |_| events += 1) {
                    shortest = shortest.or(Some(depth));
                    WON
                } else if board.is_hopeless(&next) {
                    LOST
                } else {
                    found.get_index_of(&next).unwrap_or_else(|| found.insert_full(next.clone()).0)
                        as u32
                };
                moves.all.push(Move { other, chance });
                meter.spend(100 + 20 * events)?;
            }

            let taken = bytes(start.players(), found.len(), moves.all.len());
            if taken > room || found.len() > LOST as usize / 2 {
                return Err(Stop::OutOfMemory);
            }
            movers.push(Mover { seat, throws_from, run: position.run });
            moves.starts.push(moves.all.len());
        }
        drop(found);
        Ok(Self::winnable(&movers, &moves, chances, shortest.unwrap_or(0)))
    }

    /// Drops the positions from which nobody can win, which leaves a system with one solution.
    fn winnable(
        movers: &[Mover],
        moves: &Moves,
        chances: Vec<DoubleDouble>,
        shortest: u64,
    ) -> Self {
        let kept = moves.rows_that_can_win();
        let mut numbers = vec![LOST; movers.len()];
        for (new, &old) in (0..).zip(&kept) {
            numbers[old] = new;
        }

        let mut chain = Self {
            movers: kept.iter().map(|&old| movers[old]).collect(),
            moves: Moves { starts: vec![0], all: Vec::with_capacity(moves.all.len()) },
            wins: vec![DoubleDouble::default(); kept.len()],
            losses: vec![0.0; kept.len()],
            chances,
            shortest,
        };
        for (new, &old) in kept.iter().enumerate() {
            for &Move { other, chance } in moves.row(old) {
                match numbers.get(other as usize).copied().unwrap_or(other) {
                    WON => chain.wins[new] = chain.wins[new] + chain.chances[chance as usize],
                    LOST => chain.losses[new] += chain.chances[chance as usize].value(),
                    other => chain.moves.all.push(Move { other, chance }),
                }
            }
            chain.moves.starts.push(chain.moves.all.len());
        }
        chain
    }
}

impl Moves {
    pub(super) fn count(&self) -> usize {
        self.all.len()
    }

    #[inline]
    pub(super) fn row(&self, at: usize) -> &[Move] {
        &self.all[self.starts[at]..self.starts[at + 1]]
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Move]> {
        self.starts.windows(2).map(|ends| &self.all[ends[0]..ends[1]])
    }

    /// For each position, the moves that lead to it.
    pub(super) fn transposed(&self) -> Self {
        let size = self.starts.len() - 1;
        let is_inner = |step: &&Move| (step.other as usize) < size;

        // A counting sort by the position that a move leads to.
        let mut starts = vec![0; size + 1];
        for step in self.all.iter().filter(is_inner) {
            starts[step.other as usize + 1] += 1;
        }
        for position in 0..size {
            starts[position + 1] += starts[position];
        }

        let mut all = vec![Move::default(); starts[size]];
        let mut next_free = starts.clone();
        for (from, row) in (0..).zip(self.rows()) {
            for step in row.iter().filter(is_inner) {
                let place = &mut next_free[step.other as usize];
                all[*place] = Move { other: from, chance: step.chance };
                *place += 1;
            }
        }
        Self { starts, all }
    }

    /// In order, from a search backwards from those that win at once.
    fn rows_that_can_win(&self) -> Vec<usize> {
        let wins_at_once = |row: &[Move]| row.iter().any(|step| step.other == WON);
        let mut can_win: Vec<bool> = self.rows().map(wins_at_once).collect();
        let mut pending: Vec<usize> = (0..can_win.len()).filter(|&row| can_win[row]).collect();

        let sources = self.transposed();
        while let Some(position) = pending.pop() {
            for step in sources.row(position) {
                let from = step.other as usize;
                if !can_win[from] {
                    can_win[from] = true;
                    pending.push(from);
                }
            }
        }
        (0..can_win.len()).filter(|&row| can_win[row]).collect()
    }
}
