//! Hands as short lists, for the searches that store many and hold few of a market's goods.

use crate::graph::Lists;
use crate::line::Line;
use crate::plan::model::net::Net;

/// Goods in rising order, each with a count of at least 1.
pub(crate) type SparseHand = [(usize, u64)];

/// A search gives up on a count past this, so no sum of two overflows.
pub(crate) const LARGEST_COUNT: u64 = 1 << 62;

/// Many hands in one allocation, numbered in the order in which they came.
pub(crate) struct Hands {
    items: Vec<(usize, u64)>,
    starts: Vec<usize>,
}

/// Finds the offers that a hand may be able to pay, without looking at all of them.
pub(crate) struct Triggers {
    /// Each offer is listed under the rarest of its ingredients that cannot be fetched.
    by_good: Lists,
    /// The offers that have no such ingredient.
    always: Vec<usize>,
}

pub(crate) fn count_of(hand: &SparseHand, good: usize) -> u64 {
    hand.binary_search_by_key(&good, |&(good, _)| good).map_or(0, |place| hand[place].1)
}

pub(crate) fn set_count(hand: &mut Vec<(usize, u64)>, good: usize, count: u64) {
    match (hand.binary_search_by_key(&good, |&(good, _)| good), count) {
        (Ok(place), 0) => _ = hand.remove(place),
        (Ok(place), _) => hand[place].1 = count,
        (Err(_), 0) => {}
        (Err(place), _) => hand.insert(place, (good, count)),
    }
}

pub(crate) fn first_hand(net: &Net) -> Vec<(usize, u64)> {
    let held = (0..net.goods()).filter(|&good| net.have[good] > 0);
    held.map(|good| (good, net.have[good] as u64)).collect()
}

/// The wish, as a last trade that takes it.
pub(crate) fn wish_lines(net: &Net) -> Vec<Line> {
    let wished = (0..net.goods()).filter(|&good| net.want[good] > 0);
    wished.map(|good| Line { good, give: net.want[good], get: 0 }).collect()
}

/// The price of what the hand lacks to pay these lines, if that can be fetched.
pub(crate) fn cost_to_pay(net: &Net, hand: &SparseHand, lines: &[Line]) -> Option<i128> {
    let mut cost = 0;
    for line in lines.iter().filter(|line| line.give > 0) {
        let lacking = line.give - i128::from(count_of(hand, line.good));
        if lacking > 0 {
            let supply = net.supplies[line.good]?;
            let drawn = i128::from(count_of(hand, net.goods() + line.good));
            if supply.most.is_some_and(|most| drawn + lacking > most) {
                return None;
            }
            cost += lacking * supply.price;
        }
    }
    Some(cost)
}

/// Fetches what the lines lack, and makes the trade. False if a count grows too large.
pub(crate) fn make(net: &Net, lines: &[Line], hand: &mut Vec<(usize, u64)>) -> bool {
    for line in lines {
        let held = count_of(hand, line.good);
        let lacking = (line.give as u64).saturating_sub(held);
        if net.supplies[line.good].is_some_and(|supply| supply.most.is_some()) {
            let drawn = net.goods() + line.good;
            let count = count_of(hand, drawn) + lacking;
            set_count(hand, drawn, count);
        }

        let count = held + lacking - line.give as u64 + line.get as u64;
        if count > LARGEST_COUNT {
            return false;
        }
        set_count(hand, line.good, count);
    }
    true
}

impl Hands {
    pub(crate) fn new() -> Self {
        Self { items: Vec::new(), starts: vec![0] }
    }

    pub(crate) fn push(&mut self, hand: &SparseHand) {
        self.items.extend_from_slice(hand);
        self.starts.push(self.items.len());
    }

    pub(crate) fn get(&self, number: usize) -> &SparseHand {
        &self.items[self.starts[number]..self.starts[number + 1]]
    }

    /// The goods of all hands together, which says what memory they take.
    pub(crate) fn size(&self) -> usize {
        self.items.len() + self.starts.len()
    }
}

impl Triggers {
    /// `can_fetch` says which goods an offer can do without.
    pub(crate) fn new(net: &Net, can_fetch: impl Fn(usize) -> bool) -> Self {
        let ingredients = |offer: usize| {
            let paid = net.lines(offer).iter().filter(|line| line.give > 0);
            paid.map(|line| line.good).filter(|&good| !can_fetch(good))
        };
        let mut takers = vec![0; net.goods()];
        for good in net.offers().flat_map(ingredients) {
            takers[good] += 1;
        }

        let mut listed = Vec::new();
        let mut always = Vec::new();
        for offer in net.offers() {
            match ingredients(offer).min_by_key(|&good| takers[good]) {
                Some(good) => listed.push((good, offer)),
                None => always.push(offer),
            }
        }
        Self { by_good: Lists::new(net.goods(), listed.into_iter()), always }
    }

    /// Every offer that these goods can pay, among others.
    pub(crate) fn offers(&self, goods: impl Iterator<Item = usize>) -> Vec<usize> {
        goods.flat_map(|good| self.by_good.of(good)).chain(&self.always).copied().collect()
    }
}
