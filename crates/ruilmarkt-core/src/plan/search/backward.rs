//! The cheapest plan, by a search back from the wish. It suits small markets with small counts.
//!
//! It lists the least hands from which the wish can be reached, the cheapest first, and drops each
//! that holds all of an earlier one and costs no less. No endless list of hands escapes that (Dickson's lemma), so the
//! search always ends, also where counting would go on for ever. Each hand is tried as the start of
//! a plan, at the price of fetching what it holds beyond the player's.

use std::collections::BTreeSet;

use super::incumbent::{Incumbent, Search};
use super::shares;
use crate::integer::Int;
use crate::meter::{Meter, Stopped};
use crate::plan::model::moves::joined;
use crate::plan::model::net::Net;

/// With more goods, the least hands are far too many.
const MAX_GOODS: usize = 24;
const MAX_HANDS: usize = 300_000;

pub(crate) struct Backward {
    hands: Vec<LeastHand>,
    /// The hands that hold all of no other, as far as is known.
    minimal: Vec<usize>,
    open: BTreeSet<Open>,
}

struct LeastHand {
    counts: Vec<i128>,
    /// Of the trades from here to the wish.
    cost: i128,
    /// The trade to make, and the hand that it reaches at least.
    next: Option<(usize, usize)>,
}

/// A hand to follow back: the cheapest first, and of those the smallest, which drop the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    cost: i128,
    items: i128,
    hand: usize,
}

impl Search for Backward {
    fn share(&self, _: &Net, _: &Incumbent) -> u64 {
        shares::BACKWARD
    }

    fn work(
        &mut self,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        while !best.is_proven() && self.hands.len() < MAX_HANDS {
            meter.spend(0)?;
            let Some(open) = self.open.pop_first() else {
                best.close();
                break;
            };
            best.raise_bound(&open.cost.into());
            self.try_as_start(&open, net, best);
            self.follow_back(&open, net, meter)?;
        }
        Ok(())
    }
}

impl Backward {
    /// `None` if the net has too many goods for it.
    pub(crate) fn new(net: &Net) -> Option<Self> {
        (net.goods() <= MAX_GOODS).then(|| Self {
            hands: vec![LeastHand { counts: net.want.clone(), cost: 0, next: None }],
            minimal: vec![0],
            open: BTreeSet::from([Open { cost: 0, items: net.want.iter().sum(), hand: 0 }]),
        })
    }

    /// Offers the plan that fetches what the player lacks of this hand, and trades on from it.
    fn try_as_start(&self, open: &Open, net: &Net, best: &mut Incumbent) {
        let mut cost = Int::from(open.cost);
        for (good, &count) in self.hands[open.hand].counts.iter().enumerate() {
            if count > net.available(good) {
                return;
            }
            if let Some(supply) = net.supplies[good] {
                let lacking = Int::from((count - net.have[good]).max(0));
                cost = &cost + &(&lacking * &supply.price.into());
            }
        }
        if !best.could_improve(&cost) {
            return;
        }

        let mut trades = Vec::new();
        let mut hand = open.hand;
        while let Some((trade, next)) = self.hands[hand].next {
            trades.push(trade);
            hand = next;
        }
        best.consider(net, &joined(&trades));
    }

    /// Opens the least hand before each offer. It stops halfway only if all work does.
    fn follow_back(
        &mut self,
        after: &Open,
        net: &Net,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        for trade in net.offers() {
            meter.count(net.goods());
            if meter.is_spent() {
                return Err(Stopped);
            }

            let mut counts = self.hands[after.hand].counts.clone();
            for line in net.lines(trade) {
                counts[line.good] = line.before(counts[line.good]);
            }
            if holds_all(&counts, &self.hands[after.hand].counts) {
                continue;
            }
            let cost = after.cost + net.trades[trade].cost;
            let new = LeastHand { counts, cost, next: Some((trade, after.hand)) };
            meter.count(self.minimal.len() / 2);
            if self.minimal.iter().any(|&old| new.is_no_better(&self.hands[old])) {
                continue;
            }

            for old in self.minimal.extract_if(.., |&mut old| self.hands[old].is_no_better(&new)) {
                self.open.remove(&self.hands[old].opened(old));
            }
            self.minimal.push(self.hands.len());
            self.open.insert(new.opened(self.hands.len()));
            self.hands.push(new);
        }
        Ok(())
    }
}

impl LeastHand {
    fn is_no_better(&self, other: &Self) -> bool {
        self.cost >= other.cost && holds_all(&self.counts, &other.counts)
    }

    fn opened(&self, hand: usize) -> Open {
        Open { cost: self.cost, items: self.counts.iter().sum(), hand }
    }
}

fn holds_all(hand: &[i128], other: &[i128]) -> bool {
    hand.iter().zip(other).all(|(held, asked)| held >= asked)
}
