//! Holds an answer to the limit of 10^18 for every count.

use super::error::PlanError;
use super::moves::{Move, uses};
use crate::{GoodError, Hand, MAX_COUNT, Ruilmarkt};

const LIMIT: i128 = MAX_COUNT as i128;

/// What an answer has too many of.
pub(super) enum Overflow {
    Trades,
    /// At least one, by the market's numbers.
    Goods(Vec<usize>),
}

/// Checks the trades and the final hand of a plan, whose moves go by the market's numbers.
pub(super) fn check_plan(market: &Ruilmarkt, have: &Hand, moves: &[Move]) -> Result<(), Overflow> {
    let uses = uses(moves);
    if uses.iter().map(|&(_, uses)| uses).sum::<i128>() > LIMIT {
        return Err(Overflow::Trades);
    }

    let mut hand: Vec<i128> =
        (0..market.goods().len()).map(|good| have.count_at(good).into()).collect();
    for (offer, uses) in uses {
        let offer = market.offer_at(offer);
        for item in offer.give {
            hand[item.good] -= uses * i128::from(item.count);
        }
        for item in offer.get {
            hand[item.good] += uses * i128::from(item.count);
        }
    }
    check_counts(hand.into_iter().enumerate())
}

/// Checks goods with their counts.
pub(super) fn check_counts(counts: impl Iterator<Item = (usize, i128)>) -> Result<(), Overflow> {
    let goods: Vec<_> = counts.filter(|&(_, count)| count > LIMIT).map(|(good, _)| good).collect();
    if goods.is_empty() { Ok(()) } else { Err(Overflow::Goods(goods)) }
}

impl Overflow {
    pub(super) fn error(&self, market: &Ruilmarkt) -> PlanError {
        match self {
            Self::Trades => PlanError::TooLarge,
            Self::Goods(goods) => {
                GoodError::TooLarge { name: market.0.goods.get(goods[0]).to_string() }.into()
            }
        }
    }
}
