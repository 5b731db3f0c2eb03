//! A market that is made up for one call of the solver. Its offers stand for those of the real one.

use std::collections::BTreeMap;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::item::Item;
use crate::line::Line;
use crate::meter::Meter;
use crate::offer::Offers;
use crate::plan::model::moves::{Move, renumbered, uses};
use crate::plan::model::net::Net;
use crate::plan::model::question::{Measure, Question};
use crate::plan::search::problem::Problem;
use crate::{Hand, MAX_COUNT, Ruilmarkt};

/// Costs are multiplied by this, and then each trade costs 1 more. So of two bills that cost the same
/// the shorter wins, and no item is saved by hundreds of trades.
const SCALE: u64 = 256;

/// Its first goods are those of the real market, with its groups as plain goods.
pub(super) struct Draft<'a> {
    real: &'a Question,
    have: Vec<u64>,
    values: BTreeMap<usize, u64>,
    offers: Offers,
    /// By offer, the real one that it stands for.
    pub(super) originals: Vec<Option<usize>>,
}

/// By the draft's numbers.
pub(super) struct Solved {
    pub(super) moves: Vec<Move>,
    pub(super) cost: f64,
    pub(super) goods_fetched: usize,
}

impl<'a> Draft<'a> {
    /// With an empty hand, and nothing to fetch.
    pub(super) fn new(real: &'a Question) -> Self {
        let (values, offers, originals) = Default::default();
        Self { real, have: vec![0; real.want.len()], values, offers, originals }
    }

    /// Gives its number.
    pub(super) fn add_good(&mut self, held: u64) -> usize {
        self.have.push(held);
        self.have.len() - 1
    }

    pub(super) fn hold(&mut self, good: usize, count: u64) {
        self.have[good] = count;
    }

    pub(super) fn let_fetch(&mut self, good: usize, price: u64) {
        self.values.insert(good, SCALE * price);
    }

    /// `cost` is in the unit of the values.
    pub(super) fn add_offer(
        &mut self,
        original: Option<usize>,
        lines: impl Iterator<Item = Line>,
        cost: f64,
    ) {
        let mut lines: Vec<Line> = lines.collect();
        lines.sort_unstable_by_key(|line| line.good);
        let side = |count: fn(&Line) -> i128| {
            let items =
                lines.iter().map(move |line| Item { good: line.good, count: count(line) as u64 });
            items.filter(|item| item.count > 0)
        };

        let is_trade = original.is_some_and(|offer| offer < self.real.market.first_choice());
        self.offers
            .efforts
            .insert(self.offers.len(), (cost * SCALE as f64) as u64 + u64::from(is_trade));
        self.offers.push(None, side(|line| line.give), side(|line| line.get));
        self.originals.push(original);
    }

    /// Limits the offer that was added last.
    pub(super) fn limit(&mut self, times: i128) {
        self.offers.limits.insert(self.offers.len() - 1, times.min(MAX_COUNT.into()) as u64);
    }

    /// `known` moves, by the draft's numbers, are taken if the search finds nothing as good.
    pub(super) fn solve(
        &self,
        known: &[Move],
        steps: u64,
        meter: &mut Meter<'_>,
    ) -> Option<Solved> {
        let mut problem = Problem::new(self.net());
        meter.within(steps, |meter| problem.solve(meter));
        problem.suggest(known);
        Solved::of(&problem)
    }

    /// The same trades with each offer in one step, if that can be done by fetching more.
    pub(super) fn in_one_go(&self, moves: &[Move]) -> Option<Solved> {
        let steps = totals(moves).into_iter().map(|(offer, times)| Move::trade(offer, times));
        Solved::of(&Problem::starting_from(self.net(), &Vec::from_iter(steps)))
    }

    /// The same moves by the real market's numbers.
    pub(super) fn in_real_offers(&self, moves: &[Move]) -> Vec<Move> {
        renumbered(moves, &|offer| self.originals[offer])
    }

    fn net(&self) -> Net {
        let market =
            &Ruilmarkt::of_numbers(self.have.len(), self.offers.clone(), self.values.clone());
        let mut have = Hand::new(market);
        (0..).zip(&self.have).for_each(|(good, &count)| have.set_count_at(good, count));
        let mut want = self.real.want.clone();
        want.resize(self.have.len(), 0);

        Net::new(Question {
            fetchable: self.values.keys().copied().collect(),
            objective: Measure::Cost { usual_effort: 0, counts_hand: false },
            ..Question::new(market, have, want)
        })
    }
}

impl Solved {
    fn of(problem: &Problem) -> Option<Self> {
        let (cost, goods_fetched) =
            (problem.cost()? as f64 / SCALE as f64, problem.lacking()?.len());
        Some(Self { moves: problem.moves()?, cost, goods_fetched })
    }
}

/// How often each offer is made in all, in the order of their first steps.
pub(super) fn totals(moves: &[Move]) -> IndexMap<usize, i128, RandomState> {
    let mut totals = IndexMap::default();
    for (offer, times) in uses(moves) {
        *totals.entry(offer).or_default() += times;
    }
    totals
}
