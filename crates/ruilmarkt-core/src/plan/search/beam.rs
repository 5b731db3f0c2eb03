//! A beam search over hands, for markets in which the order is everything, such as a card game with
//! a limit on the hand. There the sums promise far too much, and the hands are too many to try.
//!
//! It makes one trade after another from the first hand, and keeps only the most promising hands of
//! each length. A hand's promise is what it has cost, less what it is worth at the prices of the
//! linear program: those say what each good saves on the way to the wish.

use std::hash::BuildHasher;

use foldhash::HashSet;
use foldhash::fast::FixedState;

use super::incumbent::{Incumbent, Search};
use super::relaxation::program;
use super::shares;
use super::sparse_hand::{Triggers, cost_to_pay, first_hand, make, wish_lines};
use crate::linear::{NoOptimum, Simplex};
use crate::meter::{Meter, Stopped};
use crate::plan::model::moves::joined;
use crate::plan::model::net::Net;
use crate::random::Random;

/// A market of more goods is one of recipes, which the guided search serves better.
const MAX_GOODS: usize = 64;
/// Each search is twice as wide as the one before. The last takes up to about a second.
const FIRST_WIDTH: usize = 8;
const MAX_WIDTH: usize = 2048;
/// One trade at a time is no way to a longer plan.
const MAX_LENGTH: usize = 1000;
/// A plan may take this many times the trades of the linear program, and a few more.
const DETOUR: f64 = 4.0;
const FEW_TRADES: f64 = 8.0;

pub(crate) struct Beam {
    relaxed: Simplex,
    width: usize,
}

struct Node {
    hand: Vec<(usize, u64)>,
    cost: i128,
    /// The lower, the better.
    promise: f64,
    /// The place in the trail of the hand before, and the trade from it.
    step: Option<(Option<usize>, usize)>,
}

impl Search for Beam {
    fn share(&self, _: &Net, _: &Incumbent) -> u64 {
        shares::BEAM
    }

    fn work(
        &mut self,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        match self.relaxed.solve(meter) {
            Ok(()) => {}
            Err(NoOptimum::Stopped) => return Err(Stopped),
            Err(NoOptimum::Failed) => return Ok(()),
        }
        let fewest_trades: f64 = net.offers().map(|offer| self.relaxed.value(offer)).sum();
        let longest = (DETOUR * (fewest_trades + FEW_TRADES)) as usize;
        while longest <= MAX_LENGTH && self.width <= MAX_WIDTH && !best.is_proven() {
            meter.spend(0)?;
            meter.in_one_go(u64::MAX, |meter| self.search(net, longest, best, meter))?;
            self.width *= 2;
        }
        Ok(())
    }
}

impl Beam {
    /// `None` if the net has too many goods for it.
    pub(crate) fn new(net: &Net, meter: &mut Meter<'_>) -> Option<Self> {
        (net.goods() <= MAX_GOODS).then(|| {
            let relaxed = program(net, |_, _, _| true, &mut Random::new(0), meter);
            Self { relaxed, width: FIRST_WIDTH }
        })
    }

    fn search(
        &self,
        net: &Net,
        longest: usize,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        meter.count(2 * net.size());
        let triggers = Triggers::new(net, |good| net.supplies[good].is_some());
        let wish = wish_lines(net);
        let worth = worth_of_hands(net, &self.relaxed);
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

                let goods =
                    node.hand.iter().map(|&(good, _)| good).filter(|&good| good < net.goods());
                for trade in triggers.offers(goods) {
                    meter.spend(1 + net.lines(trade).len() / 2)?;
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
            beam = next
                .into_iter()
                .filter(|node| seen.insert(hash(&node.hand)))
                .take(self.width)
                .collect();
        }
        Ok(())
    }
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
