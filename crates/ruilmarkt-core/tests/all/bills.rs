//! Bills of the least cost: held to the naive model, and the guess of the raw goods.

use std::ops::ControlFlow::Continue;

use proptest::prelude::*;
use ruilmarkt_core::{Bill, Hand, MAX_COUNT, Offer, PlanOptions, Rate, Ruilmarkt};

use crate::model::{Case, any_case};
use crate::seeded;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_bill_is_cheaper_and_each_can_be_followed(case in any_case(), counts_hand in any::<bool>()) {
        check_bill(&case, counts_hand);
    }
}

fn check_bill(case: &Case, counts_hand: bool) {
    let market = case.market();
    let have = market.hand(case.have.clone()).unwrap();
    let options = PlanOptions::new().least_cost(true).cheapest(counts_hand);
    let bill = market.bill_with(&have, case.want.clone(), &options, |_| Continue(())).unwrap();
    assert!(bill.proven && bill.cost == bill.cost_bound, "{bill:?}");

    let least = case.least(counts_hand);
    let Some(fetch) = &bill.fetch else { return assert_eq!(least, None) };
    let used = case.worth(bill.uses.iter());
    assert!(least.is_none_or(|least| (bill.cost as u64, used) <= least), "{bill:?}, not {least:?}");

    let trades: Vec<Offer<'_>> = bill.offers(&market).collect();
    let effort: u64 = trades.iter().filter_map(|offer| offer.effort()).sum();
    let of_hand = if counts_hand { used } else { 0 };
    assert_eq!(bill.cost as u64, case.worth(fetch.iter()) + effort + of_hand);
    assert_eq!(bill.trades, trades.len() as u64);

    let mut hand = market.hand(have.iter().chain(fetch.iter())).unwrap();
    trades.iter().for_each(|&offer| hand.trade(offer).unwrap());
    assert!(hand == bill.left && case.covers(&hand, &case.want), "{bill:?}");
    assert!(fetch.iter().all(|(good, _)| case.gather.contains(&good)), "{bill:?}");
    assert!(fetch.iter().all(|(good, _)| bill.uses.count(good) == have.count(good)), "{bill:?}");

    let works = |mut hand: Hand, trades: &[Offer<'_>]| {
        trades.iter().all(|&offer| hand.trade(offer).is_ok()) && case.covers(&hand, &case.want)
    };
    let start = market.hand(bill.uses.iter().chain(fetch.iter())).unwrap();
    assert!(works(start.clone(), &trades), "{bill:?}");
    for (good, _) in start.iter() {
        let mut less = start.clone();
        less.remove(good, 1).unwrap();
        assert!(!works(less, &trades), "{good} is not all needed in {bill:?}");
    }
    for end in 1..=trades.len() {
        for first in 0..end {
            let rest = [&trades[..first], &trades[end..]].concat();
            assert!(!works(start.clone(), &rest), "{first}..{end} is idle in {bill:?}");
        }
    }
}

fn bill(market: &Ruilmarkt, have: &[(&str, u64)], want: &[(&str, u64)]) -> Bill {
    let (have, options) =
        (market.hand(have.to_vec()).unwrap(), PlanOptions::new().least_cost(true));
    market.bill_with(&have, want.to_vec(), &options, |_| Continue(())).unwrap()
}

fn fetched(market: &Ruilmarkt, have: &[(&str, u64)], want: &[(&str, u64)]) -> String {
    bill(market, have, want).fetch.unwrap().to_string()
}

#[test]
fn of_packed_forms_only_the_smallest_is_fetched() {
    let market = Ruilmarkt::builder()
        .offer([("nugget", 9)], [("ingot", 1)])
        .offer([("ingot", 9)], [("block", 1)])
        .offer([("block", 1)], [("nugget", 81)])
        .offer([("ingot", 3)], [("bucket", 1)])
        .build()
        .unwrap();
    assert_eq!(fetched(&market, &[], &[("block", 2)]), "{'nugget': 162}");
    assert_eq!(fetched(&market, &[], &[("bucket", 3)]), "{'nugget': 81}");
}

#[test]
fn a_template_is_copied_and_only_the_first_is_fetched() {
    let market = Ruilmarkt::builder()
        .offer([("template", 1), ("diamond", 7), ("rock", 1)], [("template", 2)])
        .build()
        .unwrap();
    let ten = [("template", 10)];
    assert_eq!(fetched(&market, &[("template", 1)], &ten), "{'diamond': 63, 'rock': 9}");
    assert_eq!(fetched(&market, &[], &ten), "{'diamond': 63, 'rock': 9, 'template': 1}");
    assert!(bill(&market, &[], &ten).proven && bill(&market, &[], &ten).guessed);
}

#[test]
fn oil_is_grown_from_the_hand() {
    let market = Ruilmarkt::builder()
        .offer([("coal", 10), ("water", 50), ("heavy oil", 25)], [("heavy oil", 90)])
        .offer([("heavy oil", 20)], [("fuel", 1)])
        .values([("coal", 1000)])
        .build()
        .unwrap();
    let fuel = [("fuel", 14)];
    assert_eq!(fetched(&market, &[("heavy oil", 25)], &fuel), "{'coal': 40, 'water': 200}");
    assert_eq!(
        fetched(&market, &[("heavy oil", 22)], &fuel),
        "{'coal': 40, 'heavy oil': 3, 'water': 200}"
    );
}

#[test]
fn the_guess_comes_before_rates_and_other_changes() {
    let catan = Ruilmarkt::builder().resources(["grain", "ore", "wool"]).goods(["wool"]);
    let catan = catan.offer([("grain", 2), ("ore", 3)], [("city", 1)]).build().unwrap();
    let changed = catan.with_rates([Rate::Bank]).unwrap().with_offer([("wool", 2)], [("ore", 1)]);
    assert_eq!(fetched(&changed.unwrap(), &[], &[("city", 1)]), "{'grain': 2, 'ore': 3}");

    let smelter = Ruilmarkt::builder().named_offer("smelt", [("ore", 2)], [("bar", 1)]);
    let none = bill(&smelter.build().unwrap().without(["smelt"]).unwrap(), &[], &[("bar", 1)]);
    assert_eq!((none.fetch, none.proven), (None, true));
}

#[test]
fn a_trade_is_as_much_trouble_as_a_typical_item() {
    let market = Ruilmarkt::builder()
        .goods(["gem", "pearl"])
        .offer([("ore", 2), ("coal", 1)], [("bar", 1)])
        .values([("ore", 14), ("coal", 2), ("gem", 400), ("pearl", 90)])
        .build()
        .unwrap();
    assert_eq!(bill(&market, &[], &[("bar", 1)]).cost, 30 + 14);
    assert_eq!(bill(&market.with_effort(0).unwrap(), &[], &[("bar", 1)]).cost, 30);
}

#[test]
fn counts_past_the_limit_are_refused() {
    let market = Ruilmarkt::builder().offer([("ore", 3)], [("bar", 1)]).build().unwrap();
    let most = MAX_COUNT / 3;
    assert_eq!(bill(&market, &[], &[("bar", most)]).cost, 4 * u128::from(most));
    assert!(market.bill(&Hand::new(&market), [("bar", most + 1)]).is_err());
}
