//! An order of the goods that leaves no cycles.
//!
//! A trade can be made once all its ingredients are ranked, and only its yields of later goods count.
//! So any uses whose counted sums hold can be made in that order. The goods are ranked as in
//! Dijkstra's method: next comes the one whose best recipe so far is nearest to its best at all.
//! What the best plan yields stays counted, so a new ranking only adds to its options.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::graph::Lists;
use crate::line::Line;
use crate::meter::Meter;
use crate::plan::model::moves::{Move, uses};
use crate::plan::model::net::Net;
use crate::random::Random;

const UNRANKED: usize = usize::MAX;
/// What any item costs at least and at most, so that ratios of costs stay finite.
const LEAST_COST: f64 = 1e-6;
const MAX_COST: f64 = 1e100;
/// The passes over all offers that work out what the goods would cost if cycles could start.
const PASSES: usize = 25;
/// By how much chance may raise a good's priority: among near equals, by a tier, or past nearly all.
const NOISES: [f64; 3] = [0.3, 3.0, 100.0];
/// The share of the rankings that go by the ideal costs. The others give the search a change.
const SHARE_BY_IDEAL: f64 = 0.7;

pub(super) struct Ranking {
    /// By good.
    ranks: Vec<usize>,
    /// By trade, the number of goods that were ranked when it could first be made.
    positions: Vec<usize>,
    /// By good, the counted trade that makes it at the least cost, and that cost.
    pub(super) recipes: Vec<Option<usize>>,
    pub(super) unit_costs: Vec<f64>,
}

/// Ranks the goods of one net, as often as is asked.
pub(super) struct Ranker {
    /// By good, the trades that take it.
    takers: Lists,
    /// By good, what one would cost if every cycle could start.
    ideal_costs: Vec<f64>,
}

/// A ranking in the making.
struct Draft<'a> {
    net: &'a Net,
    ranking: Ranking,
    ranked: usize,
    /// The goods that can come next, the lowest priority first. A positive float sorts as its bits.
    ready: BinaryHeap<Reverse<(u64, usize)>>,
    /// By good, what its cost is multiplied by for its priority.
    urgency: Vec<f64>,
    /// By trade, the goods that the best plan gets from it.
    kept_yields: Lists,
    /// By good, how many of those trades cannot be made yet.
    awaited: Vec<usize>,
}

impl Ranking {
    pub(super) fn counts(&self, trade: usize, good: usize) -> bool {
        self.positions[trade] != UNRANKED && self.positions[trade] <= self.ranks[good]
    }

    pub(super) fn rank(&self, good: usize) -> usize {
        self.ranks[good]
    }

    pub(super) fn position(&self, trade: usize) -> usize {
        self.positions[trade]
    }
}

impl Ranker {
    pub(super) fn new(net: &Net, meter: &mut Meter<'_>) -> Self {
        let taken = net
            .offers()
            .flat_map(|offer| ingredients(net, offer).map(move |line| (line.good, offer)));
        let held = |good: usize| if net.have[good] > 0 { LEAST_COST } else { f64::INFINITY };
        let mut ideal_costs: Vec<f64> = (0..net.goods()).map(held).collect();
        for _ in 0..PASSES {
            meter.count(net.size() / 2);
            if meter.is_spent() {
                break;
            }
            for trade in 0..net.trades.len() {
                let cost = batch_cost(net, trade, &ideal_costs);
                for line in net.lines(trade).iter().filter(|line| line.gain() > 0) {
                    ideal_costs[line.good] = unit_cost(cost, line).min(ideal_costs[line.good]);
                }
            }
        }
        Self { takers: Lists::new(net.goods(), taken), ideal_costs }
    }

    /// A random ranking that counts what `plan` needs.
    pub(super) fn rank(
        &self,
        net: &Net,
        plan: &[Move],
        random: &mut Random,
        meter: &mut Meter<'_>,
    ) -> Ranking {
        meter.count(3 * net.size());
        let kept = kept_yields(net, plan);
        let mut awaited = vec![0; net.goods()];
        for &(_, good) in &kept {
            awaited[good] += 1;
        }
        let mut draft = Draft {
            net,
            ranking: Ranking {
                ranks: vec![UNRANKED; net.goods()],
                positions: vec![UNRANKED; net.trades.len()],
                recipes: vec![None; net.goods()],
                unit_costs: vec![f64::INFINITY; net.goods()],
            },
            ranked: 0,
            ready: BinaryHeap::new(),
            urgency: self.urgencies(random),
            kept_yields: Lists::new(net.trades.len(), kept.into_iter()),
            awaited,
        };

        // A good in the hand can be ranked at once, but then no more of it can be made. So some
        // wait for a recipe, or until nothing else is left.
        let mut waiting = Vec::new();
        for good in (0..net.goods()).filter(|&good| net.have[good] > 0) {
            if random.below(4) == 0 {
                waiting.push(good);
            } else {
                draft.ranking.unit_costs[good] = LEAST_COST;
                draft.offer_good(good);
            }
        }

        let mut waits_for: Vec<usize> =
            (0..net.trades.len()).map(|trade| ingredients(net, trade).count()).collect();
        for trade in (0..net.trades.len()).filter(|&trade| waits_for[trade] == 0) {
            draft.open(trade);
        }
        while let Some(good) =
            draft.ready.pop().map(|Reverse((_, good))| good).or_else(|| waiting.pop())
        {
            if draft.ranking.ranks[good] != UNRANKED {
                continue;
            }
            draft.ranking.ranks[good] = draft.ranked;
            draft.ranked += 1;
            if net.have[good] > 0 && draft.ranking.recipes[good].is_none() {
                draft.ranking.unit_costs[good] = LEAST_COST;
            }

            for &trade in self.takers.of(good) {
                waits_for[trade] -= 1;
                if waits_for[trade] == 0 {
                    draft.open(trade);
                }
            }
        }
        draft.ranking
    }

    /// Mostly a good goes by how near it is to its ideal cost, and for a change by its cost alone.
    fn urgencies(&self, random: &mut Random) -> Vec<f64> {
        let noise = random.choose(&NOISES);
        let goes_by_ideal = random.fraction() < SHARE_BY_IDEAL;
        let urgency = |ideal: &f64| {
            let urgency = 1.0 + noise * random.fraction() * random.fraction();
            if goes_by_ideal { urgency / ideal.min(MAX_COST) } else { urgency }
        };
        self.ideal_costs.iter().map(urgency).collect()
    }
}

impl Draft<'_> {
    /// All ingredients of this trade are ranked.
    fn open(&mut self, trade: usize) {
        self.ranking.positions[trade] = self.ranked;
        for &good in self.kept_yields.of(trade) {
            self.awaited[good] -= 1;
        }

        let cost = batch_cost(self.net, trade, &self.ranking.unit_costs);
        for line in self.net.lines(trade) {
            if line.gain() > 0 && self.ranking.ranks[line.good] == UNRANKED {
                let cost = unit_cost(cost, line).min(MAX_COST);
                if self.ranking.recipes[line.good].is_none()
                    || cost < self.ranking.unit_costs[line.good]
                {
                    self.ranking.unit_costs[line.good] = cost;
                    self.ranking.recipes[line.good] = Some(trade);
                }
                self.offer_good(line.good);
            }
        }
    }

    fn offer_good(&mut self, good: usize) {
        if self.awaited[good] == 0 {
            let priority = self.ranking.unit_costs[good] * self.urgency[good];
            self.ready.push(Reverse((priority.to_bits(), good)));
        }
    }
}

fn ingredients(net: &Net, trade: usize) -> impl Iterator<Item = &Line> + Clone {
    net.lines(trade).iter().filter(|line| line.give > 0)
}

/// What one use of a trade costs, with all that it takes and does not give back.
fn batch_cost(net: &Net, trade: usize, unit_costs: &[f64]) -> f64 {
    let losses = net.lines(trade).iter().filter(|line| line.gain() < 0);
    net.trades[trade].cost as f64
        + losses.map(|line| -line.gain() as f64 * unit_costs[line.good]).sum::<f64>()
}

fn unit_cost(batch_cost: f64, line: &Line) -> f64 {
    (batch_cost / line.gain() as f64).max(LEAST_COST)
}

/// The trades of a plan, each with the goods that it gains before any trade has taken them, and that
/// the plan goes on to take. These form no cycle.
fn kept_yields(net: &Net, plan: &[Move]) -> Vec<(usize, usize)> {
    let mut is_taken = vec![false; net.goods()];
    let mut yields = Vec::new();
    for (trade, _) in uses(plan) {
        for line in net.lines(trade) {
            is_taken[line.good] |= line.give > 0;
            if line.gain() > 0 && !is_taken[line.good] {
                yields.push((trade, line.good));
            }
        }
    }
    yields.retain(|&(_, good)| is_taken[good] || net.want[good] > 0);
    yields
}
