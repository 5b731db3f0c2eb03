//! A beam search over hands, for markets in which the order is everything, such as a card game with
//! a limit on the hand. There the sums promise far too much, and the hands are too many to try.
//!
//! It makes one trade after another from the first hand, and keeps only the most promising hands of
//! each length. A hand's promise is what it has cost, less what it is worth at the prices of the
//! linear program: those say what each good saves on the way to the wish.

use std::hash::BuildHasher;

use foldhash::HashSet;
use foldhash::fast::FixedState;

use crate::linear::Simplex;
use crate::meter::Meter;
use crate::plan::best::Best;
use crate::plan::moves::joined;
use crate::plan::net::Net;
use crate::plan::sparse_hand::{Triggers, cost_to_pay, first_hand, make, wish_lines};

pub(super) const FIRST_WIDTH: usize = 8;
/// With the longest search, that is some 100 MB.
const MAX_WIDTH: usize = 4096;
/// One trade at a time is no way to a longer plan.
const MAX_LENGTH: usize = 1000;
/// A plan may take this many times the trades of the linear program, and a few more.
const DETOUR: f64 = 4.0;
const FEW_TRADES: f64 = 8.0;

struct Node {
    hand: Vec<(usize, u64)>,
    cost: i128,
    /// The lower, the better.
    promise: f64,
    /// The place in the trail of the hand before, and the trade from it.
    step: Option<(Option<usize>, usize)>,
}

/// Searches once with this many hands of each length. `None` if a wider search is of no use.
pub(super) fn search(
    net: &Net,
    relaxed: &Simplex,
    width: usize,
    best: &mut Best,
    meter: &mut Meter<'_>,
) -> Option<()> {
    let fewest_trades: f64 = net.offers().map(|offer| relaxed.value(offer)).sum();
    let longest = (DETOUR * (fewest_trades + FEW_TRADES)) as usize;
    if longest > MAX_LENGTH || width > MAX_WIDTH {
        return None;
    }

    meter.count(2 * net.size());
    let triggers = Triggers::new(net, |good| net.supplies[good].is_some());
    let wish = wish_lines(net);
    let worth = worth_of_hands(net, relaxed);
    let hash = |hand: &[(usize, u64)]| FixedState::default().hash_one(hand);

    let mut trail: Vec<(Option<usize>, usize)> = Vec::new();
    let mut seen = HashSet::default();
    let mut beam = vec![Node { hand: first_hand(net), cost: 0, promise: 0.0, step: None }];
    for _ in 0..longest {
        let mut next = Vec::new();
        for node in beam {
            let place = node.step.map(|_| trail.len());
            trail.extend(node.step);
            let to_finish = cost_to_pay(net, &node.hand, &wish);
            if to_finish.is_some_and(|cost| best.could_improve(&(node.cost + cost).into())) {
                best.consider(net, &joined(&trades_to(place, &trail)));
            }

            let goods = node.hand.iter().map(|&(good, _)| good).filter(|&good| good < net.goods());
            for trade in triggers.offers(goods) {
                meter.spend(1 + net.lines(trade).len() / 2).ok()?;
                let Some(fetched) = cost_to_pay(net, &node.hand, net.lines(trade)) else {
                    continue;
                };

                meter.count(12 + node.hand.len() / 2);
                let cost = node.cost + net.trades[trade].cost + fetched;
                let mut hand = node.hand.clone();
                if best.could_improve(&cost.into()) && make(net, net.lines(trade), &mut hand) {
                    let promise = cost as f64 - worth(&hand);
                    next.push(Node { hand, cost, promise, step: Some((place, trade)) });
                }
            }
        }
        next.sort_by(|a, b| a.promise.total_cmp(&b.promise));
        beam = next.into_iter().filter(|node| seen.insert(hash(&node.hand))).take(width).collect();
    }
    Some(())
}

/// What a hand is worth at the program's prices. Of a good that no trade uses up, only what is
/// wished or borrowed counts.
fn worth_of_hands(net: &Net, relaxed: &Simplex) -> impl Fn(&[(usize, u64)]) -> f64 {
    let mut useful = net.want.clone();
    for line in net.trades.iter().flat_map(|trade| &trade.lines) {
        let needed = if line.gain() < 0 { i128::MAX } else { line.give };
        useful[line.good] = useful[line.good].max(needed);
    }
    move |hand| {
        let goods = hand.iter().filter(|&&(good, _)| good < useful.len());
        goods
            .map(|&(good, count)| relaxed.price(good) * useful[good].min(count.into()) as f64)
            .sum()
    }
}

fn trades_to(place: Option<usize>, trail: &[(Option<usize>, usize)]) -> Vec<usize> {
    let places = std::iter::successors(place, |&place| trail[place].0);
    let mut trades: Vec<usize> = places.map(|place| trail[place].1).collect();
    trades.reverse();
    trades
}
