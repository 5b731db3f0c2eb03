//! The planner, held to brute force and to formulas.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use proptest::collection::vec;
use proptest::prelude::*;
use ruilmarkt_core::{Answer, Hand, MAX_COUNT, Plan, PlanError, PlanOptions, Ruilmarkt};

use crate::markets::{Counts, GOODS, counts};

/// The fewest trades, up to `most`, by trying them all.
fn brute_force(market: &Ruilmarkt, have: &Hand, want: &Counts, most: u64) -> Option<u64> {
    let key = |hand: &Hand| GOODS.iter().map(|good| hand.count(good)).collect::<Vec<_>>();
    let (mut hands, mut seen) = (vec![have.clone()], HashSet::from([key(have)]));
    (0..=most).find(|_| {
        let is_reached = hands.iter().any(|hand| covers(hand, want));
        let pairs = std::mem::take(&mut hands)
            .into_iter()
            .flat_map(|hand| market.offers().map(move |offer| (hand.clone(), offer)));
        hands = pairs
            .filter_map(|(mut hand, offer)| {
                (hand.trade(offer).is_ok() && seen.insert(key(&hand))).then_some(hand)
            })
            .collect();
        is_reached
    })
}

fn covers(hand: &Hand, want: &Counts) -> bool {
    want.iter().all(|(good, &count)| hand.count(good) >= count)
}

fn follow(market: &Ruilmarkt, have: &Hand, want: &Counts, plan: &Plan) {
    let mut hand = have.clone();
    let trades = plan.offers(market).map(|offer| hand.trade(offer).unwrap()).count();
    assert!(covers(&hand, want) && hand == plan.left && trades as u64 == plan.trades, "{plan:?}");
}

/// Every way to hold `items` of these goods.
fn spreads<'a>(goods: &[&'a str], items: u64) -> Vec<Vec<(&'a str, u64)>> {
    let [good, rest @ ..] = goods else { return vec![Vec::new(); usize::from(items == 0)] };
    let with = |count| {
        spreads(rest, items - count)
            .into_iter()
            .map(move |others| [vec![(*good, count)], others].concat())
    };
    (0..=items).flat_map(with).collect()
}

fn offers(offers: Vec<(Counts, Counts)>) -> Ruilmarkt {
    offers
        .into_iter()
        .fold(Ruilmarkt::builder().goods(GOODS), |market, (give, get)| market.offer(give, get))
        .build()
        .unwrap()
}

fn knotted_market() -> impl Strategy<Value = Ruilmarkt> {
    vec((counts(1..3, 4), counts(1..4, 5)), 1..8).prop_map(offers)
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn the_planner_agrees_with_brute_force(market in knotted_market(), have in counts(0..5, 6), want in counts(1..4, 8)) {
        let have = market.hand(have).unwrap();
        let answer = market.plan(&have, want.clone()).unwrap();
        prop_assert_eq!(&crate::round_trip(&answer), &answer);
        match answer {
            Answer::Optimal(plan) => {
                follow(&market, &have, &want, &plan);
                prop_assert_eq!(brute_force(&market, &have, &want, plan.trades.min(9)), (plan.trades <= 9).then_some(plan.lower_bound));
            }
            Answer::Impossible(shortage) => {
                prop_assert!(shortage.fewest && brute_force(&market, &have, &want, 9).is_none());
                let missing = shortage.missing.expect("raw goods always suffice");
                let topped = market.hand(have.iter().chain(missing.iter())).unwrap();
                follow(&market, &topped, &want, market.plan(&topped, want.clone()).unwrap().plan().unwrap());
                let raw: Vec<&str> = market.gatherable().map(|good| good.name()).collect();
                prop_assert!(missing.iter().all(|(good, _)| raw.contains(&good)));
                for fewer in spreads(&raw, (missing.total() as u64 - 1).min(5)) {
                    prop_assert_eq!(brute_force(&market, &market.hand(have.iter().chain(fewer)).unwrap(), &want, 6), None);
                }
            }
            unproven => prop_assert!(false, "{:?}", unproven),
        }
    }

    #[test]
    fn a_search_that_is_stopped_claims_no_more_than_it_knows(
        market in knotted_market(), have in counts(3..6, 30), want in counts(1..4, 300), budget in 0..3000u64,
    ) {
        let have = market.hand(have).unwrap();
        let ask = |budget| market.plan_with(&have, want.clone(), &PlanOptions::new().budget(budget).missing(false), |_| Continue(())).unwrap();
        let (early, late) = (ask(budget), ask(300_000));
        [&early, &late].into_iter().flat_map(Answer::plan).for_each(|plan| follow(&market, &have, &want, plan));
        for (one, other) in [(&early, &late), (&late, &early)] {
            let least = match one {
                Answer::Unknown { lower_bound, .. } => *lower_bound,
                answer => answer.plan().map_or(u64::MAX, |plan| plan.lower_bound),
            };
            prop_assert!(other.plan().is_none_or(|plan| plan.trades >= least));
        }
    }
}

fn plan(toml: &str, have: &[(&str, u64)], want: &[(&str, u64)]) -> Result<Answer, PlanError> {
    let market = Ruilmarkt::from_toml(toml).unwrap();
    market.plan(&market.hand(have.to_vec()).unwrap(), want.to_vec())
}

#[test]
fn a_trillion_trades_are_a_few_lines() {
    const N: u64 = 1_000_000_000_000;
    let pail = "offers = [{ give = { pail = 1 }, get = { full = 1 } }, { give = { full = 1 }, get = { pail = 1, water = 1 } },
                          { give = { pail = 1, water = 1 }, get = { pond = 1 } }]";
    let growth = "offers = [{ give = { a = 100 }, get = { b = 3 } }, { give = { b = 3 }, get = { a = 101 } }]";
    let gears = "offers = [{ give = { a = 3 }, get = { b = 3 } }, { give = { b = 5 }, get = { a = 5, c = 1 } }]";
    for (answer, trades) in [
        (plan(pail, &[("pail", 1)], &[("water", N), ("pond", 1)]), 2 * (N + 1) + 1),
        (plan(growth, &[("a", 100)], &[("a", N)]), 2 * (N - 100)),
        (plan(gears, &[("a", 7)], &[("c", 3 * N)]), 8 * N),
    ] {
        let Ok(Answer::Optimal(plan)) = answer else { panic!("{answer:?}") };
        assert_eq!(plan.trades, trades);
        assert!(serde_json::to_string(&plan).unwrap().matches("times").count() < 30, "{plan:?}");
    }
}

#[test]
fn a_large_batch_in_a_cycle_needs_its_whole_price_at_once() {
    // The sums allow 1,190 water, as the boiler gives 810 back. But it starts only after 2,000.
    let toml = "gather = ['water']\noffers = [{ give = { water = 100 }, get = { acid = 50 } },
                { give = { acid = 1000 }, get = { steam = 10000 } }, { give = { steam = 1000 }, get = { water = 90 } }]";
    assert_eq!(
        plan(toml, &[], &[("steam", 1000)]).unwrap().missing().unwrap().count("water"),
        2000
    );
}

#[test]
fn counts_are_exact_up_to_the_limit_and_an_error_past_it() {
    let toml = "offers = [{ give = { sand = 7 }, get = { glass = 1 } }, { get = { air = 1 } }]";
    let most = MAX_COUNT / 7;
    assert_eq!(
        plan(toml, &[], &[("glass", most)]).unwrap().missing().unwrap().count("sand"),
        7 * most
    );
    assert!(plan(toml, &[], &[("glass", most + 1)]).is_err());
    assert_eq!(
        plan(toml, &[("sand", 7)], &[("air", MAX_COUNT), ("glass", 1)]),
        Err(PlanError::TooLarge)
    );
}

#[test]
fn raw_goods_are_those_that_nothing_outside_their_cycle_buys() {
    let toml = "goods = ['salt']\noffers = [{ give = { ingot = 9 }, get = { block = 1 } }, { give = { block = 1 }, get = { ingot = 9 } },
                { give = { mould = 1, ingot = 1 }, get = { mould = 2 } }, { give = { ingot = 1 }, get = { saw = 1 } },
                { give = { saw = 1, log = 1 }, get = { saw = 1, plank = 1 } }, { get = { air = 1 } }]";
    let market = Ruilmarkt::from_toml(toml).unwrap();
    assert_eq!(
        market.gatherable().map(|good| good.name()).collect::<Vec<_>>(),
        ["block", "ingot", "log", "mould", "salt"]
    );
}

#[test]
fn a_long_chain_is_planned_and_can_be_cancelled() {
    let market = Ruilmarkt::from_prices(
        (0..30_000).map(|link| ((link + 1).to_string(), [link.to_string()])),
    )
    .unwrap();
    let have = market.hand([("0", 2)]).unwrap();
    assert_eq!(market.plan(&have, [("30000", 2)]).unwrap().plan().unwrap().trades, 60_000);
    let cancelled =
        market.plan_with(&have, [("30000", 2)], &PlanOptions::new(), |_| Break(())).unwrap();
    assert!(matches!(cancelled, Answer::Feasible(plan) if plan.trades == 60_000));
}
