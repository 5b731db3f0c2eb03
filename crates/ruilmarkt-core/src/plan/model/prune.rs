//! Finds the part of a market that matters to a question.

use std::mem::{replace, take};

use super::question::Question;
use crate::Ruilmarkt;
use crate::graph::Lists;

/// By the market's numbers.
pub(crate) struct Relevant {
    /// The goods that the wish list needs, directly or as ingredients, the nearest first.
    pub(crate) goods: Vec<usize>,
    /// The offers that make those goods and can ever be paid, in rising order.
    pub(crate) offers: Vec<usize>,
}

pub(crate) fn relevant(question: &Question) -> Relevant {
    let market = &question.market;
    let all_goods = 0..market.goods_and_groups();
    if !question.capped.is_empty() {
        // Any offer may help, by getting rid of a good that is about to pass the limit.
        return Relevant {
            goods: all_goods.collect(),
            offers: (0..market.0.offers.len()).collect(),
        };
    }

    let wished: Vec<usize> = all_goods.filter(|&good| question.want[good] > 0).collect();
    let candidates = helpful(market, &wished, vec![true; market.0.offers.len()]);
    let is_payable = payable(question, &candidates.offers);

    let mut relevant = helpful(market, &wished, is_payable);
    relevant.offers.sort_unstable();
    relevant
}

/// Works back from the wish over the allowed offers. Dropping any other trade from a plan leaves
/// no less of the goods that are found, at any moment.
fn helpful(market: &Ruilmarkt, wished: &[usize], mut is_allowed: Vec<bool>) -> Relevant {
    let mut is_needed = vec![false; market.goods_and_groups()];
    for &good in wished {
        is_needed[good] = true;
    }

    let makers = market.makers();
    let mut goods = wished.to_vec();
    let mut offers = Vec::new();
    let mut done = 0;
    while let Some(&good) = goods.get(done) {
        for &offer in makers.of(good) {
            if !take(&mut is_allowed[offer]) {
                continue;
            }
            offers.push(offer);
            for item in market.offer_at(offer).give {
                if !replace(&mut is_needed[item.good], true) {
                    goods.push(item.good);
                }
            }
        }
        done += 1;
    }
    Relevant { goods, offers }
}

/// By the market's offers, whether it is one of `offers` that can come to be paid, given an endless
/// stock of the goods that a plan starts with.
fn payable(question: &Question, offers: &[usize]) -> Vec<bool> {
    let market = &question.market;
    let mut lacking = Vec::new();
    let mut waits_for = vec![0; offers.len()];
    for (place, &offer) in offers.iter().enumerate() {
        for item in market.offer_at(offer).give {
            if question.held(item.good) == 0 && !question.can_fetch(item.good) {
                lacking.push((item.good, place));
                waits_for[place] += 1;
            }
        }
    }
    let waiting = Lists::new(market.goods_and_groups(), lacking.iter().copied());

    let mut is_payable = vec![false; market.0.offers.len()];
    let mut is_made = vec![false; market.goods_and_groups()];
    let mut ready: Vec<usize> = (0..offers.len()).filter(|&place| waits_for[place] == 0).collect();
    while let Some(place) = ready.pop() {
        is_payable[offers[place]] = true;
        for item in market.offer_at(offers[place]).get {
            if replace(&mut is_made[item.good], true) {
                continue;
            }
            for &next in waiting.of(item.good) {
                waits_for[next] -= 1;
                if waits_for[next] == 0 {
                    ready.push(next);
                }
            }
        }
    }
    is_payable
}
