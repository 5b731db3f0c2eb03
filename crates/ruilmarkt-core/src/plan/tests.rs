//! Each search alone, held to the others. Through the public API, counting settles nearly every
//! small question before another search has a turn.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::backward::Backward;
use super::best::{Best, Search};
use super::counting::Counting;
use super::coverability::Coverability;
use super::forward::Forward;
use super::guided::Guided;
use super::net::Net;
use super::question::{Objective, Question};
use crate::Ruilmarkt;
use crate::meter::Meter;

const GOODS: &[&str] = &["a", "b", "c", "d", "e"];

fn counts(
    goods: std::ops::Range<usize>,
    most: u64,
) -> impl Strategy<Value = Vec<(&'static str, u64)>> {
    btree_map(select(GOODS), 1..=most, goods).prop_map(Vec::from_iter)
}

/// Works in very short turns, since being paused must do no harm.
fn alone(net: &Net, mut best: Best, mut search: impl Search) -> Best {
    Meter::unwatched(40_000, |meter| {
        while !meter.is_spent()
            && meter.within(300, |meter| search.work(net, &mut best, meter)).is_err()
        {}
    });
    best
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_search_has_a_bound_above_the_plan_of_another(
        offers in vec((counts(0..3, 4), counts(1..4, 5)), 1..8),
        values in counts(0..5, 40),
        have in counts(0..5, 6),
        want in counts(1..3, 8),
        can_gather in vec(any::<bool>(), GOODS.len()),
    ) {
        let market = Ruilmarkt::builder().goods(GOODS).values(values);
        let market = offers.into_iter().fold(market, |market, (give, get)| market.offer(give, get));
        let market = market.build().unwrap();
        let have = market.hand(have).unwrap();
        let want = market.hand(want).unwrap();

        let fetched = Objective::ValueFetched { can_gather: &can_gather };
        for objective in [Objective::AnyPlan, Objective::Trades, Objective::ValueUsed, fetched] {
            let net = Net::new(&Question::new(&market, &have, &want, objective));
            let mut started = Best::new();
            let forward = Forward::new(&net, &mut started);
            let results = [
                alone(&net, started, forward),
                alone(&net, Best::new(), Counting::new()),
                alone(&net, Best::new(), Backward::new(&net).unwrap()),
                alone(&net, Best::new(), Coverability::new(&net)),
                alone(&net, Best::new(), Guided::new()),
            ];

            for plan in results.iter().filter_map(|best| best.solution.as_ref()) {
                for best in &results {
                    prop_assert!(best.bound.as_ref().is_some_and(|bound| *bound <= plan.cost));
                }
            }
        }
    }
}
