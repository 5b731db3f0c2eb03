//! `Hand`, held to `wisselen` and to a map of counts.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use ruilmarkt_core::{Hand, MAX_COUNT, Rate, Ruilmarkt, wisselen, wisselen_mogelijk};

use crate::markets::{GOODS, any_market, counts};

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn a_hand_trades_as_wisselen(market in any_market(), mut list in vec(select(GOODS), 0..12), buys in vec(select(GOODS), 0..12)) {
        let counted = |list: &[&str]| market.hand(list.iter().map(|good| (good, 1))).unwrap();
        let mut hand = counted(&list);
        for good in buys {
            let traded = market.price(good).is_some_and(|price| hand.trade(price).is_ok());
            prop_assert_eq!(traded, wisselen_mogelijk(&market, good, &list));
            list = wisselen(&market, good, &list);
            prop_assert_eq!(&hand, &counted(&list));
        }
    }

    #[test]
    fn a_hand_trades_any_offer(market in any_market(), mut model in counts(0..5, 9), picks in vec(any::<(Index, bool)>(), 0..12)) {
        let mut hand = market.hand(model.clone()).unwrap();
        let offers = market.offers().collect::<Vec<_>>();
        for (pick, save) in picks.into_iter().filter(|_| !offers.is_empty()) {
            if save {
                prop_assert_eq!(crate::round_trip(&hand).to_string(), hand.to_string());
                hand = crate::round_trip(&hand);
            }
            let offer = *pick.get(&offers);
            let can_pay = offer.give().all(|(good, count)| model.get(good.name()).is_some_and(|&held| held >= count));
            prop_assert_eq!((hand.can_pay(offer), hand.trade(offer).is_ok()), (can_pay, can_pay));
            for good in GOODS.iter().filter(|_| can_pay) {
                let side = |side: Vec<_>| side.iter().filter(|(name, _)| format!("{name}") == *good).map(|(_, n)| n).sum::<u64>();
                let held = model.entry(good).or_default();
                *held = *held - side(offer.give().collect()) + side(offer.get().collect());
            }
            prop_assert_eq!(&hand, &market.hand(model.clone()).unwrap());
        }
    }
}

#[test]
fn a_turn_of_catan() {
    let market = Ruilmarkt::builtin("catan").unwrap().without(["bank"]).unwrap();
    let mut hand = market.hand([("wol", 7), ("hout", 2), ("graan", 1)]).unwrap();
    let market = market.with_rates([Rate::Harbour("wol".into())]).unwrap();
    let steen =
        market.offers().find(|offer| offer.get().any(|(good, _)| good.name() == "steen")).unwrap();
    let [dorp, straat] = ["dorp", "straat"].map(|good| market.price(good).unwrap());
    let mut story = format!("{hand}\n");
    for offer in [dorp, steen, dorp, steen, straat, straat] {
        let result =
            hand.trade(offer).map_or_else(|error| error.to_string(), |()| hand.to_string());
        writeln!(story, "{offer}\n  {result}").unwrap();
    }
    insta::assert_snapshot!(story);
}

#[test]
fn the_largest_count_is_exact() {
    let market = Ruilmarkt::builder().offer([("zaad", 2)], [("zaad", 3)]).build().unwrap();
    let mut hand = market.hand([("zaad", MAX_COUNT - 1)]).unwrap();
    let offer = market.offer(0).unwrap();
    hand.trade(offer).unwrap();
    assert!(hand.trade(offer).is_err());
    assert_eq!(hand.count("zaad"), MAX_COUNT);
}

#[test]
fn a_hand_that_was_read_back_takes_new_goods() {
    let mut hand: Hand = serde_json::from_str(r#"{"hout": 2}"#).unwrap();
    hand.add("graan", 1).unwrap();
    hand.remove("hout", 1).unwrap();
    hand.trade(Ruilmarkt::builtin("voorbeeld").unwrap().price("steen").unwrap()).unwrap();
    assert_eq!(hand.to_string(), "{'steen': 1}");
    assert!(hand.add("zout", 1).is_err());
}
