//! A question as the searches see it: trades with costs, over goods that are numbered anew.
//!
//! The objectives differ only in these costs. To use the least value, the hand is put up for sale:
//! the plan starts with nothing, and fetches from its own stock. A limit is one more good. Each trade
//! pays a token if the trades are limited, and a capped good has a twin that counts its free room.

use std::ops::Range;

use super::moves::{Move, renumbered};
use super::prune::{Relevant, relevant};
use super::question::{Objective, Question};
use crate::MAX_COUNT;
use crate::graph::Lists;
use crate::line::Line;

/// The most of one good that may pass through a plan. Sums of a few such amounts fit an `i128`,
/// and any plan of up to 10^18 trades stays below it.
pub(super) const MAX_FLOW: i128 = 1 << 123;

pub(super) struct Net {
    /// First those that fetch one item, and then the offers, in the market's order.
    pub(super) trades: Vec<Trade>,
    pub(super) have: Vec<i128>,
    pub(super) want: Vec<i128>,
    /// By good, how it can be fetched.
    pub(super) supplies: Vec<Option<Supply>>,
    /// By good, the trades that gain it.
    pub(super) makers: Lists,
    /// What any offer costs.
    pub(super) offer_cost: i128,
    /// Whether the number of trades has a limit, which keeps all plans countable.
    pub(super) limits_trades: bool,
    /// The market's number for each good, apart from those that stand for limits.
    pub(super) market_goods: Vec<usize>,
    /// The market's number for each offer.
    market_offers: Vec<usize>,
}

pub(super) struct Trade {
    pub(super) cost: i128,
    pub(super) lines: Vec<Line>,
}

#[derive(Clone, Copy)]
pub(super) struct Supply {
    /// The trade that fetches one item.
    pub(super) trade: usize,
    pub(super) price: i128,
    /// How many can be fetched, if there is an end to it.
    pub(super) most: Option<i128>,
}

impl Net {
    pub(super) fn new(question: &Question<'_>) -> Self {
        let Relevant { goods, offers } = relevant(question);
        let mut have = Vec::with_capacity(goods.len());
        let mut supplies = Vec::with_capacity(goods.len());
        let mut trades = Vec::with_capacity(offers.len());
        for (number, &good) in goods.iter().enumerate() {
            let supply = supply(question, good, trades.len());
            if let Some(Supply { price, .. }) = supply {
                trades.push(Trade {
                    cost: price,
                    lines: vec![Line { good: number, give: 0, get: 1 }],
                });
            }
            supplies.push(supply);
            have.push(match question.objective {
                Objective::ValueUsed => 0,
                _ => question.have.count_at(good).into(),
            });
        }

        let mut numbers = vec![None; question.market.goods().len()];
        for (number, &good) in goods.iter().enumerate() {
            numbers[good] = Some(number);
        }
        let offer_cost = matches!(question.objective, Objective::Trades).into();
        let first_offer = trades.len();
        for &offer in &offers {
            let lines = question.market.offer_at(offer).lines();
            let lines = lines.filter_map(|line| Some(Line { good: numbers[line.good]?, ..line }));
            trades.push(Trade { cost: offer_cost, lines: lines.collect() });
        }
        add_limits(question, &numbers, &mut trades[first_offer..], &mut have);

        let mut want: Vec<i128> =
            goods.iter().map(|&good| question.want.count_at(good).into()).collect();
        want.resize(have.len(), 0);
        supplies.resize(have.len(), None);

        let gains = trades.iter().enumerate().flat_map(|(number, trade)| {
            trade.lines.iter().filter(|line| line.gain() > 0).map(move |line| (line.good, number))
        });
        let makers = Lists::new(have.len(), gains);
        Self {
            trades,
            have,
            want,
            supplies,
            makers,
            offer_cost,
            limits_trades: question.most_trades.is_some(),
            market_goods: goods,
            market_offers: offers,
        }
    }

    /// The number of goods.
    pub(super) fn goods(&self) -> usize {
        self.have.len()
    }

    /// The trades that are the market's offers.
    pub(super) fn offers(&self) -> Range<usize> {
        self.trades.len() - self.market_offers.len()..self.trades.len()
    }

    pub(super) fn lines(&self, trade: usize) -> &[Line] {
        &self.trades[trade].lines
    }

    /// The number of goods and lines: about the steps that one pass over the net takes.
    pub(super) fn size(&self) -> usize {
        self.goods() + self.trades.iter().map(|trade| trade.lines.len()).sum::<usize>()
    }

    /// The most of a good that a plan can start with.
    pub(super) fn available(&self, good: usize) -> i128 {
        match self.supplies[good] {
            None => self.have[good],
            Some(Supply { most: Some(most), .. }) => self.have[good] + most,
            Some(Supply { most: None, .. }) => i128::MAX,
        }
    }

    pub(super) fn can_fetch(&self) -> bool {
        self.offers().start > 0
    }

    /// Whether the hand is short of a wished good that nothing makes.
    pub(super) fn is_out_of_reach(&self) -> bool {
        (0..self.goods())
            .any(|good| self.want[good] > self.have[good] && self.makers.of(good).is_empty())
    }

    /// Whether these uses of trades keep every good below [`MAX_FLOW`].
    pub(super) fn can_count(&self, uses: impl IntoIterator<Item = (usize, i128)>) -> bool {
        let flows = uses.into_iter().map(|(trade, uses)| self.flow(trade, uses));
        flows.fold(0, i128::saturating_add) < MAX_FLOW
    }

    /// No more than this of any good passes through these uses of a trade. It saturates.
    pub(super) fn flow(&self, trade: usize, uses: i128) -> i128 {
        let largest = self.lines(trade).iter().map(|line| line.give + line.get).max();
        uses.saturating_mul(largest.unwrap_or(1))
    }

    /// The offers among these moves, by the market's numbers.
    pub(super) fn export(&self, moves: &[Move]) -> Vec<Move> {
        let first = self.offers().start;
        renumbered(moves, &|trade| Some(self.market_offers[trade.checked_sub(first)?]))
    }

    /// Moves by the market's numbers, without the offers that do not matter here.
    pub(super) fn import(&self, moves: &[Move]) -> Vec<Move> {
        let first = self.offers().start;
        renumbered(moves, &|offer| Some(first + self.market_offers.binary_search(&offer).ok()?))
    }
}

impl Trade {
    pub(super) fn line(&self, good: usize) -> Line {
        self.lines.iter().copied().find(|line| line.good == good).unwrap_or(Line::none(good))
    }
}

impl AsRef<[Line]> for Trade {
    fn as_ref(&self) -> &[Line] {
        &self.lines
    }
}

/// How one of the market's goods can be fetched, by the trade of this number.
fn supply(question: &Question<'_>, good: usize, trade: usize) -> Option<Supply> {
    let held = question.have.count_at(good);
    let most = match question.objective {
        Objective::ValueUsed if held > 0 => Some(held.into()),
        Objective::ValueFetched { can_gather } if can_gather[good] => {
            question.capped.contains(&good).then_some(MAX_COUNT.into())
        }
        _ => return None,
    };
    Some(Supply { trade, price: question.market.value_at(good).into(), most })
}

/// Adds a good to `have` for each limit, and the lines for it to the offers.
fn add_limits(
    question: &Question<'_>,
    numbers: &[Option<usize>],
    offers: &mut [Trade],
    have: &mut Vec<i128>,
) {
    if let Some(most) = question.most_trades {
        for offer in offers.iter_mut() {
            offer.lines.push(Line { good: have.len(), give: 1, get: 0 });
        }
        have.push(most.into());
    }

    // The only counts of a bill are those that it fetches, and their supplies are limited.
    if matches!(question.objective, Objective::ValueFetched { .. }) {
        return;
    }
    for &good in &question.capped {
        let Some(number) = numbers[good] else { continue };
        for offer in offers.iter_mut() {
            let gain = offer.line(number).gain();
            if gain != 0 {
                offer.lines.push(Line { good: have.len(), give: gain.max(0), get: (-gain).max(0) });
            }
        }
        have.push((MAX_COUNT - question.have.count_at(good)).into());
    }
}
