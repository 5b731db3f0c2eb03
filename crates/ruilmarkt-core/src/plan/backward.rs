//! The cheapest plan, by a search back from the wish. It suits small markets with small counts.
//!
//! It lists the least hands from which the wish can be reached in 0, 1, 2 … trades, and drops each
//! that holds all of an earlier one. No endless list of hands escapes that (Dickson's lemma), so the
//! search always ends, also where counting would go on for ever.

use std::collections::BTreeSet;

use super::net::{Net, Origin};
use super::run::{Move, joined};
use super::solve::Found;
use crate::integer::{Meter, Stopped};

/// With more goods, the least hands are far too many.
const MOST_GOODS: usize = 24;
const MOST_HANDS: usize = 500_000;

pub(super) struct Backward<'n> {
    net: &'n Net,
    /// By good, the trade that fetches it.
    fetchers: Vec<Option<usize>>,
    hands: Vec<Least>,
    /// The hands that hold all of no other, as far as is known.
    least: Vec<usize>,
    /// The hands to follow back: the cheapest first, and of those the smallest, which drop the most.
    open: BTreeSet<Key>,
}

/// A hand's cost, its number of items, and its place.
type Key = (i128, i128, usize);

struct Least {
    hand: Vec<i128>,
    /// The trade to make, and the hand that it reaches at least.
    next: Option<(usize, usize)>,
    /// Of the trades from here to the wish.
    cost: i128,
}

impl<'n> Backward<'n> {
    pub(super) fn new(net: &'n Net) -> Self {
        let mut fetchers = vec![None; net.have.len()];
        for (at, trade) in net
            .trades
            .iter()
            .enumerate()
            .filter(|(_, trade)| matches!(trade.origin, Origin::Gather(_)))
        {
            fetchers[trade.lines[0].good] = Some(at);
        }
        Self {
            net,
            fetchers,
            hands: vec![Least { hand: net.want.clone(), next: None, cost: 0 }],
            least: vec![0],
            open: BTreeSet::from([(0, net.want.iter().sum(), 0)]),
        }
    }

    pub(super) fn has_work(&self) -> bool {
        self.net.have.len() <= MOST_GOODS && !self.open.is_empty() && self.hands.len() < MOST_HANDS
    }

    /// Works until `found` is proven, or the meter runs out.
    pub(super) fn work(&mut self, found: &mut Found, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        while self.has_work() && !found.is_proven() {
            let Some((cost, _, at)) = self.open.pop_first() else { break };
            found.learn(Some(&cost.into()));
            self.try_to_reach(at, found);
            let work = self.follow_back(at);
            if self.open.is_empty() {
                found.learn(None);
            }
            meter.spend(work)?;
        }
        Ok(())
    }

    /// Offers the plan that fetches what this hand lacks, and trades on from it.
    fn try_to_reach(&self, mut at: usize, found: &mut Found) -> Option<()> {
        let lacks =
            self.hands[at].hand.iter().zip(&self.net.have).map(|(needed, held)| needed - held);
        let fetch = |(lacks, fetcher): (i128, &Option<usize>)| {
            fetcher.map(|trade| Move::trade(trade, lacks))
        };
        let mut moves: Vec<Move> = lacks
            .zip(&self.fetchers)
            .filter(|&(lacks, _)| lacks > 0)
            .map(fetch)
            .collect::<Option<_>>()?;
        let (cost, mut trades) =
            (self.hands[at].cost + moves.iter().map(|fetch| fetch.times).sum::<i128>(), Vec::new());
        found.could_improve(&cost.into()).then_some(())?;
        while let Some((trade, next)) = self.hands[at].next {
            trades.push(trade);
            at = next;
        }
        moves.extend(joined(&trades));
        found.offer(cost.into(), moves);
        Some(())
    }

    /// Gives the steps of work that it took.
    fn follow_back(&mut self, at: usize) -> usize {
        let is_within =
            |small: &[i128], large: &[i128]| small.iter().zip(large).all(|(a, b)| a <= b);
        let offers = self
            .net
            .trades
            .iter()
            .enumerate()
            .filter(|(_, trade)| matches!(trade.origin, Origin::Offer(_)));
        let mut work = 0;
        for (number, trade) in offers {
            let mut hand = self.hands[at].hand.clone();
            trade
                .lines
                .iter()
                .for_each(|line| hand[line.good] = line.give + (hand[line.good] - line.get).max(0));
            work += hand.len() + self.least.len() / 2;
            if !is_within(&self.hands[at].hand, &hand)
                && !self.least.iter().any(|&old| is_within(&self.hands[old].hand, &hand))
            {
                // Offers all cost the same, so no earlier hand costs more than this one.
                let cost = self.hands[at].cost + trade.cost;
                for old in
                    self.least.extract_if(.., |&mut old| is_within(&hand, &self.hands[old].hand))
                {
                    // A larger hand still counts if it is cheaper, and then this key is not its own.
                    self.open.remove(&(cost, self.hands[old].hand.iter().sum(), old));
                }
                self.least.push(self.hands.len());
                self.open.insert((cost, hand.iter().sum(), self.hands.len()));
                self.hands.push(Least { hand, next: Some((number, at)), cost });
            }
        }
        work
    }
}
