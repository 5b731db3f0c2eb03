//! The planner beside `microlp`, which gets a pruned market and finds only the counts.

use std::collections::BTreeSet;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode::Flat};
use microlp::{ComparisonOp, OptimizationDirection, Problem};
use rand::RngExt;
use spellen::ruilmarkt::{Answer, Hand, Offer, Rate, Ruilmarkt};

pub(crate) fn plan(criterion: &mut Criterion) {
    let catan = Ruilmarkt::builtin("catan")
        .unwrap()
        .with_rates([Rate::Bank, Rate::Harbour("wol".into())])
        .unwrap();
    let turn = (
        catan.hand([("wol", 11), ("hout", 6), ("graan", 2)]).unwrap(),
        catan.hand([("stad", 1), ("dorp", 1)]).unwrap(),
    );
    let mut group = criterion.benchmark_group("plan");
    group.sampling_mode(Flat).sample_size(10).warm_up_time(Duration::from_millis(200));
    for (size, (market, (have, want))) in
        [("catan", (catan, turn)), ("1500", crafting(1500)), ("15000", crafting(15_000))]
    {
        let ours = || match market.plan(&have, want.iter()).unwrap() {
            Answer::Optimal(plan) => plan.trades,
            unproven => panic!("{unproven:?}"),
        };
        let (trades, offers) = (ours(), helpful(&market, &want));
        group.bench_function(BenchmarkId::new("planner", size), |b| {
            b.iter(|| assert_eq!(ours(), trades))
        });
        group.bench_function(BenchmarkId::new("microlp", size), |b| {
            b.iter(|| assert_eq!(fewest_uses(&market, &offers, &have, &want), trades));
        });
    }
}

/// Five tiers of goods. Each is made in batches from the tier below, and one in four in two ways.
fn crafting(offers: usize) -> (Ruilmarkt, (Hand, Hand)) {
    let (mut rng, mut market, width) = (crate::rng(), Ruilmarkt::builder(), offers / 5);
    let name = |tier: usize, number: usize| format!("{tier}-{number}");
    for tier in 1..5 {
        for number in (0..width).chain(0..width / 4) {
            let parts: BTreeSet<usize> =
                (0..rng.random_range(1..=2)).map(|_| rng.random_range(0..width)).collect();
            let give: Vec<_> = parts
                .into_iter()
                .map(|part| (name(tier - 1, part), rng.random_range(1..=4)))
                .collect();
            market =
                market.offer(give, [(name(tier, number), [1, 1, 2, 4][rng.random_range(0..4)])]);
        }
    }
    let market = market.build().unwrap();
    let have = market.hand(market.gatherable().map(|good| (good, 100_000))).unwrap();
    let want = market
        .hand((0..10).map(|_| (name(4, rng.random_range(0..width)), rng.random_range(1..=64))))
        .unwrap();
    (market, (have, want))
}

fn helpful<'m>(market: &'m Ruilmarkt, want: &'m Hand) -> Vec<Offer<'m>> {
    let mut needed: BTreeSet<&str> = want.iter().map(|(good, _)| good).collect();
    loop {
        let offers: Vec<_> = market
            .offers()
            .filter(|offer| offer.get().any(|(good, _)| needed.contains(good.name())))
            .collect();
        let known = needed.len();
        needed.extend(offers.iter().flat_map(|offer| offer.give()).map(|(good, _)| good.name()));
        if needed.len() == known {
            return offers;
        }
    }
}

fn fewest_uses(market: &Ruilmarkt, offers: &[Offer<'_>], have: &Hand, want: &Hand) -> u64 {
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let mut rows = vec![Vec::new(); market.goods().len()];
    for offer in offers {
        let uses = problem.add_integer_var(1.0, (0.0, f64::INFINITY));
        offer.give().for_each(|(good, count)| rows[good.index()].push((uses, -(count as f64))));
        offer.get().for_each(|(good, count)| rows[good.index()].push((uses, count as f64)));
    }
    for (good, row) in market.goods().zip(rows).filter(|(_, row)| !row.is_empty()) {
        problem.add_constraint(
            row,
            ComparisonOp::Ge,
            want.count(good) as f64 - have.count(good) as f64,
        );
    }
    problem.solve().unwrap().solution().unwrap().objective().round() as u64
}
