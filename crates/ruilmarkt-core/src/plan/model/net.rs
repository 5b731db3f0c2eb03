//! A question as the searches see it: trades with costs, over goods that are numbered anew.
//!
//! The objectives differ only in these costs. Where the hand costs something, it is put up for sale:
//! the plan starts with nothing, and fetches from its own stock. A limit is one more good, a stock of
//! tokens from which each trade pays its toll. So is the limit of an offer. A capped good has a twin that counts its free room.
//!
//! The searches fetch a [`Supply`] whenever they lack it. One that pays a toll cannot be had so
//! freely, so it is an offer like any other: a source.

use std::ops::Range;

use super::moves::{Move, least_hand, renumbered};
use super::prune::{Relevant, relevant};
use super::question::{Measure, Question};
use crate::MAX_COUNT;
use crate::graph::Lists;
use crate::line::Line;

/// The most of one good that may pass through a plan. Sums of a few such amounts fit an `i128`,
/// and any plan of up to 10^18 trades stays below it.
pub(crate) const MAX_FLOW: i128 = 1 << 123;

pub(crate) struct Net {
    pub(crate) question: Question,
    /// First the supplies, then the sources, and then the market's offers in their order.
    pub(crate) trades: Vec<Trade>,
    pub(crate) have: Vec<i128>,
    pub(crate) want: Vec<i128>,
    /// By good, how it can be fetched.
    pub(crate) supplies: Vec<Option<Supply>>,
    /// By good, the trades that gain it.
    pub(crate) makers: Lists,
    /// The market's number for each good, apart from the tokens.
    pub(crate) market_goods: Vec<usize>,
    /// The market's number for each offer.
    market_offers: Vec<usize>,
    /// By source, the most that it gives. The hand's source of a good comes before the other.
    sources: Vec<i128>,
}

pub(crate) struct Trade {
    pub(crate) cost: i128,
    pub(crate) lines: Vec<Line>,
}

#[derive(Clone, Copy)]
pub(crate) struct Supply {
    /// The trade that fetches one item.
    pub(crate) trade: usize,
    pub(crate) price: i128,
    /// How many can be fetched, if there is an end to it.
    pub(crate) most: Option<i128>,
}

impl Net {
    pub(crate) fn new(question: Question) -> Self {
        let Relevant { goods, offers } = relevant(&question);
        let mut have = vec![0; goods.len()];
        have.extend(question.limits.iter().map(|(_, most)| most));

        let mut trades = Vec::with_capacity(offers.len());
        let mut supplies = Vec::with_capacity(have.len());
        let mut sources = Vec::new();
        for number in 0..goods.len() {
            let supply = stock(&question, &goods, number, &mut have, &mut sources);
            supplies.push(supply.map(|(trade, most)| {
                let supply = Supply { trade: trades.len(), price: trade.cost, most };
                trades.push(trade);
                supply
            }));
        }
        let (source_trades, sources): (Vec<_>, Vec<_>) = sources.into_iter().unzip();
        trades.extend(source_trades);

        let mut numbers = vec![None; question.want.len()];
        for (number, &good) in goods.iter().enumerate() {
            numbers[good] = Some(number);
        }
        let first_offer = trades.len();
        for &offer in &offers {
            let lines = question.market.offer_at(offer).lines();
            let lines = lines.filter_map(|line| Some(Line { good: numbers[line.good]?, ..line }));
            let token = question.market.offer_at(offer).limit().map(|limit| {
                have.push(limit.into());
                Line { good: have.len() - 1, give: 1, get: 0 }
            });
            let lines = lines.chain(token);
            let amount = |measure: &Measure| measure.of_trade(&question.market, offer);
            trades.push(Trade::new(&question, goods.len(), lines, amount));
        }
        add_caps(&question, &numbers, &mut trades[first_offer..], &mut have);

        let mut want: Vec<i128> = goods.iter().map(|&good| question.want[good].into()).collect();
        want.resize(have.len(), 0);
        supplies.resize(have.len(), None);

        let gains = trades.iter().enumerate().flat_map(|(number, trade)| {
            trade.lines.iter().filter(|line| line.gain() > 0).map(move |line| (line.good, number))
        });
        let makers = Lists::new(have.len(), gains);
        let (market_goods, market_offers) = (goods, offers);
        Self {
            question,
            trades,
            have,
            want,
            supplies,
            makers,
            market_goods,
            market_offers,
            sources,
        }
    }

    /// The number of goods.
    pub(crate) fn goods(&self) -> usize {
        self.have.len()
    }

    /// The trades that are no supply.
    pub(crate) fn offers(&self) -> Range<usize> {
        self.first_of_market() - self.sources.len()..self.trades.len()
    }

    /// Whether the number of trades has a limit, which keeps all plans countable.
    pub(crate) fn limits_trades(&self) -> bool {
        self.question.limits.iter().any(|(measure, _)| *measure == Measure::Trades)
    }

    pub(crate) fn lines(&self, trade: usize) -> &[Line] {
        &self.trades[trade].lines
    }

    /// The number of goods and lines: about the steps that one pass over the net takes.
    pub(crate) fn size(&self) -> usize {
        self.goods() + self.trades.iter().map(|trade| trade.lines.len()).sum::<usize>()
    }

    /// The most of a good that a plan can start with.
    pub(crate) fn available(&self, good: usize) -> i128 {
        match self.supplies[good] {
            None => self.have[good],
            Some(Supply { most: Some(most), .. }) => self.have[good] + most,
            Some(Supply { most: None, .. }) => i128::MAX,
        }
    }

    pub(crate) fn can_fetch(&self) -> bool {
        self.offers().start > 0
    }

    /// Whether the hand is short of a wished good that nothing makes.
    pub(crate) fn is_out_of_reach(&self) -> bool {
        (0..self.goods())
            .any(|good| self.want[good] > self.have[good] && self.makers.of(good).is_empty())
    }

    /// Whether these uses of trades keep every good below [`MAX_FLOW`].
    pub(crate) fn can_count(&self, uses: impl IntoIterator<Item = (usize, i128)>) -> bool {
        let flows = uses.into_iter().map(|(trade, uses)| self.flow(trade, uses));
        flows.fold(0, i128::saturating_add) < MAX_FLOW
    }

    /// No more than this of any good passes through these uses of a trade. It saturates.
    pub(crate) fn flow(&self, trade: usize, uses: i128) -> i128 {
        let largest = self.lines(trade).iter().map(|line| line.give + line.get).max();
        uses.saturating_mul(largest.unwrap_or(1))
    }

    /// The market's offers among these moves, by its numbers.
    pub(crate) fn export(&self, moves: &[Move]) -> Vec<Move> {
        let first = self.first_of_market();
        renumbered(moves, &|trade| Some(self.market_offers[trade.checked_sub(first)?]))
    }

    /// Moves by the market's numbers, without the offers that do not matter here, and after the
    /// sources that they need.
    pub(crate) fn import(&self, moves: &[Move]) -> Vec<Move> {
        let first = self.first_of_market();
        let mut moves = renumbered(moves, &|offer| {
            Some(first + self.market_offers.binary_search(&offer).ok()?)
        });
        if self.sources.is_empty() {
            return moves;
        }

        let mut needed = least_hand(&moves, &self.trades, &self.want);
        let drawn = self.offers().zip(&self.sources).filter_map(|(source, &most)| {
            let good = self.lines(source)[0].good;
            let times = (needed[good] - self.available(good)).min(most);
            needed[good] -= times.max(0);
            (times > 0).then(|| Move::trade(source, times))
        });
        moves.splice(..0, drawn);
        moves
    }

    /// What the player's hand lacks for these moves, by the market's numbers and in their order.
    pub(crate) fn lacking(&self, moves: &[Move]) -> Vec<(usize, i128)> {
        let first = self.first_of_market();
        let moves = renumbered(moves, &|trade| (trade >= first).then_some(trade));
        let needed = least_hand(&moves, &self.trades, &self.want);

        let lacks = |(&good, needed): (&usize, i128)| (good, needed - self.question.held(good));
        let lacking = self.market_goods.iter().zip(needed).map(lacks);
        let mut lacking: Vec<_> = lacking.filter(|&(_, count)| count > 0).collect();
        lacking.sort_unstable();
        lacking
    }

    fn first_of_market(&self) -> usize {
        self.trades.len() - self.market_offers.len()
    }
}

impl Trade {
    /// It costs its `amount` of the objective, and pays its amount of each limit as a toll.
    fn new(
        question: &Question,
        first_token: usize,
        lines: impl IntoIterator<Item = Line>,
        amount: impl Fn(&Measure) -> i128,
    ) -> Self {
        let toll = |(good, (measure, _)): (usize, &(Measure, i128))| {
            Some(Line { good, give: amount(measure), get: 0 }).filter(|toll| toll.give > 0)
        };
        let tolls = (first_token..).zip(&question.limits).filter_map(toll);
        Self { cost: amount(&question.objective), lines: lines.into_iter().chain(tolls).collect() }
    }

    pub(crate) fn line(&self, good: usize) -> Line {
        self.lines.iter().copied().find(|line| line.good == good).unwrap_or(Line::none(good))
    }
}

impl AsRef<[Line]> for Trade {
    fn as_ref(&self) -> &[Line] {
        &self.lines
    }
}

/// Lets a plan start with the good of this number, as far as it is held or can be fetched: in
/// `have`, by `sources`, or by the supply that this gives, with its most.
fn stock(
    question: &Question,
    goods: &[usize],
    number: usize,
    have: &mut Vec<i128>,
    sources: &mut Vec<(Trade, i128)>,
) -> Option<(Trade, Option<i128>)> {
    let Question { market, objective, limits, .. } = question;
    let good = goods[number];
    let held = question.held(good);
    let one_item = [Line { good: number, give: 0, get: 1 }];
    let of_held = |measure: &Measure| measure.of_held(market, good);
    let mut fetch = question.can_fetch(good).then(|| {
        Trade::new(question, goods.len(), one_item, |measure| measure.of_fetched(market, good))
    });

    let mut supply = None;
    if held > 0 && limits.iter().any(|(measure, _)| of_held(measure) > 0) {
        // Two more tokens count what is left and what is taken. Fetching waits until all is taken.
        let (left, taken) = (have.len(), have.len() + 1);
        have.extend([held, 0]);
        let mut take = Trade::new(question, goods.len(), one_item, of_held);
        take.lines.push(Line { good: left, give: 1, get: 0 });
        take.lines.push(Line { good: taken, give: 0, get: 1 });
        sources.push((take, held));
        if let Some(fetch) = &mut fetch {
            fetch.lines.push(Line { good: taken, give: held, get: held });
        }
    } else if held > 0 && of_held(objective) > 0 {
        supply = Some((Trade::new(question, goods.len(), one_item, of_held), Some(held)));
    } else {
        have[number] = held;
    }

    match fetch {
        Some(fetch) if fetch.lines.len() > 1 => sources.push((fetch, i128::MAX)),
        // If the hand is for sale too, it has the same price, so one supply serves for both.
        Some(fetch) => {
            let most =
                question.capped.contains(&good).then_some(i128::from(MAX_COUNT) - have[number]);
            supply = Some((fetch, most));
        }
        None => {}
    }
    supply
}

/// Adds a twin to `have` for each capped good, and the lines for it to the offers.
fn add_caps(
    question: &Question,
    numbers: &[Option<usize>],
    offers: &mut [Trade],
    have: &mut Vec<i128>,
) {
    for &good in &question.capped {
        let Some(number) = numbers[good] else { continue };
        for offer in offers.iter_mut() {
            let gain = offer.line(number).gain();
            if gain != 0 {
                offer.lines.push(Line { good: have.len(), give: gain.max(0), get: (-gain).max(0) });
            }
        }
        have.push(i128::from(MAX_COUNT) - question.held(good));
    }
}
