//! `Hand` beside a map of counts by name, with a fast hasher.

use std::hint::black_box;

use criterion::{BatchSize, Criterion};
use foldhash::HashMap;
use spellen::ruilmarkt::{Offer, Ruilmarkt};

/// All that one goud takes, from hout and graan.
const ORDER: [&str; 8] = ["steen", "steen", "steen", "steen", "erts", "erts", "wol", "goud"];
const ROUNDS: u64 = 125;
const START: [(&str, u64); 2] = [("hout", 7 * ROUNDS), ("graan", 4 * ROUNDS)];

type Counts<'m> = Vec<(&'m str, u64)>;

/// A thousand trades. Both sides look their prices up before the clock starts.
pub(crate) fn trade(criterion: &mut Criterion) {
    let market = Ruilmarkt::builtin("voorbeeld").unwrap();
    let offers: Vec<Offer<'_>> = ORDER.iter().map(|good| market.price(good).unwrap()).collect();
    let mut group = criterion.benchmark_group("market_trade");

    group.bench_function("hand", |b| {
        let play = |hand: &mut spellen::ruilmarkt::Hand| {
            for _ in 0..ROUNDS {
                for &offer in black_box(&offers) {
                    hand.trade(offer).unwrap();
                }
            }
            assert_eq!(hand.count("goud"), ROUNDS);
        };
        b.iter_batched_ref(|| market.hand(START).unwrap(), play, BatchSize::SmallInput);
    });

    let price = |offer: &Offer<'_>| {
        offer.give().map(|(good, count)| (market.good(good).unwrap().name(), count)).collect()
    };
    let prices: Vec<(&str, Counts<'_>)> = ORDER.into_iter().zip(offers.iter().map(price)).collect();
    group.bench_function("hashmap", |b| {
        let play = |hand: &mut HashMap<_, _>| {
            for _ in 0..ROUNDS {
                for (good, price) in black_box(&prices) {
                    assert!(trade_by_name(hand, good, price));
                }
            }
            assert_eq!(hand["goud"], ROUNDS);
        };
        b.iter_batched_ref(|| HashMap::from_iter(START), play, BatchSize::SmallInput);
    });
}

fn trade_by_name<'m>(hand: &mut HashMap<&'m str, u64>, good: &'m str, price: &Counts<'m>) -> bool {
    let can_pay =
        price.iter().all(|(name, count)| hand.get(name).is_some_and(|held| held >= count));
    if can_pay {
        for (name, count) in price {
            *hand.get_mut(name).unwrap() -= count;
        }
        *hand.entry(good).or_default() += 1;
    }
    can_pay
}
