//! The naive model that the planner is held to: it makes every trade in every hand.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use ruilmarkt_core::{Hand, Offer, Plan, Ruilmarkt};

use crate::markets::{Counts, GOODS, counts};

/// So few goods that tools and cycles are common. Some have values.
pub(crate) fn knotted_market() -> impl Strategy<Value = Ruilmarkt> {
    (vec((counts(1..3, 4), counts(1..4, 5)), 1..8), counts(0..4, 9)).prop_map(|(offers, values)| {
        let market = Ruilmarkt::builder().goods(GOODS).values(values);
        let market = offers.into_iter().fold(market, |market, (give, get)| market.offer(give, get));
        market.build().unwrap()
    })
}

/// The hands that take 0, 1, 2 … trades to reach. It ends if there are no more.
pub(crate) fn hands_by_trades(market: &Ruilmarkt, have: &Hand) -> impl Iterator<Item = Vec<Hand>> {
    let key = |hand: &Hand| market.goods().map(|good| hand.count(good)).collect::<Vec<_>>();
    let mut seen = HashSet::from([key(have)]);
    std::iter::successors(Some(vec![have.clone()]), move |hands| {
        let mut next = Vec::new();
        for (hand, offer) in
            hands.iter().flat_map(|hand| market.offers().map(move |offer| (hand, offer)))
        {
            let mut hand = hand.clone();
            if hand.trade(offer).is_ok() && seen.insert(key(&hand)) {
                next.push(hand);
            }
        }
        (!next.is_empty()).then_some(next)
    })
}

/// The fewest trades, if they are no more than `most`.
pub(crate) fn fewest_trades(
    market: &Ruilmarkt,
    have: &Hand,
    want: &Counts,
    most: u64,
) -> Option<u64> {
    let mut levels = (0..=most).zip(hands_by_trades(market, have));
    levels.find(|(_, hands)| hands.iter().any(|hand| covers(hand, want))).map(|(trades, _)| trades)
}

/// The hands within `limits` that are worth less than `value`, and to which no item can be added.
pub(crate) fn cheaper_hands<'a>(
    market: &Ruilmarkt,
    limits: &[(&'a str, u64)],
    value: u128,
) -> Vec<Vec<(&'a str, u64)>> {
    let price = |good: &str| u128::from(market.value(good).unwrap());
    let worth = |hand: &[(&str, u64)]| -> u128 {
        hand.iter().map(|&(good, count)| price(good) * u128::from(count)).sum()
    };

    let mut hands = vec![Vec::new()];
    for &(good, most) in limits {
        let with =
            |hand: Vec<_>| (0..=most).map(move |count| [&hand[..], &[(good, count)]].concat());
        hands = hands.into_iter().flat_map(with).filter(|hand| worth(hand) < value).collect();
    }
    hands.retain(|hand| {
        let is_full = |(&(good, count), &(_, most)): (&(&str, u64), &(&str, u64))| {
            count == most || worth(hand) + price(good) >= value
        };
        worth(hand) < value && hand.iter().zip(limits).all(is_full)
    });
    hands
}

pub(crate) fn works<'m>(
    have: &Hand,
    mut trades: impl Iterator<Item = Offer<'m>>,
    want: &Counts,
) -> bool {
    let mut hand = have.clone();
    trades.all(|offer| hand.trade(offer).is_ok()) && covers(&hand, want)
}

/// Makes the plan trade by trade, and checks all that it says of itself.
pub(crate) fn follow(market: &Ruilmarkt, have: &Hand, want: &Counts, plan: &Plan) {
    let mut hand = have.clone();
    let trades = plan.offers(market).map(|offer| hand.trade(offer).unwrap()).count();
    assert!(covers(&hand, want) && hand == plan.left && trades as u64 == plan.trades, "{plan:?}");

    let uses = market.hand(plan.uses.iter()).unwrap();
    assert!(works(&uses, plan.offers(market), want), "{plan:?}");
    let mut value = 0;
    for (good, count) in plan.uses.iter() {
        let mut less = uses.clone();
        less.remove(good, 1).unwrap();
        assert!(count <= have.count(good) && !works(&less, plan.offers(market), want), "{plan:?}");
        value += u128::from(count) * u128::from(market.value(good).unwrap());
    }
    assert_eq!(plan.value, value);
}

fn covers(hand: &Hand, want: &Counts) -> bool {
    want.iter().all(|(good, &count)| hand.count(good) >= count)
}
