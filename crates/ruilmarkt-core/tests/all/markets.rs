//! Markets: random ones, files, and how they display.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use ruilmarkt_core::{Rate, Ruilmarkt};

pub(crate) const GOODS: &[&str] = &["wol", "erts", "zout", "hout", "vis"];

pub(crate) type Counts = std::collections::BTreeMap<&'static str, u64>;

pub(crate) fn counts(goods: std::ops::Range<usize>, most: u64) -> impl Strategy<Value = Counts> {
    btree_map(select(GOODS), 1..=most, goods)
}

/// So few goods that tools and cycles are common.
pub(crate) fn any_market() -> impl Strategy<Value = Ruilmarkt> {
    let prices = btree_map(select(GOODS), vec(select(GOODS), 0..4), 0..4);
    let offer =
        (proptest::option::of("[ab \"\\\\\n\u{202e}é]{0,3}"), counts(1..4, 4), counts(1..3, 4));
    (prices, vec(offer, 0..6), counts(0..3, 9)).prop_map(|(prices, offers, values)| {
        let market = Ruilmarkt::builder().goods(GOODS).values(values);
        let market =
            prices.into_iter().fold(market, |market, (good, price)| market.price(good, price));
        offers
            .into_iter()
            .fold(market, |market, (name, give, get)| match name {
                Some(name) => market.named_offer(name, give, get),
                None => market.offer(give, get),
            })
            .build()
            .unwrap()
    })
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_market_survives_serde_and_toml(market in any_market(), bank: bool) {
        let market = market.with_rates(bank.then_some(Rate::Bank)).unwrap();
        prop_assert_eq!(&Ruilmarkt::from_toml(&market.to_toml()).unwrap(), &market);
        prop_assert_eq!(crate::round_trip(&market), market);
    }
}

#[test]
fn toml_and_json_give_one_market_in_any_key_order() {
    let toml = "goods = ['zout']\nresources = ['steen', 'hout']\ngather = ['zout']\n\
                [prices]\nwol = ['hout']\ngoud = ['wol', 'wol']\n\
                [[offers]]\ngive = { wol = 1, hout = 4 }\nget = { steen = 1 }\n[[offers]]\nget = { hout = 1 }";
    let json = r#"{"offers": [{"get": {"steen": 1.0}, "give": {"hout": 4, "w\u006fl": 1}}, {"give": {}, "get": {"hout": 1}}],
                   "prices": {"goud": ["wol", "wol"], "wol": ["hout"]},
                   "gather": ["zout"], "resources": ["hout", "steen"], "goods": ["zout"]}"#;
    let market = Ruilmarkt::from_toml(toml).unwrap();
    assert_eq!(market, Ruilmarkt::from_json(json).unwrap());
    assert_eq!(crate::round_trip(&market), market);
    insta::assert_snapshot!(market.with_rates([Rate::Harbour("hout".into()), Rate::Bank]).unwrap());
}

#[test]
fn display() {
    let odd = Ruilmarkt::from_prices([("lucht", vec![]), ("d'or", vec!["a\tb"])]).unwrap();
    let [catan, voorbeeld] = ["catan", "voorbeeld"].map(|name| Ruilmarkt::builtin(name).unwrap());
    let catan = catan.without(["bank"]).unwrap();
    let hand = voorbeeld.hand([("wol", 1), ("steen", 3)]).unwrap();
    let cost = catan.cost([("stad", 2)]).unwrap();
    let offer = catan.price("straat").unwrap();
    insta::assert_snapshot!(format!(
        "{odd}\n{catan}\n{voorbeeld}\n{hand}\n{cost}\n{offer}\n{}",
        catan.good("wol").unwrap()
    ));
}

#[test]
fn rates_are_added_once_and_only_between_resources() {
    let catan = Ruilmarkt::builtin("catan").unwrap();
    let rates = [Rate::Bank, Rate::AnyHarbour, Rate::Harbour("wol".into())];
    let all = catan.with_rates(rates.clone()).unwrap();
    assert_eq!(all.offers().len(), 4 + 20 + 20 + 4);
    assert_eq!(catan.with_rates([Rate::AnyHarbour]).unwrap().with_rates(rates).unwrap(), all);
}

#[test]
fn what_is_raw_follows_from_the_offers_that_are_left() {
    let market = Ruilmarkt::builder()
        .price("pan", ["bar"])
        .named_offer("smelt", [("ore", 2)], [("bar", 1)])
        .named_offer("cast", [("bar", 2)], [("bell", 1)])
        .build()
        .unwrap();
    let left =
        market.with_rates([Rate::Harbour("ore".into())]).unwrap().without(["smelt"]).unwrap();
    let names: Vec<_> = left.offers().map(|offer| (offer.name(), offer.is_rate())).collect();
    assert_eq!(names[..3], [(None, false), (Some("cast"), false), (None, true)]);

    let raw =
        |market: &Ruilmarkt| market.gatherable().map(|good| good.to_string()).collect::<Vec<_>>();
    assert_eq!(raw(&market), ["ore"]);
    assert_eq!(raw(&market.without(["smelt"]).unwrap()), ["bar", "ore"]);
}

#[test]
fn a_count_that_is_written_as_a_float_is_exact() {
    let largest = (1u64 << 53) - 1;
    for count in (0..200).map(|step| largest - step * 41_234_567_890_123) {
        let json = format!(r#"{{"offers": [{{"get": {{"a": {count}.0}}}}]}}"#);
        let market = Ruilmarkt::from_json(&json).unwrap();
        assert_eq!(market.offer(0).unwrap().get().next().unwrap().1, count);
    }
}
