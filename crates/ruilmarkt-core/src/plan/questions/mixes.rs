//! From a plan with choices to one that names the real goods.
//!
//! A choice sets an item aside for a group, and a later trade takes what was set aside. In truth the
//! item just stays in the hand until then. So the choices can go, if each trade is told its mix.

use std::collections::BTreeMap;

use indexmap::IndexSet;

use crate::item::Item;
use crate::line::Line;
use crate::plan::model::moves::{
    Move, MoveKind, affordable, apply, as_one_trade, renumbered, tidied,
};
use crate::{Offer, Ruilmarkt};

/// Here a choice goes by its place among the choices, and a mix is numbered after the last of them.
pub(crate) struct Mixes<'m> {
    market: &'m Ruilmarkt,
    /// By choice, the items that are set aside.
    aside: Vec<i128>,
    /// Each is an offer, and the choices that pay its groups with their counts.
    mixes: IndexSet<(usize, Vec<(usize, u64)>), foldhash::fast::RandomState>,
    /// By mix, all the goods that it takes.
    payments: Vec<Vec<Item>>,
}

impl<'m> Mixes<'m> {
    pub(crate) fn new(market: &'m Ruilmarkt) -> Self {
        let aside = vec![0; market.0.offers.groups.members.len()];
        Self { market, aside, mixes: IndexSet::default(), payments: Vec::new() }
    }

    /// The same plan without choices, in trades for [`offer`](Self::offer).
    pub(crate) fn in_real_goods(&mut self, moves: &[Move]) -> Vec<Move> {
        if self.aside.is_empty() {
            return tidied(moves.to_vec());
        }
        let choices = self.market.first_choice()..self.market.0.offers.len();
        tidied(renumbered(&self.pay(moves), &|trade| (!choices.contains(&trade)).then_some(trade)))
    }

    pub(crate) fn offer(&self, trade: usize) -> Offer<'_> {
        match trade.checked_sub(self.market.0.offers.len()) {
            Some(mix) => {
                Offer { give: &self.payments[mix], ..self.market.offer_at(self.mixes[mix].0) }
            }
            None => self.market.offer_at(trade),
        }
    }

    /// Takes goods and groups from what is set aside. Gives the real goods, and the choices.
    pub(crate) fn take(&mut self, items: &[Item]) -> (Vec<Item>, Vec<(usize, u64)>) {
        let market = self.market;
        let mut goods = BTreeMap::new();
        let mut choices = Vec::new();
        for item in items {
            let Some(group) = item.good.checked_sub(market.goods().len()) else {
                *goods.entry(item.good).or_default() += item.count;
                continue;
            };
            let mut left = item.count;
            for choice in market.0.offers.groups.spans[group].clone() {
                let count = self.aside[choice].min(left.into()) as u64;
                if count > 0 {
                    self.aside[choice] -= i128::from(count);
                    left -= count;
                    let member = market.offer_at(market.first_choice() + choice).give[0].good;
                    *goods.entry(member).or_default() += count;
                    choices.push((choice, count));
                }
            }
            assert_eq!(left, 0, "the planner chose too few for a group");
        }
        (goods.into_iter().map(|(good, count)| Item { good, count }).collect(), choices)
    }

    /// Makes each move once, and then again in the same way for as long as that can be paid. The
    /// members are always taken in one order, so the ways soon settle.
    fn pay(&mut self, moves: &[Move]) -> Vec<Move> {
        let mut paid = Vec::new();
        for step in moves {
            let mut left = step.times;
            while left > 0 {
                let once = match &step.kind {
                    MoveKind::Trade(offer) => Move::trade(self.pay_once(*offer), 1),
                    MoveKind::Block(inner) => Move::block(self.pay(inner), 1),
                };
                let lines = as_one_trade(std::slice::from_ref(&once), &|trade| self.lines(trade));
                let again = affordable(&lines, &self.aside).min(left - 1);
                apply(&lines, again, &mut self.aside);
                paid.push(Move { times: 1 + again, ..once });
                left -= 1 + again;
            }
        }
        paid
    }

    /// Gives the number of the trade as it was paid.
    fn pay_once(&mut self, trade: usize) -> usize {
        let offer = self.market.offer_at(trade);
        if let Some(choice) = trade.checked_sub(self.market.first_choice()) {
            self.aside[choice] += 1;
        }
        if !offer.takes_groups() {
            return trade;
        }
        let (goods, choices) = self.take(offer.give);
        let (mix, is_new) = self.mixes.insert_full((trade, choices));
        if is_new {
            self.payments.push(goods);
        }
        self.market.0.offers.len() + mix
    }

    /// What a trade does to the items that are set aside.
    fn lines(&self, trade: usize) -> impl Iterator<Item = Line> {
        let mix = trade.checked_sub(self.market.0.offers.len());
        let taken = mix.into_iter().flat_map(|mix| &self.mixes[mix].1);
        let choice = trade.checked_sub(self.market.first_choice()).filter(|_| mix.is_none());
        let taken = taken.map(|&(good, count)| Line { good, give: count.into(), get: 0 });
        taken.chain(choice.map(|good| Line { good, give: 0, get: 1 }))
    }
}
