//! Each search alone, held to the others. Through the public API, counting settles nearly every
//! small question before another search has a turn.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::backward::Backward;
use super::counting::Counting;
use super::coverability::Coverability;
use super::forward::Forward;
use super::guided::Guided;
use super::incumbent::{Incumbent, Search};
use crate::Ruilmarkt;
use crate::meter::Meter;
use crate::plan::model::net::Net;
use crate::plan::model::question::{Measure, Question, wish};

const GOODS: &[&str] = &["a", "b", "c", "d", "e"];

type Counts = Vec<(&'static str, u64)>;

fn counts(goods: std::ops::Range<usize>, most: u64) -> impl Strategy<Value = Counts> {
    btree_map(select(GOODS), 1..=most, goods).prop_map(Vec::from_iter)
}

fn question(offers: Vec<(Counts, Counts)>, values: Counts, have: Counts, want: Counts) -> Question {
    let market = Ruilmarkt::builder().goods(GOODS).values(values);
    let market = offers.into_iter().fold(market, |market, (give, get)| market.offer(give, get));
    let market = market.build().unwrap();
    Question::new(&market, market.hand(have).unwrap(), wish(&market, want).unwrap())
}

/// What forward, counting, backward, guided and coverability each find, in very short turns, since
/// being paused must do no harm.
fn each_alone(net: &Net) -> [Incumbent; 5] {
    let mut started = Incumbent::new();
    let forward = Forward::new(net, &mut started);
    let searches: [(Incumbent, Box<dyn Search>); 5] = [
        (started, Box::new(forward)),
        (Incumbent::new(), Box::new(Counting::new())),
        (Incumbent::new(), Box::new(Backward::new(net).unwrap())),
        (Incumbent::new(), Box::new(Guided::new())),
        (Incumbent::new(), Box::new(Coverability::new(net))),
    ];
    searches.map(|(mut best, mut search)| {
        Meter::unwatched(40_000, |meter| {
            while !meter.is_spent()
                && meter.within(300, |meter| search.work(net, &mut best, meter)).is_err()
            {
            }
        });
        best
    })
}

fn check_bounds(question: &Question, fetchable: &[usize]) {
    let fetching =
        |objective| Question { fetchable: fetchable.to_vec(), ..question.asking(objective) };
    let cost = Measure::Cost { usual_effort: 3, counts_hand: true };
    let from_the_hand = [Measure::Nothing, Measure::Trades, Measure::ValueUsed];
    let questions = from_the_hand.map(|objective| question.asking(objective));
    for question in questions
        .into_iter()
        .chain([Measure::Cost { usual_effort: 0, counts_hand: false }, cost].map(fetching))
    {
        let results = each_alone(&Net::new(question));
        for plan in results.iter().filter_map(|best| best.solution.as_ref()) {
            assert!(
                results
                    .iter()
                    .all(|best| best.bound.as_ref().is_some_and(|bound| *bound <= plan.cost))
            );
        }
    }
}

#[test]
fn each_search_settles_a_question_alone() {
    let offers = vec![(vec![("a", 2)], vec![("b", 1)]), (vec![("b", 3)], vec![("c", 1)])];
    let asking = |held| question(offers.clone(), vec![], vec![("a", held)], vec![("c", 2)]);

    for best in &each_alone(&Net::new(asking(12)))[..4] {
        assert_eq!(best.solution.as_ref().and_then(|plan| plan.cost.to_i128()), Some(8));
        assert!(best.is_proven());
    }
    let [forward, counting, backward, _, coverability] = each_alone(&Net::new(asking(11)));
    assert!([forward, counting, backward, coverability].iter().all(|best| best.bound.is_none()));
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_search_has_a_bound_above_the_plan_of_another(
        offers in vec((counts(0..3, 4), counts(1..4, 5)), 1..8),
        values in counts(0..5, 40),
        have in counts(0..5, 6),
        want in counts(1..3, 8),
        fetchable in subsequence(Vec::from_iter(0..GOODS.len()), 0..=GOODS.len()),
    ) {
        check_bounds(&question(offers, values, have, want), &fetchable);
    }
}
