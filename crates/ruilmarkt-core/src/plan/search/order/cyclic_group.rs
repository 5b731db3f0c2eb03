//! Trades that wait on each other's goods, and the tests of whether they can all start.

use crate::integer::{Constraint, Int, Program, Solver};
use crate::line::Line;
use crate::meter::{Meter, Stopped};
use crate::plan::model::moves::{Move, affordable, apply, reverse};
use crate::plan::model::net::Net;

/// Its trades and goods are numbered anew.
#[derive(Clone)]
pub(super) struct CyclicGroup {
    pub(super) trades: Vec<Vec<Line>>,
    /// By trade, the uses still to make.
    pub(super) left: Vec<i128>,
    pub(super) hand: Vec<i128>,
}

/// Read backwards from the final hand, a group is a group too. That gives each method a second try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Forwards,
    Backwards,
}

/// The steps for each integer program of [`CyclicGroup::stuck_by_sums`].
const STEPS_FOR_SUMS: u64 = 100_000;

impl CyclicGroup {
    /// Some of a net's trades, as far as they touch `goods`, which are sorted.
    pub(super) fn new(
        net: &Net,
        trades: &[usize],
        goods: &[usize],
        uses: &[i128],
        hand: &[i128],
    ) -> Self {
        let renumbered =
            |line: &Line| Some(Line { good: goods.binary_search(&line.good).ok()?, ..*line });
        let lines = |&trade: &usize| net.lines(trade).iter().filter_map(renumbered).collect();
        Self {
            trades: trades.iter().map(lines).collect(),
            left: trades.iter().map(|&trade| uses[trade]).collect(),
            hand: goods.iter().map(|&good| hand[good]).collect(),
        }
    }

    /// The same trades undone, from the final hand. Its orders are those of this group, reversed.
    pub(super) fn reversed(&self) -> Self {
        let mut reversed = self.clone();
        for (lines, &left) in reversed.trades.iter_mut().zip(&self.left) {
            apply(lines, left, &mut reversed.hand);
            for line in lines {
                std::mem::swap(&mut line.give, &mut line.get);
            }
        }
        reversed
    }

    pub(super) fn is_done(&self) -> bool {
        self.left.iter().all(|&left| left == 0)
    }

    /// How often in a row a trade can be made now.
    pub(super) fn possible(&self, trade: usize) -> i128 {
        affordable(&self.trades[trade], &self.hand).min(self.left[trade])
    }

    /// A negative number takes trades back.
    pub(super) fn make(&mut self, trade: usize, times: i128) {
        self.left[trade] -= times;
        apply(&self.trades[trade], times, &mut self.hand);
    }

    /// Whether two trades take the same good. If not, no trade can ever spoil another's chance.
    pub(super) fn has_rivals(&self) -> bool {
        let mut is_taken = vec![false; self.hand.len()];
        let mut taken = self.trades.iter().flatten().filter(|line| line.give > 0);
        taken.any(|line| std::mem::replace(&mut is_taken[line.good], true))
    }

    /// The trades that could not start even if all that can start gave its gains and took nothing.
    pub(super) fn stuck(&self, meter: &mut Meter<'_>) -> Result<Vec<usize>, Stopped> {
        let mut hand = self.hand.clone();
        let mut stuck: Vec<usize> =
            (0..self.left.len()).filter(|&trade| self.left[trade] > 0).collect();
        loop {
            let before = stuck.len();
            meter.spend(8 + before)?;
            stuck.retain(|&trade| {
                let lines = &self.trades[trade];
                let is_stuck = lines.iter().any(|line| hand[line.good] < line.give);
                if !is_stuck {
                    for line in lines {
                        hand[line.good] += self.left[trade] * line.gain().max(0);
                    }
                }
                is_stuck
            });
            if stuck.len() == before || stuck.is_empty() {
                return Ok(stuck);
            }
        }
    }

    /// The trades that could not start after any uses of those that can, in whatever order. This is
    /// sharper than [`stuck`](Self::stuck), and far slower.
    pub(super) fn stuck_by_sums(&self, meter: &mut Meter<'_>) -> Result<Vec<usize>, Stopped> {
        let mut stuck: Vec<usize> = (0..self.left.len()).collect();
        let mut started = Vec::new();
        let mut place = 0;
        while let Some(&trade) = stuck.get(place) {
            let program = self.program_to_start(trade, &started);
            meter.spend(8 * program.size())?;
            if meter.within(STEPS_FOR_SUMS, |meter| may_be_solvable(program, meter)) {
                started.push(stuck.remove(place));
                place = 0;
            } else {
                place += 1;
            }
        }
        Ok(stuck)
    }

    /// Its solutions are uses of the `started` trades after which `trade` can be paid.
    fn program_to_start(&self, trade: usize, started: &[usize]) -> Program {
        let mut rows: Vec<_> = self.hand.iter().map(|held| Constraint::new([], -held)).collect();
        for line in &self.trades[trade] {
            rows[line.good].least = (line.give - self.hand[line.good]).into();
        }
        for (variable, &earlier) in started.iter().enumerate() {
            for line in self.trades[earlier].iter().filter(|line| line.gain() != 0) {
                rows[line.good].terms.push((variable, line.gain().into()));
            }
            rows.push(Constraint::new([(variable, -1)], -self.left[earlier]));
        }
        Program { costs: vec![Int::ZERO; started.len()], rows }
    }
}

impl Direction {
    /// Moves that were found in this direction, as they are made.
    pub(super) fn forwards(self, mut moves: Vec<Move>) -> Vec<Move> {
        if self == Self::Backwards {
            reverse(&mut moves);
        }
        moves
    }
}

fn may_be_solvable(program: Program, meter: &mut Meter<'_>) -> bool {
    // Every variable has an upper bound, so a solution that is too large is none.
    let Ok(mut solver) = Solver::new(program, meter) else { return false };
    solver.solve(meter).is_err() || solver.solution().is_some()
}
