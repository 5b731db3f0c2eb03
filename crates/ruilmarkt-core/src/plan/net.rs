//! One question, cut down to the trades that can be reached and can help.

use crate::graph::Lists;
use crate::integer::{Constraint, Program};
use crate::line::Line;
use crate::{Hand, Ruilmarkt};

/// Its goods are numbered anew, and are only those that are wished or paid.
pub(super) struct Net {
    pub(super) trades: Vec<Trade>,
    pub(super) have: Vec<i128>,
    pub(super) want: Vec<i128>,
}

pub(super) struct Trade {
    pub(super) origin: Origin,
    pub(super) cost: i128,
    pub(super) lines: Vec<Line>,
}

/// By the market's own numbers.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Offer(usize),
    /// Fetching one of this good.
    Gather(usize),
}

impl Trade {
    pub(super) fn line(&self, good: usize) -> Line {
        self.lines.iter().copied().find(|line| line.good == good).unwrap_or(Line {
            good,
            give: 0,
            get: 0,
        })
    }
}

const NONE: usize = usize::MAX;

impl Net {
    /// With `gather`, a mask of the market's goods, fetching is what costs and trading is free.
    pub(super) fn new(
        market: &Ruilmarkt,
        have: &Hand,
        want: &Hand,
        gather: Option<&[bool]>,
    ) -> Self {
        let can_gather = |good: usize| gather.is_some_and(|mask| mask[good]);
        let wished: Vec<usize> =
            (0..market.goods().len()).filter(|&good| want.count_at(good) > 0).collect();
        let (_, offers) = helpful(market, &wished, vec![true; market.offers().len()]);
        let is_open =
            reachable(market, &offers, |good| have.count_at(good) > 0 || can_gather(good));
        let (goods, mut offers) = helpful(market, &wished, is_open);
        offers.sort_unstable();

        let mut numbers = vec![NONE; market.goods().len()];
        goods.iter().enumerate().for_each(|(number, &good)| numbers[good] = number);
        let fetch = |&good: &usize| Trade {
            origin: Origin::Gather(good),
            cost: 1,
            lines: vec![Line { good: numbers[good], give: 0, get: 1 }],
        };
        let trade = |offer: usize| {
            let lines = market
                .offer_at(offer)
                .lines()
                .map(|line| Line { good: numbers[line.good], ..line });
            let lines = lines.filter(|line| line.good != NONE).collect();
            Trade { origin: Origin::Offer(offer), cost: gather.is_none().into(), lines }
        };
        let trades = goods
            .iter()
            .filter(|&&good| can_gather(good))
            .map(fetch)
            .chain(offers.into_iter().map(trade));
        let counts = |hand: &Hand| goods.iter().map(|&good| hand.count_at(good).into()).collect();
        Self { trades: trades.collect(), have: counts(have), want: counts(want) }
    }

    /// The cheapest uses of the trades whose sums cover the wish, in whatever order.
    pub(super) fn program(&self) -> Program {
        let row = |(have, want): (&i128, &i128)| Constraint::new([], want - have);
        let mut rows: Vec<Constraint> = self.have.iter().zip(&self.want).map(row).collect();
        for (at, trade) in self.trades.iter().enumerate() {
            for line in trade.lines.iter().filter(|line| line.gain() != 0) {
                rows[line.good].terms.push((at, line.gain().into()));
            }
        }
        Program { costs: self.trades.iter().map(|trade| trade.cost.into()).collect(), rows }
    }
}

/// The goods that are wished or paid for what is, and the offers that make them, of those allowed.
/// Dropping any other trade from a plan leaves no less of these goods at any moment.
fn helpful(
    market: &Ruilmarkt,
    wished: &[usize],
    mut is_allowed: Vec<bool>,
) -> (Vec<usize>, Vec<usize>) {
    let (mut goods, mut offers, mut is_needed) =
        (wished.to_vec(), Vec::new(), vec![false; market.goods().len()]);
    wished.iter().for_each(|&good| is_needed[good] = true);
    let mut done = 0;
    while let Some(&good) = goods.get(done) {
        for &offer in
            market.makers().of(good).iter().filter(|&&offer| std::mem::take(&mut is_allowed[offer]))
        {
            offers.push(offer);
            let paid = market.0.offers.sides(offer).0.iter().map(|item| item.good);
            goods.extend(paid.filter(|&good| !std::mem::replace(&mut is_needed[good], true)));
        }
        done += 1;
    }
    (goods, offers)
}

/// By the market's offers, whether it is one of these and an endless stock of what is held pays it.
fn reachable(market: &Ruilmarkt, offers: &[usize], is_held: impl Fn(usize) -> bool) -> Vec<bool> {
    let sides = |at: usize| market.0.offers.sides(offers[at]);
    let mut lacking = Vec::new();
    for at in 0..offers.len() {
        lacking.extend(
            sides(at).0.iter().filter(|item| !is_held(item.good)).map(|item| (item.good, at)),
        );
    }
    let (waiting, mut waits_for) =
        (Lists::new(market.goods().len(), lacking.iter().copied()), vec![0; offers.len()]);
    lacking.iter().for_each(|&(_, at)| waits_for[at] += 1);
    let (mut is_open, mut is_made) =
        (vec![false; market.offers().len()], vec![false; market.goods().len()]);
    let mut unseen: Vec<usize> = (0..offers.len()).filter(|&at| waits_for[at] == 0).collect();
    while let Some(at) = unseen.pop() {
        is_open[offers[at]] = true;
        for item in
            sides(at).1.iter().filter(|item| !std::mem::replace(&mut is_made[item.good], true))
        {
            for &next in waiting.of(item.good) {
                waits_for[next] -= 1;
                unseen.extend((waits_for[next] == 0).then_some(next));
            }
        }
    }
    is_open
}
