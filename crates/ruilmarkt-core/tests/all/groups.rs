//! Groups in trades, plans and files.

use proptest::prelude::*;
use ruilmarkt_core::{Answer, Ruilmarkt, Step};

use crate::model::{Case, any_case};
use crate::{round_trip, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_hand_pays_an_offer_if_it_holds_any_mix(case in any_case()) {
        check_trades(&case);
    }

    #[test]
    fn no_plan_with_groups_is_shorter(case in any_case()) {
        check_plan(case);
    }
}

fn check_trades(case: &Case) {
    let market = case.market();
    assert_eq!(Ruilmarkt::from_toml(&market.to_toml()).unwrap(), market);
    assert_eq!(round_trip(&market), market);

    let have = market.hand(case.have.clone()).unwrap();
    for (offer, (give, get, _)) in market.offers().zip(&case.offers) {
        let mut hand = have.clone();
        let can_pay = case.covers(&have, give);
        assert_eq!((have.can_pay(offer), hand.trade(offer).is_ok()), (can_pay, can_pay));
        let Ok(paid) = have.payment(offer) else {
            assert_eq!(hand, have);
            continue;
        };

        assert_eq!(paid.total(), give.values().sum::<u64>().into());
        assert!(case.covers(&market.hand(paid.iter()).unwrap(), give));
        let before = have.iter().chain(get.clone());
        assert_eq!(market.hand(hand.iter().chain(paid.iter())), market.hand(before));
    }
}

fn check_plan(mut case: Case) {
    // Then a bill's cost is its number of trades.
    case.gather.clear();
    case.offers.iter_mut().for_each(|(_, _, effort)| *effort = 1);

    let market = case.market();
    let mut hand = market.hand(case.have.clone()).unwrap();
    match (market.plan(&hand, case.want.clone()).unwrap(), case.least(false)) {
        (Answer::Optimal(plan), least) => {
            assert!(
                least.is_none_or(|least| (plan.trades, plan.value as u64) <= least),
                "{plan:?}"
            );
            let trades = plan.offers(&market).map(|offer| hand.trade(offer).unwrap()).count();
            assert!(
                trades as u64 == plan.trades && hand == plan.left && case.covers(&hand, &case.want)
            );
        }
        (Answer::Impossible(_), None) => {}
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_loop_through_a_group_stays_a_few_steps_at_any_count() {
    let market = Ruilmarkt::builder()
        .group("seed", ["bean", "pea"])
        .offer([("seed", 2)], [("bean", 1), ("sprout", 1)])
        .offer([("sprout", 1)], [("bean", 1), ("soup", 1)])
        .build()
        .unwrap();
    let hand = market.hand([("pea", 3)]).unwrap();
    let answer = market.plan(&hand, [("soup", 1_000_000_000_000)]).unwrap();

    let plan = answer.plan().unwrap();
    assert!(plan.trades == 2_000_000_000_000 && plan.steps.len() < 10, "{plan:?}");
    assert!(plan.steps.iter().any(|step| matches!(step, Step::Block { .. })));
}

#[test]
fn groups_of_a_thousand_that_overlap_are_paid_at_once() {
    let members = |first: usize| (first..first + 1000).map(|good| format!("g{good}"));
    let mut market = Ruilmarkt::builder();
    for group in 0..10 {
        market = market.group(format!("set{group}"), members(100 * group));
    }
    let market = market.offer((0..10).map(|group| (format!("set{group}"), 190)), [("prize", 1)]);
    let market = market.build().unwrap();

    let mut hand = market.hand((0..1900).map(|good| (format!("g{good}"), 1))).unwrap();
    assert_eq!(market.offers().len(), 1);
    hand.trade(market.offer(0).unwrap()).unwrap();
    assert_eq!(hand.to_string(), "{'prize': 1}");
}
