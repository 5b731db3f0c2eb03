//! The first answer, by plain expansion: one recipe for each good, worked back from the wish.
//!
//! The recipes are chosen in rounds, outwards from the goods that a plan can start with. So each
//! needs only goods of earlier rounds, and there are no cycles to order. If a good in the hand runs
//! short, it starts anew with a recipe for that good too. By-products are wasted.

use crate::graph::Lists;
use crate::meter::Meter;
use crate::plan::model::moves::Move;
use crate::plan::model::net::{MAX_FLOW, Net};

/// Unit costs that differ by less than this share are equal, and differ only by rounding.
const ROUNDING: f64 = 1e-12;

struct Recipes {
    /// Goods with the offer that makes them. Each needs only sources and goods that come before.
    in_order: Vec<(usize, usize)>,
}

/// Moves that lead to `want` from what the net has and can fetch, if plain expansion finds them.
pub(crate) fn expand(net: &Net, want: &[i128], meter: &mut Meter<'_>) -> Option<Vec<Move>> {
    let mut is_source: Vec<bool> = (0..net.goods()).map(|good| net.available(good) > 0).collect();
    loop {
        meter.spend(2 * net.size()).ok()?;
        let (moves, needed) = Recipes::new(net, &is_source).work_back(net, want)?;

        let mut is_enough = true;
        for good in (0..net.goods()).filter(|&good| needed[good] > net.available(good)) {
            if !is_source[good] {
                return None;
            }
            is_source[good] = false;
            is_enough = false;
        }
        if is_enough {
            return Some(moves);
        }
    }
}

impl Recipes {
    /// A good takes its recipe in the first round that can pay for one: the one with the least unit
    /// cost, and of equals the first.
    fn new(net: &Net, is_source: &[bool]) -> Self {
        let mut lacking = Vec::new();
        let mut waits_for = vec![0; net.trades.len()];
        for offer in net.offers() {
            for line in
                net.lines(offer).iter().filter(|line| line.give > 0 && !is_source[line.good])
            {
                lacking.push((line.good, offer));
                waits_for[offer] += 1;
            }
        }
        let waiting = Lists::new(net.goods(), lacking.iter().copied());

        // A unit cost is the value of the sources that go into one item.
        let source_cost = |good: usize| match net.supplies[good] {
            _ if !is_source[good] => f64::INFINITY,
            Some(supply) => supply.price as f64,
            None => 1.0,
        };
        let mut unit_costs: Vec<f64> = (0..net.goods()).map(source_cost).collect();
        let mut is_settled = is_source.to_vec();
        let mut chosen = vec![None; net.goods()];
        let mut in_order = Vec::new();

        let mut round: Vec<usize> = net.offers().filter(|&offer| waits_for[offer] == 0).collect();
        let mut new_goods = Vec::new();
        while !round.is_empty() {
            for offer in round.drain(..) {
                let spent = spent_on(net, offer, &unit_costs);
                for line in net.lines(offer).iter().filter(|line| !is_settled[line.good]) {
                    let cost = (spent / line.get as f64).min(f64::MAX);
                    if chosen[line.good].is_none() {
                        new_goods.push(line.good);
                    }
                    if cost < unit_costs[line.good] * (1.0 - ROUNDING) {
                        unit_costs[line.good] = cost;
                        chosen[line.good] = Some(offer);
                    }
                }
            }

            for good in new_goods.drain(..) {
                is_settled[good] = true;
                in_order.extend(chosen[good].map(|offer| (good, offer)));
                for &offer in waiting.of(good) {
                    waits_for[offer] -= 1;
                    if waits_for[offer] == 0 {
                        round.push(offer);
                    }
                }
            }
            round.sort_unstable();
        }
        Self { in_order }
    }

    /// The moves for `want`, and by good what they need at the start. `None` if that is too much
    /// to count.
    fn work_back(&self, net: &Net, want: &[i128]) -> Option<(Vec<Move>, Vec<i128>)> {
        let mut needed = want.to_vec();
        let mut moves = Vec::new();
        for &(good, offer) in self.in_order.iter().rev() {
            let stock = net.available(good);
            let times = net.trades[offer].line(good).times_to_gain(needed[good] - stock);
            if times == 0 {
                continue;
            }
            if !net.can_count([(offer, times)]) {
                return None;
            }

            needed[good] = stock;
            for line in net.lines(offer).iter().filter(|line| line.give > 0) {
                // Of a tool, one is enough for all. What is gained of it is wasted.
                let lost = times * (line.give - line.borrowed());
                needed[line.good] = lost + needed[line.good].max(line.borrowed());
                if needed[line.good] > MAX_FLOW {
                    return None;
                }
            }
            moves.push(Move::trade(offer, times));
        }
        moves.reverse();
        Some((moves, needed))
    }
}

/// What one use of an offer takes and does not give back, at these unit costs.
fn spent_on(net: &Net, offer: usize, unit_costs: &[f64]) -> f64 {
    let losses = net.lines(offer).iter().filter(|line| line.gain() < 0);
    losses.map(|line| -line.gain() as f64 * unit_costs[line.good]).sum()
}
