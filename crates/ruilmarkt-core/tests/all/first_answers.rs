//! Large and knotted markets, where a proof is a bonus but an answer is due.

use std::ops::ControlFlow::{Break, Continue};

use proptest::collection::vec;
use proptest::prelude::*;
use ruilmarkt_core::{Answer, Hand, MarketBuilder, PlanOptions, Ruilmarkt, Stop};

fn within(budget: u64, market: &Ruilmarkt, have: &Hand, want: (&str, u64)) -> Answer {
    market.plan_with(have, [want], &PlanOptions::new().budget(budget), |_| Continue(())).unwrap()
}

fn good(number: usize) -> String {
    format!("g{number}")
}

/// Each recipe makes a batch of a good from lower ones. Some have a by-product, a tool, or a way back.
fn crafting_market(goods: usize) -> impl Strategy<Value = Ruilmarkt> {
    let recipe = (vec((any::<usize>(), 1..9u64), 1..4), 1..6u64, any::<usize>(), 0..8u8);
    vec(recipe, 2 * goods).prop_map(move |recipes| {
        let mut market = Ruilmarkt::builder().goods((0..goods).map(good)).gather((0..5).map(good));
        for (number, (parts, batch, other, kind)) in recipes.into_iter().enumerate() {
            let product = 5 + number % (goods - 5);
            let mut give: std::collections::BTreeMap<_, _> =
                parts.into_iter().map(|(part, count)| (good(part % product), count)).collect();
            let mut get = std::collections::BTreeMap::from([(good(product), batch)]);
            match kind {
                0 | 1 => _ = get.entry(good(other % goods)).or_insert(2),
                2 => get.extend(give.first_key_value().map(|(tool, &count)| (tool.clone(), count))),
                3 => market = market.offer([(good(product), 4)], give.clone()),
                4 => _ = give.insert(good(0), 100),
                _ => {}
            }
            market = market.offer(give, get);
        }
        market.build().unwrap()
    })
}

proptest! {
    #![proptest_config(crate::seeded(6))]

    #[test]
    fn a_bill_comes_at_once_and_is_always_the_same(market in crafting_market(300), count in 1..500u64) {
        let empty = Hand::new(&market);
        let [first, later, again] = [0, 4_000_000, 4_000_000].map(|budget| within(budget, &market, &empty, ("g299", count)));
        prop_assert_eq!(&later, &again);
        prop_assert!(first.then().is_some() && later.then().is_some());

        // More in the hand never turns a plan into no plan, even if the extra goods soon run short.
        let extra = (5..299).step_by(7).map(|number| (good(number), 1));
        let bill = first.missing().unwrap().iter().map(|(good, count)| (good.to_owned(), count));
        let stock = market.hand(bill.chain(extra)).unwrap();
        let plan = within(4_000_000, &market, &stock, ("g299", count));
        prop_assert!(plan.plan().is_some_and(|plan| plan.trades <= first.then().unwrap().trades));
    }

    #[test]
    fn the_watcher_is_called_often_and_obeyed_at_once(market in crafting_market(300)) {
        const BUDGET: u64 = 8_000_000;
        let mut calls = Vec::new();
        let options = PlanOptions::new().budget(BUDGET).least_cost(true);
        let bill = market.bill_with(&Hand::new(&market), [("g299", 77)], &options, |progress| {
            calls.push(progress.fraction * BUDGET as f64);
            if progress.fraction < 0.5 { Continue(()) } else { Break(()) }
        });

        prop_assert!(calls.windows(2).all(|pair| pair[1] - pair[0] < 300_000.0 && pair[0] < 0.5 * BUDGET as f64));
        let bill = bill.unwrap();
        prop_assert_eq!(bill.stopped, (!bill.proven).then_some(Stop::Watcher));
    }
}

proptest! {
    #![proptest_config(crate::seeded(30))]

    /// In a ring each good has one maker, so the fewest uses follow by working back until it holds.
    #[test]
    fn a_growing_ring_gets_its_shortest_plan(batches in vec(1..6u64, 2..=30), growth in 1..4u64, digits in 1..15u32) {
        let size = batches.len();
        let yields = |link: usize| batches[link] + if link == size - 1 { growth } else { 0 };
        let link = |market: MarketBuilder, link| market.offer([(good(link), batches[link])], [(good((link + 1) % size), yields(link))]);
        let market = (0..size).fold(Ruilmarkt::builder(), link).build().unwrap();
        let held = 1000;
        let wanted = 1000 + 7u64.pow(digits);

        let mut uses = vec![0; size];
        loop {
            let before = uses.clone();
            uses[size - 1] = (wanted - held + uses[0] * batches[0]).div_ceil(yields(size - 1));
            for link in (0..size - 1).rev() {
                uses[link] = (uses[link + 1] * batches[link + 1]).div_ceil(yields(link));
            }
            if uses == before {
                break;
            }
        }

        let answer = within(50_000_000, &market, &market.hand([("g0", held)]).unwrap(), ("g0", wanted));
        prop_assert!(matches!(&answer, Answer::Optimal(plan) if plan.trades == uses.iter().sum::<u64>()), "{:?}", answer.stopped());
    }
}

#[test]
fn a_tool_that_a_long_chain_shares_is_made_once() {
    let link = |market: MarketBuilder, link| {
        market.offer(
            [(good(link), 1), ("hammer".into(), 1)],
            [(good(link + 1), 1), ("hammer".into(), 1)],
        )
    };
    let market = (0..3000).fold(Ruilmarkt::builder(), link).offer([("iron", 3)], [("hammer", 1)]);
    let market = market.build().unwrap();

    let answer =
        within(5_000_000, &market, &market.hand([("g0", 1), ("iron", 3)]).unwrap(), ("g3000", 1));
    assert!(matches!(answer, Answer::Optimal(plan) if plan.trades == 3001));

    let bill = within(5_000_000, &market, &Hand::new(&market), ("g5", 2));
    assert_eq!(bill.missing().unwrap().to_string(), "{'g0': 2, 'iron': 3}");
}

#[test]
fn a_growth_loop_that_cannot_start_is_settled() {
    // The sums promise any number of `seed`, but a crop takes a seed and no seed can be spared.
    let market = Ruilmarkt::from_toml(
        "offers = [{ give = { crop = 1, seed = 1 }, get = { crop = 2 } }, { give = { crop = 2 }, get = { seed = 3 } },
                   { give = { seed = 3 }, get = { oil = 2 } }, { give = { coin = 2, oil = 1 }, get = { seed = 3 } }]",
    )
    .unwrap();
    let have = market.hand([("crop", 2), ("coin", 11)]).unwrap();

    // The first crop gives 2 oil, and each 2 coins one more.
    assert!(matches!(within(20_000_000, &market, &have, ("oil", 7)), Answer::Optimal(_)));
    assert!(matches!(within(20_000_000, &market, &have, ("oil", 40)), Answer::Impossible(_)));
}

#[test]
fn a_long_chain_is_planned_even_if_it_is_cancelled_at_once() {
    let market =
        Ruilmarkt::from_prices((0..30_000).map(|link| (good(link + 1), [good(link)]))).unwrap();
    let have = market.hand([("g0", 2)]).unwrap();
    assert!(
        matches!(market.plan(&have, [("g30000", 2)]), Ok(Answer::Optimal(plan)) if plan.trades == 60_000)
    );

    let cancelled =
        market.plan_with(&have, [("g30000", 2)], &PlanOptions::new(), |_| Break(())).unwrap();
    assert!(matches!(&cancelled, Answer::Feasible(plan) if plan.trades == 60_000));
    assert_eq!(cancelled.stopped(), Some(Stop::Watcher));
}
