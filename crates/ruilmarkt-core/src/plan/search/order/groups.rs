//! Sorts the trades in use into groups, each of which can go after those before it.
//!
//! Each good has two moments: when all of it has been gained, and when it may be spent. A trade that
//! only borrows the good lies between them, so a shared tool ties no trades together.

use crate::graph::components;
use crate::line::Line;
use crate::meter::Meter;
use crate::plan::model::net::Net;

pub(super) struct Groups {
    /// The trades in use, group by group.
    trades: Vec<usize>,
    /// By place in `trades`, the number of its group.
    numbers: Vec<usize>,
    /// By good, where its second moment lies among those numbers.
    spendable: Vec<usize>,
}

pub(super) struct Group<'g> {
    pub(super) trades: &'g [usize],
    number: usize,
    spendable: &'g [usize],
}

pub(super) fn groups(net: &Net, uses: &[i128], meter: &mut Meter<'_>) -> Groups {
    let used: Vec<usize> = (0..uses.len()).filter(|&trade| uses[trade] > 0).collect();
    let gained = |good: usize| used.len() + 2 * good;
    let spendable = |good: usize| gained(good) + 1;

    let mut edges: Vec<_> = (0..net.goods()).map(|good| (gained(good), spendable(good))).collect();
    for (node, &trade) in used.iter().enumerate() {
        for line in net.lines(trade) {
            let (before, after) = match line.gain() {
                1.. => (gained(line.good), gained(line.good)),
                0 => (gained(line.good), spendable(line.good)),
                ..0 => (spendable(line.good), spendable(line.good)),
            };
            if line.give > 0 {
                edges.push((before, node));
            }
            if line.get > 0 {
                edges.push((node, after));
            }
        }
    }
    meter.count(3 * edges.len() + uses.len() / 4);
    let numbers = components(gained(net.goods()), &edges);

    let mut sorted: Vec<(usize, usize)> =
        numbers.iter().copied().zip(used.iter().copied()).collect();
    sorted.sort_unstable();
    Groups {
        trades: sorted.iter().map(|&(_, trade)| trade).collect(),
        numbers: sorted.iter().map(|&(number, _)| number).collect(),
        spendable: (0..net.goods()).map(|good| numbers[spendable(good)]).collect(),
    }
}

impl Groups {
    pub(super) fn iter(&self) -> impl Iterator<Item = Group<'_>> {
        let mut rest = &self.trades[..];
        self.numbers.chunk_by(|a, b| a == b).map(move |same| {
            let (trades, later) = rest.split_at(same.len());
            rest = later;
            Group { trades, number: same[0], spendable: &self.spendable }
        })
    }
}

impl Group<'_> {
    /// The goods for which the order within the group matters, sorted: those that it takes before
    /// they may be spent. Of each, all outside gains come earlier and all outside losses later.
    pub(super) fn goods(&self, net: &Net) -> Vec<usize> {
        let matters = |line: &&Line| line.give > 0 && self.number <= self.spendable[line.good];
        let lines = self.trades.iter().flat_map(|&trade| net.lines(trade));
        let mut goods: Vec<usize> = lines.filter(matters).map(|line| line.good).collect();
        goods.sort_unstable();
        goods.dedup();
        goods
    }
}
