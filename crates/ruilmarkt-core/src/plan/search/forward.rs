//! The cheapest plan, by a search forward over hands. It suits any market in which few hands can be
//! reached, however knotted its offers are.
//!
//! This is Dijkstra's method. Fetching later never costs more, so a plan fetches only what a trade
//! lacks at its moment, and at the end what the wish lacks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::incumbent::{Incumbent, Search};
use super::shares;
use super::sparse_hand::{Hands, SparseHand, Triggers, cost_to_pay, first_hand, make, wish_lines};
use crate::line::Line;
use crate::meter::{Meter, Stopped};
use crate::plan::model::moves::joined;
use crate::plan::model::net::Net;

/// With these limits the search takes up to about 300 MB.
const MAX_HANDS: usize = 1_500_000;
const MAX_STORED: usize = 8_000_000;

pub(crate) struct Forward {
    triggers: Triggers,
    wish: Vec<Line>,
    cheapest_offer: i128,
    /// A hand also counts what it has drawn from each limited supply, as a good past the net's.
    hands: Hands,
    /// By hand.
    nodes: Vec<Node>,
    /// By hash, the last hand that has it.
    by_hash: HashMap<u64, usize>,
    /// Costs and hands: the cheapest first, and of those the oldest.
    open: BinaryHeap<Reverse<(i128, usize)>>,
    /// Whether a hand was passed over for its counts, so that no bound follows.
    is_incomplete: bool,
}

struct Node {
    cost: i128,
    /// The hand before, and the trade from it. The first hand has neither.
    previous: usize,
    trade: usize,
    /// An earlier hand with the same hash.
    collision: Option<usize>,
}

impl Search for Forward {
    fn share(&self, _: &Net, best: &Incumbent) -> u64 {
        if best.solution.is_some() { shares::FORWARD_WITH_A_PLAN } else { shares::FORWARD }
    }

    fn work(
        &mut self,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        while !best.is_proven() {
            meter.spend(10)?;
            if self.is_incomplete || self.nodes.len() > MAX_HANDS || self.hands.size() > MAX_STORED
            {
                break;
            }
            let Some(Reverse((cost, hand))) = self.open.pop() else {
                best.close();
                break;
            };

            // Each hand was tried as the last when it was found, so any new plan trades on.
            best.raise_bound(&(cost + self.cheapest_offer).into());
            if cost == self.nodes[hand].cost {
                self.expand(hand, net, best, meter)?;
            }
        }
        Ok(())
    }
}

impl Forward {
    pub(crate) fn new(net: &Net, best: &mut Incumbent) -> Self {
        let mut search = Self {
            triggers: Triggers::new(net, |good| net.supplies[good].is_some()),
            wish: wish_lines(net),
            cheapest_offer: net.offers().map(|offer| net.trades[offer].cost).min().unwrap_or(0),
            hands: Hands::new(),
            nodes: Vec::new(),
            by_hash: HashMap::default(),
            open: BinaryHeap::new(),
            is_incomplete: false,
        };

        search.reach(&first_hand(net), Node { cost: 0, previous: 0, trade: 0, collision: None });
        search.try_as_end(0, net, best);
        search
    }

    /// Makes each trade that this hand can pay. It stops halfway only if all work does.
    fn expand(
        &mut self,
        number: usize,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let hand = self.hands.get(number).to_vec();
        let goods = hand.iter().map(|&(good, _)| good).filter(|&good| good < net.goods());
        let mut next = Vec::new();
        for trade in self.triggers.offers(goods) {
            meter.count(1 + net.lines(trade).len() / 2);
            if meter.is_spent() {
                return Err(Stopped);
            }
            let Some(fetched) = cost_to_pay(net, &hand, net.lines(trade)) else { continue };

            meter.count(15 + hand.len() / 2);
            let cost = self.nodes[number].cost + net.trades[trade].cost + fetched;
            if !best.could_improve(&cost.into()) {
                continue;
            }
            next.clone_from(&hand);
            self.is_incomplete |= !make(net, net.lines(trade), &mut next);
            if let Some(reached) =
                self.reach(&next, Node { cost, previous: number, trade, collision: None })
            {
                self.try_as_end(reached, net, best);
            }
        }
        Ok(())
    }

    /// Opens a hand and gives its number, unless it was reached as cheaply before.
    fn reach(&mut self, hand: &SparseHand, mut node: Node) -> Option<usize> {
        let hash = FixedState::default().hash_one(hand);
        let mut known = self.by_hash.get(&hash).copied();
        while let Some(other) = known.filter(|&other| self.hands.get(other) != hand) {
            known = self.nodes[other].collision;
        }

        let cost = node.cost;
        let number = match known {
            Some(known) if self.nodes[known].cost <= cost => return None,
            Some(known) => {
                self.nodes[known] = Node { collision: self.nodes[known].collision, ..node };
                known
            }
            None => {
                node.collision = self.by_hash.insert(hash, self.nodes.len());
                self.hands.push(hand);
                self.nodes.push(node);
                self.nodes.len() - 1
            }
        };
        self.open.push(Reverse((cost, number)));
        Some(number)
    }

    /// Offers the plan that reaches this hand, and fetches what it lacks of the wish.
    fn try_as_end(&self, mut hand: usize, net: &Net, best: &mut Incumbent) {
        let Some(fetched) = cost_to_pay(net, self.hands.get(hand), &self.wish) else { return };
        if !best.could_improve(&(self.nodes[hand].cost + fetched).into()) {
            return;
        }

        let mut trades = Vec::new();
        while hand != 0 {
            trades.push(self.nodes[hand].trade);
            hand = self.nodes[hand].previous;
        }
        trades.reverse();
        best.consider(net, &joined(&trades));
    }
}
