//! Splitting the plans into cases, of which none allows the uses that had no order.

use crate::integer::{Constraint, Int, Program};
use crate::meter::{Meter, Stopped};
use crate::plan::model::net::{Net, Supply};
use crate::plan::search::order::{Cause, Direction, Obstacle};

/// What is added to a net's program.
#[derive(Clone, Default)]
pub(super) struct Case {
    rows: Vec<Constraint>,
    /// They cost nothing, and are numbered after the trades.
    variables: usize,
}

impl Case {
    /// The cheapest uses of the trades whose sums cover the wish, in whatever order.
    pub(super) fn program(&self, net: &Net) -> Program {
        let lacking = net.want.iter().zip(&net.have).map(|(want, have)| want - have);
        let mut rows: Vec<_> = lacking.map(|lacking| Constraint::new([], lacking)).collect();
        for (number, trade) in net.trades.iter().enumerate() {
            for line in trade.lines.iter().filter(|line| line.gain() != 0) {
                rows[line.good].terms.push((number, line.gain().into()));
            }
        }
        for supply in &net.supplies {
            if let Some(Supply { trade, most: Some(most), .. }) = *supply {
                rows.push(Constraint::new([(trade, -1)], -most));
            }
        }
        rows.extend(self.rows.iter().cloned());

        let mut costs: Vec<Int> = net.trades.iter().map(|trade| trade.cost.into()).collect();
        costs.resize(net.trades.len() + self.variables, Int::ZERO);
        Program { costs, rows }
    }

    /// The number of its own rows and their terms.
    pub(super) fn size(&self) -> usize {
        self.rows.iter().map(|row| 1 + row.terms.len()).sum()
    }

    /// Every plan of this case that can be paid fits one of the new ones.
    pub(super) fn split(
        &self,
        net: &Net,
        obstacle: &Obstacle,
        uses: &[i128],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Self>, Stopped> {
        let Cause::Stuck { trades: stuck, direction } = &obstacle.cause else {
            return self.differing(net, obstacle, uses, meter);
        };

        let mut cases = Vec::new();
        for &leader in stuck {
            meter.spend(self.size() + obstacle.goods.len() * obstacle.trades.len())?;
            cases.push(self.led_by(net, obstacle, stuck, leader, *direction));
        }

        let mut none_is_made = self.clone();
        none_is_made.rows.extend(stuck.iter().map(|&trade| Constraint::new([(trade, -1)], 0)));
        cases.push(none_is_made);
        Ok(cases)
    }

    /// The `leader` goes first of the `stuck` trades, so the hand then holds all that it takes. Or
    /// it goes last, and the hand holds all that it yields. By that moment the group's other trades
    /// have made some of their uses, and the trades outside have at best given all their gains.
    fn led_by(
        &self,
        net: &Net,
        group: &Obstacle,
        stuck: &[usize],
        leader: usize,
        direction: Direction,
    ) -> Self {
        // Each other trade of the group, after a new variable for its uses up to that moment.
        let others =
            group.trades.iter().copied().filter(|trade| stuck.binary_search(trade).is_err());
        let others: Vec<(usize, usize)> =
            (net.trades.len() + self.variables..).zip(others).collect();

        let mut rows = self.rows.clone();
        rows.push(Constraint::new([(leader, 1)], 1));
        for &(so_far, trade) in &others {
            rows.push(Constraint::new([(trade, 1), (so_far, -1)], 0));
        }

        for &good in &group.goods {
            let gain = |trade: usize| net.trades[trade].line(good).gain();
            let mut terms = outside_supply(net, group, good);
            terms.extend(others.iter().map(|&(so_far, trade)| (so_far, gain(trade))));

            let line = net.trades[leader].line(good);
            let held = match direction {
                Direction::Forwards => line.give,
                Direction::Backwards => {
                    terms.extend(stuck.iter().map(|&trade| (trade, gain(trade))));
                    line.get
                }
            };
            terms.sort_unstable();
            rows.push(Constraint::new(terms, held - net.have[good]));
        }
        Self { rows, variables: self.variables + others.len() }
    }

    /// Either the trades outside supply more of a good, or a trade of the group has other uses.
    fn differing(
        &self,
        net: &Net,
        group: &Obstacle,
        uses: &[i128],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Self>, Stopped> {
        let supplies = group.goods.iter().map(|&good| outside_supply(net, group, good));
        let counts = group.trades.iter().flat_map(|&trade| [vec![(trade, 1)], vec![(trade, -1)]]);

        // In each case one of these sums is larger than it is now, and none before it is.
        let mut cases = Vec::new();
        let mut none_is_larger = self.clone();
        for sum in supplies.chain(counts) {
            meter.spend(2 * none_is_larger.size())?;
            let now: i128 = sum.iter().map(|&(trade, factor)| factor * uses[trade]).sum();
            let negated = sum.iter().map(|&(trade, factor)| (trade, -factor));

            let mut larger = none_is_larger.clone();
            none_is_larger.rows.push(Constraint::new(negated, -now));
            larger.rows.push(Constraint::new(sum, now + 1));
            cases.push(larger);
        }
        Ok(cases)
    }
}

/// The trades outside the group that gain this good, with that gain.
fn outside_supply(net: &Net, group: &Obstacle, good: usize) -> Vec<(usize, i128)> {
    let outside =
        net.makers.of(good).iter().filter(|trade| group.trades.binary_search(trade).is_err());
    outside.map(|&trade| (trade, net.trades[trade].line(good).gain())).collect()
}
