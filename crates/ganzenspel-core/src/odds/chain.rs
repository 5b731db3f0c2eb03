//! The Markov chain of a whole game, found by playing the turn rule from every reachable position.

use indexmap::IndexSet;

use super::Stop;
use super::wide::Wide;
use crate::Board;
use crate::study::Meter;
use crate::turn::{Next, Pawn, Roll};

/// The positions from which somebody can win, in the order found. The start is the first, if any.
pub(super) struct Chain {
    pub(super) movers: Vec<Mover>,
    /// The moves between these positions.
    pub(super) moves: Moves,
    /// By position, the chance that its turn wins.
    pub(super) wins: Vec<Wide>,
    /// By position, the chance that nobody can win after its turn.
    pub(super) losses: Vec<f64>,
    /// The chances that moves refer to.
    pub(super) chances: Vec<Wide>,
    /// The fewest turns to a win.
    pub(super) shortest: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub(super) seat: usize,
    /// `None` if the mover must wait.
    pub(super) throws_from: Option<u32>,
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

const WON: u32 = u32::MAX;
const LOST: u32 = u32::MAX - 1;

impl Chain {
    /// Gives up with [`Stop::OutOfMemory`] past `most` positions.
    pub(super) fn explore(
        board: &Board,
        players: usize,
        most: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let mut chances = Vec::new();
        let [waiting, elsewhere, from_start] =
            [vec![(Roll::plain(0), board.throw_count())], board.rolls(false), board.rolls(true)]
                .map(|rolls| {
                    let numbered = (chances.len() as u32..)
                        .zip(rolls.iter().map(|&(roll, _)| roll))
                        .collect::<Vec<_>>();
                    chances.extend(
                        rolls.iter().map(|&(_, ways)| Wide::ratio(ways, board.throw_count())),
                    );
                    numbered
                });
        // A position is its pawns, and one more whose square is the seat to move.
        let mut found = IndexSet::<Box<[Pawn]>, foldhash::fast::RandomState>::default();
        found.insert(vec![Pawn::default(); players + 1].into());
        let (mut movers, mut moves) = (Vec::new(), Moves { starts: vec![0], all: Vec::new() });
        let (mut next, mut depth, mut depth_ends, mut shortest) = (found[0].clone(), 1, 1, None);
        while movers.len() < found.len() {
            if movers.len() == depth_ends {
                (depth, depth_ends) = (depth + 1, found.len());
            }
            let position = found[movers.len()].clone();
            let seat = position[players].square as usize;
            let throws_from =
                board.throws(&position[..players], seat).then_some(position[seat].square);
            let rolls = throws_from
                .map_or(&waiting, |square| if square == 0 { &from_start } else { &elsewhere });
            moves.all.try_reserve(rolls.len()).map_err(|_| Stop::OutOfMemory)?;
            for &(chance, roll) in rolls {
                let mut events = 0;
                next.copy_from_slice(&position);
                let other = match board.turn(&mut next[..players], seat, roll, |_| events += 1) {
                    Next::Won => WON,
                    Next::Seat(_) if board.is_hopeless(&next[..players]) => LOST,
                    Next::Seat(seat) => {
                        next[players].square = seat as u32;
                        found
                            .get_index_of(&next)
                            .unwrap_or_else(|| found.insert_full(next.clone()).0)
                            as u32
                    }
                };
                shortest = shortest.or((other == WON).then_some(depth));
                moves.all.push(Move { other, chance });
                meter.spend(100 + 20 * events)?;
            }
            if found.len() > most.min(LOST as usize / 2) {
                return Err(Stop::OutOfMemory);
            }
            movers.push(Mover { seat, throws_from });
            moves.starts.push(moves.all.len());
        }
        drop(found);
        Ok(Self::winnable(&movers, &moves, chances, shortest.unwrap_or(0)))
    }

    /// Drops the positions from which nobody can win, which leaves a system with one solution.
    fn winnable(movers: &[Mover], moves: &Moves, chances: Vec<Wide>, shortest: u64) -> Self {
        let mut can_win: Vec<bool> =
            moves.rows().map(|row| row.iter().any(|it| it.other == WON)).collect();
        let mut unseen: Vec<usize> = (0..movers.len()).filter(|&at| can_win[at]).collect();
        let sources = moves.transposed();
        while let Some(at) = unseen.pop() {
            let earlier = sources.row(at).iter().map(|it| it.other as usize);
            unseen.extend(earlier.filter(|&from| !std::mem::replace(&mut can_win[from], true)));
        }
        drop(sources);
        let kept: Vec<usize> = (0..movers.len()).filter(|&at| can_win[at]).collect();
        let mut numbers = vec![LOST; movers.len()];
        kept.iter().zip(0..).for_each(|(&old, new)| numbers[old] = new);

        let mut chain = Self {
            movers: kept.iter().map(|&old| movers[old]).collect(),
            moves: Moves { starts: vec![0], all: Vec::with_capacity(moves.all.len()) },
            wins: vec![Wide::default(); kept.len()],
            losses: vec![0.0; kept.len()],
            chances,
            shortest,
        };
        for (new, &old) in kept.iter().enumerate() {
            for &Move { other, chance } in moves.row(old) {
                match numbers.get(other as usize).copied().unwrap_or(other) {
                    WON => chain.wins[new] = chain.wins[new] + chain.chances[chance as usize],
                    LOST => {
                        chain.losses[new] +=
                            super::wide::Real::value(chain.chances[chance as usize])
                    }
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
        let mut starts = vec![0; size + 1];
        let is_inner = |it: &&Move| (it.other as usize) < size;
        self.all.iter().filter(is_inner).for_each(|it| starts[it.other as usize + 1] += 1);
        (0..size).for_each(|at| starts[at + 1] += starts[at]);
        let (mut all, mut free) = (vec![Move::default(); starts[size]], starts.clone());
        for (from, row) in (0..).zip(self.rows()) {
            for it in row.iter().filter(is_inner) {
                all[free[it.other as usize]] = Move { other: from, chance: it.chance };
                free[it.other as usize] += 1;
            }
        }
        Self { starts, all }
    }
}
