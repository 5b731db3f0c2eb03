//! Every objective of the planner, and `afford`, held to brute force.

use std::ops::ControlFlow::Continue;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use ruilmarkt_core::{AffordOptions, Answer, PlanOptions, Rate, Ruilmarkt};

use crate::brute_force::{
    cheaper_hands, fewest_trades, follow, hands_by_trades, knotted_market, works,
};
use crate::markets::{GOODS, counts};

const RESOURCES: &[&str] = &["hout", "steen", "wol", "graan", "erts"];
const BUILDINGS: &[&str] = &["straat", "dorp", "stad", "ontwikkelingskaart"];

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn no_plan_is_shorter_and_no_bill_is_cheaper(market in knotted_market(), have in counts(0..5, 6), want in counts(1..4, 8)) {
        let have = market.hand(have).unwrap();
        let answer = market.plan(&have, want.clone()).unwrap();
        match answer {
            Answer::Optimal(plan) => {
                follow(&market, &have, &want, &plan);
                let fewest = fewest_trades(&market, &have, &want, plan.trades.min(9));
                prop_assert_eq!(fewest, (plan.trades <= 9).then_some(plan.lower_bound));
            }
            Answer::Impossible(shortage) => {
                prop_assert_eq!(fewest_trades(&market, &have, &want, 9), None);

                let missing = shortage.missing.expect("raw goods always suffice");
                let topped_up = market.hand(have.iter().chain(missing.iter())).unwrap();
                follow(&market, &topped_up, &want, &shortage.then.unwrap());

                let raw: Vec<_> = market.gatherable().map(|good| (good.name(), 6)).collect();
                prop_assert!(missing.iter().all(|(good, _)| raw.contains(&(good, 6))));

                let exact = PlanOptions::new().least_cost(true).gather(market.gatherable());
                let least = market.with_effort(0).unwrap().bill_with(&have, want.clone(), &exact, |_| Continue(())).unwrap();
                prop_assert!(least.proven && least.cost <= shortage.value);
                for cheaper in cheaper_hands(&market, &raw, least.cost).into_iter().take(30) {
                    let hand = market.hand(have.iter().chain(cheaper)).unwrap();
                    prop_assert_eq!(fewest_trades(&market, &hand, &want, 6), None);
                }
            }
            unproven => prop_assert!(false, "{:?}", unproven),
        }
    }

    #[test]
    fn no_plan_is_cheaper_and_no_trade_is_idle(market in knotted_market(), have in counts(2..6, 6), want in counts(1..3, 6)) {
        let have = market.hand(have).unwrap();
        let options = PlanOptions::new().cheapest(true).missing(false);
        let answer = market.plan_with(&have, want.clone(), &options, |_| Continue(())).unwrap();
        let shortest = fewest_trades(&market, &have, &want, 6);
        let Answer::Optimal(plan) = answer else {
            prop_assert!(matches!(answer, Answer::Impossible(_)) && shortest.is_none(), "{:?}", answer);
            return Ok(());
        };

        follow(&market, &have, &want, &plan);
        prop_assert!(plan.value_bound == Some(plan.value) && shortest.is_none_or(|trades| plan.lower_bound <= trades));
        for cheaper in cheaper_hands(&market, &have.iter().collect::<Vec<_>>(), plan.value) {
            prop_assert_eq!(fewest_trades(&market, &market.hand(cheaper).unwrap(), &want, 7), None);
        }

        let uses = market.hand(plan.uses.iter()).unwrap();
        let trades: Vec<_> = plan.offers(&market).collect();
        for end in 1..=trades.len().min(40) {
            for start in 0..end {
                let rest = trades[..start].iter().chain(&trades[end..]).copied();
                prop_assert!(!works(&uses, rest, &want), "{:?}", plan);
            }
        }
    }

    #[test]
    fn the_most_can_be_had_and_no_more(market in knotted_market(), have in counts(1..5, 6)) {
        let have = market.hand(have).unwrap();
        let levels: Vec<_> = hands_by_trades(&market, &have).take(10).collect();
        let rows = market.afford_with(&have, &AffordOptions::new().goods(GOODS), |_| Continue(())).unwrap();
        prop_assert_eq!(rows.len(), GOODS.len());

        for row in rows {
            let seen = levels.iter().flatten().map(|hand| hand.count(&row.good)).max().unwrap();
            prop_assert!(row.proven && row.most.is_none_or(|most| most >= seen));
            if levels.len() < 10 {
                prop_assert_eq!(row.most, Some(seen));
            }

            let count = row.most.unwrap_or(seen + 20);
            prop_assert!(market.plan(&have, [(&row.good, count)]).unwrap().plan().is_some());
        }
    }

    #[test]
    fn a_search_that_is_stopped_claims_no_more_than_it_knows(
        market in knotted_market(), have in counts(3..6, 30), want in counts(1..4, 300), budget in 0..3000u64, cheapest: bool,
    ) {
        let have = market.hand(have).unwrap();
        let ask = |budget| {
            let options = PlanOptions::new().budget(budget).cheapest(cheapest);
            market.plan_with(&have, want.clone(), &options, |_| Continue(())).unwrap()
        };
        let answers = [ask(budget), ask(300_000)];

        for (one, other) in [(&answers[0], &answers[1]), (&answers[1], &answers[0])] {
            let least = match one {
                Answer::Unknown { lower_bound, .. } => *lower_bound,
                answer => answer.plan().map_or(u64::MAX, |plan| plan.lower_bound),
            };
            if let Some(plan) = other.plan() {
                follow(&market, &have, &want, plan);
                prop_assert!(plan.trades >= least);
                prop_assert!(one.plan().and_then(|plan| plan.value_bound).is_none_or(|bound| bound <= plan.value));
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn in_catan_no_plan_as_short_uses_less_value(
        have in btree_map(select(RESOURCES), 1..8u64, 3..6),
        values in btree_map(select(RESOURCES), 1..20u64, 0..5),
        harbours in vec(select(RESOURCES), 0..3),
        want in btree_map(select(BUILDINGS), Just(1), 1..3),
    ) {
        let rates = harbours.into_iter().map(|good| Rate::Harbour(good.into())).chain([Rate::Bank]);
        let market = Ruilmarkt::builtin("catan").unwrap().with_rates(rates).unwrap().with_values(values).unwrap();
        let have = market.hand(have).unwrap();
        let answer = market.plan(&have, want.clone()).unwrap();
        let fewest = fewest_trades(&market, &have, &want, 20);
        prop_assert_eq!(answer.plan().map(|plan| plan.trades), fewest);

        if let Some(plan) = answer.plan() {
            // A shortest plan of Catan makes nothing to spare, so it uses all that it does not leave.
            let ends = hands_by_trades(&market, &have).nth(plan.trades as usize).unwrap();
            let ends = ends.iter().filter(|hand| works(hand, std::iter::empty(), &want));
            let spent = |end: &ruilmarkt_core::Hand| -> u64 {
                have.iter().map(|(good, count)| count.saturating_sub(end.count(good)) * market.value(good).unwrap()).sum()
            };
            prop_assert_eq!(ends.map(spent).min().map(u128::from), Some(plan.value));
        }
    }
}
