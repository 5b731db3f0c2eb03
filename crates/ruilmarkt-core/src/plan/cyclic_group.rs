//! Puts trades that feed each other in an order that can be paid.
//!
//! A knot's trades all wait on each other's goods, so the order matters. Going round them greedily,
//! and repeating what recurs as a block, settles most at any count. A full search settles small
//! ones either way. Read backwards from the final hand, a knot is a knot too, which gives each
//! method a second try.

use foldhash::HashSet;

use super::run::{Move, MoveKind, Run, affordable, joined};
use crate::integer::{Constraint, Int, Meter, Program, Stopped};
use crate::line::Line;

/// Its trades and goods are numbered anew.
#[derive(Clone)]
pub(super) struct CyclicGroup {
    pub(super) trades: Vec<Vec<Line>>,
    /// By trade, the uses still to make.
    pub(super) left: Vec<i128>,
    pub(super) hand: Vec<i128>,
}

/// The most moves that going round may write, on top of one for each trade.
const MOST_MOVES: usize = 200;
/// The most moves that a repeated block holds.
const LONGEST_BLOCK: usize = 24;
const MOST_SEARCHED: usize = 100_000;

impl CyclicGroup {
    /// The same trades undone, from the final hand. Its orders are those of this knot, reversed.
    pub(super) fn reversed(&self) -> Self {
        let mut end = self.clone();
        (0..self.trades.len()).for_each(|trade| end.make(trade, self.left[trade]));
        end.trades
            .iter_mut()
            .flatten()
            .for_each(|line| (line.give, line.get) = (line.get, line.give));
        Self { left: self.left.clone(), ..end }
    }

    /// The trades that could not start even if all that can start gave its gains and took nothing.
    pub(super) fn stuck(&self) -> Vec<usize> {
        let mut hand = self.hand.clone();
        let mut stuck: Vec<usize> =
            (0..self.left.len()).filter(|&trade| self.left[trade] > 0).collect();
        loop {
            let before = stuck.len();
            stuck.retain(|&trade| {
                let lines = &self.trades[trade];
                let is_stuck = lines.iter().any(|line| hand[line.good] < line.give);
                for line in lines.iter().filter(|_| !is_stuck) {
                    hand[line.good] += self.left[trade] * line.gain().max(0);
                }
                is_stuck
            });
            if stuck.len() == before || stuck.is_empty() {
                return stuck;
            }
        }
    }

    /// The trades that could not start after any uses of those that can, in whatever order. This is
    /// sharper than [`stuck`](Self::stuck), and far slower.
    pub(super) fn stuck_by_sums(&self, meter: &mut Meter<'_>) -> Vec<usize> {
        let (mut stuck, mut started): (Vec<usize>, Vec<usize>) =
            ((0..self.left.len()).collect(), Vec::new());
        let mut can_start = |trade: usize, started: &[usize]| {
            let mut rows: Vec<Constraint> =
                self.hand.iter().map(|held| Constraint::new([], -held)).collect();
            self.trades[trade]
                .iter()
                .for_each(|line| rows[line.good].least = (line.give - self.hand[line.good]).into());
            for (variable, &earlier) in started.iter().enumerate() {
                let changes = self.trades[earlier].iter().filter(|line| line.gain() != 0);
                changes.for_each(|line| rows[line.good].terms.push((variable, line.gain().into())));
                rows.push(Constraint::new([(variable, -1)], -self.left[earlier]));
            }
            let program = Program { costs: vec![Int::ZERO; started.len()], rows };
            meter.within(100_000, |meter| meter.spend(0).is_err() || program.solve(meter).is_some())
        };
        while let Some(at) = stuck.iter().position(|&trade| can_start(trade, &started)) {
            started.push(stuck.remove(at));
        }
        stuck
    }

    /// Goes round the trades from `first`, making each as often as leaves the rest a chance. A
    /// `careful` round makes at most half of what is left of a trade.
    pub(super) fn go_round(
        mut self,
        first: usize,
        careful: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let (size, mut moves, mut idle) = (self.trades.len(), Vec::new(), 0);
        for trade in (0..size).cycle().skip(first) {
            if idle == size || moves.len() > MOST_MOVES + size {
                break;
            }
            let most = if careful { (self.left[trade] + 1) / 2 } else { self.left[trade] };
            let most = most.min(affordable(self.trades[trade].iter().copied(), &self.hand));
            let times = self.make_safely(&[(trade, 1)], most, meter)?;
            idle = if times == 0 { idle + 1 } else { 0 };
            if times > 0 {
                moves.push(Move::trade(trade, times));
                self.repeat_the_end(&mut moves, meter)?;
            }
        }
        Ok(self.left.iter().all(|&left| left == 0).then_some(moves))
    }

    /// Tries every order, one trade at a time. `Ok(None)` is a proof that there is none.
    pub(super) fn search(mut self, meter: &mut Meter<'_>) -> Result<Option<Vec<Move>>, Stopped> {
        let size = self.trades.len();
        // Each trade on the path, and how far after the trade before it it stands in the round.
        let (mut path, mut offsets, mut offset) = (Vec::new(), Vec::new(), 0);
        let mut seen = HashSet::default();
        while self.left.iter().any(|&left| left > 0) {
            meter.spend(4 * size)?;
            if seen.len() * size > MOST_SEARCHED * 8 {
                return Err(Stopped);
            }
            if offset == size {
                let (Some(trade), Some(tried)) = (path.pop(), offsets.pop()) else {
                    return Ok(None);
                };
                self.make(trade, -1);
                offset = tried + 1;
                continue;
            }
            let trade = (path.last().unwrap_or(&0) + offset) % size;
            if self.left[trade] > 0
                && affordable(self.trades[trade].iter().copied(), &self.hand) > 0
            {
                self.make(trade, 1);
                if seen.insert(self.left.clone()) && self.stuck().is_empty() {
                    path.push(trade);
                    offsets.push(std::mem::take(&mut offset));
                    continue;
                }
                self.make(trade, -1);
            }
            offset += 1;
        }
        Ok(Some(joined(&path)))
    }

    /// Makes a block of the last moves, if they can be made again and again.
    fn repeat_the_end(
        &mut self,
        moves: &mut Vec<Move>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let mut best = (0, 0, 0, Vec::new());
        for start in (moves.len().saturating_sub(LONGEST_BLOCK)..moves.len() - 1).rev() {
            let run = Run::of(&moves[start..], &|trade| self.trades[trade].iter().copied());
            meter.spend(10 * (moves.len() - start))?;
            let allowed =
                run.uses.iter().map(|(&trade, uses)| self.left[trade] / uses).min().unwrap_or(0);
            if allowed < 2 {
                break;
            }
            let times = allowed.min(affordable(run.lines(), &self.hand));
            let trades = times * run.uses.values().sum::<i128>();
            if times >= 2 && trades > best.0 {
                best = (trades, start, times, run.uses.into_iter().collect());
            }
        }
        let (_, start, most, uses) = best;
        let times = self.make_safely(&uses, most, meter)?;
        if times > 0 {
            let block = MoveKind::Block(moves.split_off(start));
            moves.push(Move { times: times + 1, kind: block });
        }
        Ok(())
    }

    /// Makes these uses up to `most` times over, as often as leaves no trade stuck.
    fn make_safely(
        &mut self,
        uses: &[(usize, i128)],
        most: i128,
        meter: &mut Meter<'_>,
    ) -> Result<i128, Stopped> {
        let (mut safe, mut too_many, mut tried) = (0, most + 1, most);
        while safe + 1 < too_many {
            meter.spend(4 * self.trades.len())?;
            uses.iter().for_each(|&(trade, count)| self.make(trade, count * (tried - safe)));
            if self.stuck().is_empty() {
                safe = tried;
            } else {
                uses.iter().for_each(|&(trade, count)| self.make(trade, count * (safe - tried)));
                too_many = tried;
            }
            tried = (safe + too_many) / 2;
        }
        Ok(safe)
    }

    fn make(&mut self, trade: usize, times: i128) {
        self.left[trade] -= times;
        self.trades[trade].iter().for_each(|line| self.hand[line.good] += times * line.gain());
    }
}
