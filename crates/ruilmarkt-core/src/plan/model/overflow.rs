//! Holds an answer to the limit of 10^18 for every count.

use super::moves::{Move, uses};
use super::net::Net;
use super::question::Measure;
use crate::plan::questions::error::PlanError;
use crate::{GoodError, MAX_COUNT, Ruilmarkt};

const LIMIT: i128 = MAX_COUNT as i128;

/// What an answer has too many of.
pub(crate) enum Overflow {
    Trades,
    /// At least one, by the market's numbers.
    Goods(Vec<usize>),
}

/// Checks the counts that the answer to the net's question would show for these moves.
pub(crate) fn check(net: &Net, moves: &[Move]) -> Result<(), Overflow> {
    let question = &net.question;
    let market = &question.market;
    if question.objective == Measure::Nothing {
        return Ok(());
    }

    let offers = net.export(moves);
    if Measure::Trades.of_trades(market, &offers) > LIMIT {
        return Err(Overflow::Trades);
    }

    let mut hand: Vec<i128> = (0..question.want.len()).map(|good| question.held(good)).collect();
    if !question.fetchable.is_empty() {
        for (good, count) in net.lacking(moves) {
            hand[good] += count;
        }
        check_counts(hand.iter().copied().enumerate())?;
    }
    for (offer, uses) in uses(&offers) {
        let offer = market.offer_at(offer);
        for item in offer.give {
            hand[item.good] -= uses * i128::from(item.count);
        }
        for item in offer.get {
            hand[item.good] += uses * i128::from(item.count);
        }
        if offer.index >= market.first_choice() {
            // What is chosen for the wish stays in the hand.
            hand[offer.give[0].good] += uses.min(question.want[offer.get[0].good].into());
        }
    }
    check_counts(hand.into_iter().take(market.goods().len()).enumerate())
}

fn check_counts(counts: impl IntoIterator<Item = (usize, i128)>) -> Result<(), Overflow> {
    let too_large = counts.into_iter().filter(|&(_, count)| count > LIMIT);
    let goods: Vec<_> = too_large.map(|(good, _)| good).collect();
    if goods.is_empty() { Ok(()) } else { Err(Overflow::Goods(goods)) }
}

impl Overflow {
    pub(crate) fn error(&self, market: &Ruilmarkt) -> PlanError {
        match self {
            Self::Trades => PlanError::TooLarge,
            Self::Goods(goods) => {
                GoodError::TooLarge { name: market.0.goods.get(goods[0]).to_string() }.into()
            }
        }
    }
}
