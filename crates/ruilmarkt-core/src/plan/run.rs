//! Steps by number, and what a run of them takes and leaves.

use std::collections::BTreeMap;

use crate::line::Line;

/// A trade, or a list of moves, taken some times over.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub(super) times: i128,
    pub(super) kind: MoveKind,
}

#[derive(Clone, Debug)]
pub(super) enum MoveKind {
    Trade(usize),
    Block(Vec<Move>),
}

/// The sum of some trades in order. It acts as one trade would: it can be paid exactly when the hand
/// holds each `give`. Callers keep the goods that pass through it below 2^120.
#[derive(Clone, Default)]
pub(super) struct Run {
    /// By good: `give` and `get`.
    goods: BTreeMap<usize, [i128; 2]>,
    /// By trade.
    pub(super) uses: BTreeMap<usize, i128>,
}

impl Move {
    pub(super) fn trade(trade: usize, times: i128) -> Self {
        Self { times, kind: MoveKind::Trade(trade) }
    }
}

/// Gives the trades other numbers, and turns the moves round if they were found `backwards`.
pub(super) fn renumber(moves: &mut [Move], numbers: &[usize], backwards: bool) {
    if backwards {
        moves.reverse();
    }
    for step in moves {
        match &mut step.kind {
            MoveKind::Trade(trade) => *trade = numbers[*trade],
            MoveKind::Block(moves) => renumber(moves, numbers, backwards),
        }
    }
}

/// Single trades as moves, with equal neighbours joined.
pub(super) fn joined(trades: &[usize]) -> Vec<Move> {
    trades.chunk_by(|a, b| a == b).map(|same| Move::trade(same[0], same.len() as i128)).collect()
}

impl Run {
    /// `lines` gives those of a trade.
    pub(super) fn of<L: IntoIterator<Item = Line>>(
        moves: &[Move],
        lines: &impl Fn(usize) -> L,
    ) -> Self {
        let mut run = Self::default();
        for Move { times, kind } in moves {
            match kind {
                &MoveKind::Trade(trade) => run.append(lines(trade), [(trade, 1)], *times),
                MoveKind::Block(moves) => {
                    let block = Self::of(moves, lines);
                    run.append(block.lines(), block.uses.clone(), *times);
                }
            }
        }
        run
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line> + Clone {
        self.goods.iter().map(|(&good, &[give, get])| Line { good, give, get })
    }

    fn append(
        &mut self,
        lines: impl IntoIterator<Item = Line>,
        uses: impl IntoIterator<Item = (usize, i128)>,
        times: i128,
    ) {
        for line in lines {
            let [give, get] = self.goods.entry(line.good).or_default();
            let short = (line.needed(times) - *get).max(0);
            (*give, *get) = (*give + short, *get + short + times * line.gain());
        }
        uses.into_iter()
            .for_each(|(trade, count)| *self.uses.entry(trade).or_default() += count * times);
    }
}

/// How often in a row a hand can pay these lines.
pub(super) fn affordable(lines: impl Iterator<Item = Line>, hand: &[i128]) -> i128 {
    lines.map(|line| line.affordable(hand[line.good])).min().unwrap_or(i128::MAX)
}
