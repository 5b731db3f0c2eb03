//! The flow of goods in a solution of the linear program, and the cycles in it.

use crate::graph::{Lists, components};
use crate::linear::Simplex;
use crate::meter::Meter;
use crate::plan::model::net::Net;

/// Fewer uses are taken to be a rounding error.
const FEWEST_USES: f64 = 1e-9;

/// A graph whose nodes are the goods, and after those the trades in use.
pub(super) struct Flow {
    goods: usize,
    trades: Vec<usize>,
    successors: Lists,
    /// By node. Every edge leads to the same number or a higher one.
    component: Vec<usize>,
}

/// What a trade yields of a good, as far as the program counts it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Yield {
    pub(super) trade: usize,
    pub(super) good: usize,
}

impl Flow {
    pub(super) fn new(net: &Net, program: &Simplex, meter: &mut Meter<'_>) -> Self {
        let goods = net.goods();
        let trades: Vec<usize> =
            (0..net.trades.len()).filter(|&trade| program.value(trade) > FEWEST_USES).collect();

        let mut edges = Vec::new();
        for (node, &trade) in (goods..).zip(&trades) {
            for line in net.lines(trade) {
                if line.give > 0 {
                    edges.push((line.good, node));
                }
                if line.gain() > 0 && program.has_term(trade, line.good) {
                    edges.push((node, line.good));
                }
            }
        }

        let nodes = goods + trades.len();
        meter.count(net.trades.len() / 4 + 2 * nodes + 3 * edges.len());
        let successors = Lists::new(nodes, edges.iter().copied());
        Self { goods, trades, successors, component: components(nodes, &edges) }
    }

    pub(super) fn trades(&self) -> impl Iterator<Item = usize> {
        self.trades.iter().copied()
    }

    /// The trades in use, in groups that each need only the goods of themselves and earlier ones.
    pub(super) fn groups(&self) -> Vec<Vec<usize>> {
        let mut nodes: Vec<usize> = (self.goods..self.component.len()).collect();
        nodes.sort_by_key(|&node| self.component[node]);
        let groups = nodes.chunk_by(|&a, &b| self.component[a] == self.component[b]);
        groups
            .map(|nodes| nodes.iter().map(|&node| self.trades[node - self.goods]).collect())
            .collect()
    }

    /// The chosen trades that lead to no chosen trade of a later group.
    pub(super) fn nearest_the_wish(&self, is_chosen: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut nodes: Vec<usize> = (0..self.component.len()).collect();
        nodes.sort_unstable_by_key(|&node| (std::cmp::Reverse(self.component[node]), node));

        let mut nearest = Vec::new();
        let mut leads_to_chosen = vec![false; nodes.len()];
        for group in nodes.chunk_by(|&a, &b| self.component[a] == self.component[b]) {
            let mut successors = group.iter().flat_map(|&node| self.successors.of(node));
            let mut is_behind = successors.any(|&next| leads_to_chosen[next]);
            if !is_behind {
                let before = nearest.len();
                let trades = group.iter().filter_map(|&node| self.trade(node));
                nearest.extend(trades.filter(|&trade| is_chosen(trade)));
                is_behind = nearest.len() > before;
            }
            for &node in group {
                leads_to_chosen[node] = is_behind;
            }
        }
        nearest
    }

    /// Yields without which no group of more than `largest` trades has a cycle.
    ///
    /// A depth-first search takes the lightest yield out of each cycle that it meets, backs up to
    /// there, and goes on.
    pub(super) fn cycle_breakers(
        &self,
        largest: usize,
        weight: impl Fn(Yield) -> f64,
        meter: &mut Meter<'_>,
    ) -> Vec<Yield> {
        #[derive(Clone, Copy, PartialEq, Eq)]
        enum Visit {
            Unseen,
            OnPath { depth: usize },
            Done,
        }

        let nodes = self.component.len();
        let mut sizes = vec![0; nodes];
        for &component in &self.component[self.goods..] {
            sizes[component] += 1;
        }

        let mut breakers = Vec::new();
        let mut visits = vec![Visit::Unseen; nodes];
        // By node, how many of its edges are dealt with. An edge that is taken out stays so.
        let mut followed = vec![0; nodes];
        let mut path = Vec::new();
        for root in (self.goods..nodes).filter(|&root| sizes[self.component[root]] > largest) {
            while visits[root] != Visit::Done && !meter.is_spent() {
                meter.count(1);
                let node = *path.last().unwrap_or(&root);
                if path.is_empty() {
                    visits[root] = Visit::OnPath { depth: 0 };
                    path.push(root);
                }
                let Some(&next) = self.successors.of(node).get(followed[node]) else {
                    visits[node] = Visit::Done;
                    path.pop();
                    continue;
                };

                match visits[next] {
                    _ if self.component[next] != self.component[node] => followed[node] += 1,
                    Visit::Done => followed[node] += 1,
                    Visit::Unseen => {
                        visits[next] = Visit::OnPath { depth: path.len() };
                        path.push(next);
                    }
                    Visit::OnPath { depth } => {
                        meter.count(2 * (path.len() - depth));
                        let yield_at = |depth: usize| {
                            let good = *path.get(depth + 1).unwrap_or(&next);
                            Some((depth, Yield { trade: self.trade(path[depth])?, good }))
                        };
                        let yields = (depth..path.len()).filter_map(yield_at);
                        let weighed = yields.map(|(depth, edge)| (weight(edge), depth, edge));
                        let (_, depth, lightest) = weighed
                            .min_by(|a, b| a.0.total_cmp(&b.0))
                            .expect("goods and trades alternate in a cycle");

                        breakers.push(lightest);
                        followed[path[depth]] += 1;
                        for node in path.drain(depth + 1..) {
                            visits[node] = Visit::Unseen;
                        }
                    }
                }
            }
        }
        breakers
    }

    fn trade(&self, node: usize) -> Option<usize> {
        Some(self.trades[node.checked_sub(self.goods)?])
    }
}
