//! Splitting the plans into cases, of which none allows the uses that had no order.

use super::net::Net;
use super::order::{Cause, Obstacle};
use crate::integer::{Constraint, Int, Program};

/// What is added to a net's program.
#[derive(Clone, Default)]
pub(super) struct Case {
    pub(super) rows: Vec<Constraint>,
    /// They cost nothing, and are numbered after the trades.
    variables: usize,
}

impl Case {
    pub(super) fn program(&self, net: &Net) -> Program {
        let mut program = net.program();
        program.costs.resize(net.trades.len() + self.variables, Int::ZERO);
        program.rows.extend(self.rows.iter().cloned());
        program
    }

    /// Every plan of this case that can be paid fits one of the new ones.
    pub(super) fn split(&self, net: &Net, obstacle: &Obstacle, uses: &[i128]) -> Vec<Self> {
        match &obstacle.cause {
            Cause::Stuck { trades, backwards } => {
                let mut none = self.clone();
                none.rows.extend(trades.iter().map(|&trade| Constraint::new([(trade, -1)], 0)));
                let leads =
                    |&leader: &usize| self.led_by(net, obstacle, trades, leader, *backwards);
                trades.iter().map(leads).chain([none]).collect()
            }
            Cause::NoOrder | Cause::Unknown => self.differing(net, obstacle, uses),
        }
    }

    /// The `leader` goes first of the `stuck` trades, so the hand then holds all that it takes. Or
    /// it goes last, and the hand holds all that it yields. By that moment the knot's other trades
    /// have made some of their uses, and the trades outside have at best given all their gains.
    fn led_by(
        &self,
        net: &Net,
        knot: &Obstacle,
        stuck: &[usize],
        leader: usize,
        is_last: bool,
    ) -> Self {
        let first = net.trades.len() + self.variables;
        let others: Vec<(usize, usize)> = (first..)
            .zip(knot.trades.iter().copied().filter(|trade| !stuck.contains(trade)))
            .collect();
        let mut rows = self.rows.clone();
        rows.push(Constraint::new([(leader, 1)], 1));
        rows.extend(
            others.iter().map(|&(some, trade)| Constraint::new([(trade, 1), (some, -1)], 0)),
        );
        for &good in &knot.goods {
            let gain = |trade: usize| net.trades[trade].line(good).gain();
            let made = stuck.iter().filter(|_| is_last).map(|&trade| (trade, gain(trade)));
            let partly_made = others.iter().map(|&(some, trade)| (some, gain(trade)));
            let mut terms: Vec<_> =
                supply(net, knot, good).chain(made).chain(partly_made).collect();
            terms.sort_unstable();
            let line = net.trades[leader].line(good);
            rows.push(Constraint::new(
                terms,
                if is_last { line.get } else { line.give } - net.have[good],
            ));
        }
        Self { rows, variables: self.variables + others.len() }
    }

    /// Either the trades outside supply more of a good, or a trade of the knot has other uses.
    fn differing(&self, net: &Net, knot: &Obstacle, uses: &[i128]) -> Vec<Self> {
        let supplies = knot.goods.iter().map(|&good| supply(net, knot, good).collect());
        let counts = knot.trades.iter().flat_map(|&trade| [vec![(trade, 1)], vec![(trade, -1)]]);
        let mut no_more = self.clone();
        let more = |terms: Vec<(usize, i128)>| {
            let (now, mut more) = (
                terms.iter().map(|&(trade, factor)| factor * uses[trade]).sum::<i128>(),
                no_more.clone(),
            );
            no_more
                .rows
                .push(Constraint::new(terms.iter().map(|&(trade, factor)| (trade, -factor)), -now));
            more.rows.push(Constraint::new(terms, now + 1));
            more
        };
        supplies.chain(counts).map(more).collect()
    }
}

/// The trades outside the knot that gain this good, with that gain.
fn supply(net: &Net, knot: &Obstacle, good: usize) -> impl Iterator<Item = (usize, i128)> {
    let gains = net.trades.iter().map(move |trade| trade.line(good).gain()).enumerate();
    gains.filter(|&(trade, gain)| gain > 0 && !knot.trades.contains(&trade))
}
