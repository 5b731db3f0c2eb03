//! The first choice of recipes: for each good the one with the fewest lines, then the cheapest.
//!
//! It works outwards from the goods that can be fetched, as Dijkstra's algorithm does, so no recipe
//! needs its own product. A second phase adds what can only be had with the hand or a limited offer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::COST_OF_A_LINE;
use super::book::{ROUNDING, Source};
use super::prices::{Prices, lower_median};
use crate::graph::Lists;
use crate::plan::model::question::Question;

/// A line counts as this, and the choice of a group's member as 1.
const LINE: u64 = 1 << 10;
/// A good that costs so many times a typical one is rare.
const RARE: f64 = 100.0;
/// A material that a wish needs in any case goes before one of which the hand holds any number.
const NEEDED_ANYWAY: f64 = 1e9;

/// The best way to a good so far.
#[derive(Clone, Copy)]
struct Way {
    source: Source,
    /// A good that goes into it twice is counted twice.
    lines: u64,
    unit_cost: f64,
    /// How much of its materials is in the hand or the wish list.
    familiarity: f64,
}

pub(super) struct FirstBook {
    /// By good or group. `None` if it cannot be had.
    pub(super) sources: Vec<Option<Source>>,
    /// By good or group: whether any amount can be had without the hand.
    pub(super) is_unlimited: Vec<bool>,
}

struct Search<'a> {
    question: &'a Question,
    prices: &'a Prices,
    /// By good, the offers that take it.
    takers: Lists,
    /// By offer, how many of its ingredients have no way yet.
    waits_for: Vec<usize>,
    familiarity: Vec<f64>,
    ways: Vec<Option<Way>>,
    is_settled: Vec<bool>,
    queue: BinaryHeap<Reverse<(u64, usize)>>,
}

impl FirstBook {
    pub(super) fn new(question: &Question, prices: &Prices, offers: &[usize]) -> Self {
        let (market, goods) = (&question.market, question.want.len());
        let takes = offers
            .iter()
            .flat_map(|&offer| market.offer_at(offer).give.iter().map(move |it| (it.good, offer)));
        let mut search = Search {
            question,
            prices,
            takers: Lists::new(goods, takes),
            waits_for: vec![0; market.0.offers.len()],
            familiarity: familiarity(question, prices, offers),
            ways: vec![None; goods],
            is_settled: vec![false; goods],
            queue: BinaryHeap::new(),
        };

        // A limited offer also waits for the second phase.
        let is_limited = |offer: &usize| market.offer_at(*offer).limit().is_some();
        for &offer in offers {
            search.waits_for[offer] = market.offer_at(offer).give.len() + 1;
        }
        let price = |good: usize| prices.fetch[good].unwrap_or(1);
        let typical = lower_median(question.fetchable.iter().map(|&good| price(good))).unwrap_or(1);
        for &good in &question.fetchable {
            let unit_cost = price(good) as f64;
            let lines = lines_to_fetch(unit_cost / typical as f64);
            search
                .consider(good, Way { source: Source::Fetch, lines, unit_cost, familiarity: 0.0 });
        }
        offers
            .iter()
            .filter(|offer| !is_limited(offer))
            .for_each(|&offer| search.count_down(offer));
        search.run();
        let is_unlimited = search.is_settled.clone();

        for good in (0..goods).filter(|&good| question.held(good) > 0) {
            search.consider(
                good,
                Way { source: Source::Hand, lines: LINE, unit_cost: 0.0, familiarity: 0.0 },
            );
        }
        offers.iter().filter(|offer| is_limited(offer)).for_each(|&offer| search.count_down(offer));
        search.run();
        Self {
            sources: search.ways.into_iter().map(|way| Some(way?.source)).collect(),
            is_unlimited,
        }
    }
}

impl Search<'_> {
    fn run(&mut self) {
        while let Some(Reverse((_, good))) = self.queue.pop() {
            if !std::mem::replace(&mut self.is_settled[good], true) {
                for offer in self.takers.of(good).to_vec() {
                    self.count_down(offer);
                }
            }
        }
    }

    fn count_down(&mut self, number: usize) {
        self.waits_for[number] -= 1;
        if self.waits_for[number] > 0 {
            return;
        }

        let offer = self.question.market.offer_at(number);
        let mut lines = if number < self.question.market.first_choice() { LINE } else { 1 };
        let (mut cost, mut familiarity) = (self.prices.effort(self.question, number) as f64, 0.0);
        for line in offer.lines().filter(|line| line.give > 0) {
            let Some(way) = self.ways[line.good] else { continue };
            lines = lines.saturating_add(way.lines);
            cost += way.unit_cost * (line.give - line.borrowed()) as f64;
            familiarity += way.familiarity + self.familiarity[line.good];
        }
        for line in
            offer.lines().filter(|line| line.gain() > 0 && self.prices.fetch[line.good].is_none())
        {
            let unit_cost = cost / line.gain() as f64;
            self.consider(
                line.good,
                Way { source: Source::Offer(number), lines, unit_cost, familiarity },
            );
        }
    }

    fn consider(&mut self, good: usize, way: Way) {
        if !self.is_settled[good] && self.ways[good].is_none_or(|old| way.is_better_than(old)) {
            self.ways[good] = Some(way);
            self.queue.push(Reverse((way.lines, good)));
        }
    }
}

impl Way {
    fn is_better_than(self, other: Self) -> bool {
        if self.lines != other.lines {
            return self.lines < other.lines;
        }
        if (self.unit_cost - other.unit_cost).abs() > ROUNDING * other.unit_cost {
            return self.unit_cost < other.unit_cost;
        }
        (self.familiarity, Reverse(self.source)) > (other.familiarity, Reverse(other.source))
    }
}

/// Fetching is one line, and a rare good counts as the further lines that its cost would pay for. Later
/// swaps do not always get rid of it: they change one recipe at a time, and on a long list they run out.
fn lines_to_fetch(times_typical: f64) -> u64 {
    if times_typical < RARE {
        return LINE;
    }
    LINE * (1 + times_typical.log(COST_OF_A_LINE) as u64)
}

/// By good: what the hand holds of it, or [`NEEDED_ANYWAY`] if every way to a wish takes it.
fn familiarity(question: &Question, prices: &Prices, offers: &[usize]) -> Vec<f64> {
    let market = &question.market;
    let mut familiarity: Vec<f64> = (0..question.want.len())
        .map(|good| (question.held(good) as f64).min(NEEDED_ANYWAY / 2.0))
        .collect();
    let mut needed: Vec<usize> =
        (0..question.want.len()).filter(|&good| question.want[good] > 0).collect();

    while let Some(good) = needed.pop() {
        let is_new = std::mem::replace(&mut familiarity[good], NEEDED_ANYWAY) != NEEDED_ANYWAY;
        let makers =
            market.makers().of(good).iter().filter(|offer| offers.binary_search(offer).is_ok());
        let mut makers = makers.map(|&offer| market.offer_at(offer));
        if let Some(first) = makers.next().filter(|_| is_new && prices.fetch[good].is_none()) {
            let is_in_all = |good: &usize| {
                makers.clone().all(|other| other.give.iter().any(|it| it.good == *good))
            };
            needed.extend(first.give.iter().map(|item| item.good).filter(is_in_all));
        }
    }
    familiarity
}
