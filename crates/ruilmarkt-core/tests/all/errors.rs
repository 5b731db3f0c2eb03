//! The wording of every error.

use std::fmt::{Debug, Display};

use insta::assert_snapshot;
use ruilmarkt_core::{Hand, MAX_COUNT, Rate, Ruilmarkt};

pub(crate) fn message<T: Debug, E: Display>(result: Result<T, E>) -> String {
    result.map_err(|error| format!("{error}\n")).unwrap_err()
}

#[test]
fn files() {
    let toml = [
        "[prizes]",
        "[prices]\nwol = 'erts'",
        "[prices]\nrode wol = ['erts']",
        "[offers]\nget = { wol = 1 }",
        "[[offers]]\ngive = { erts = 1 }",
        "[[offers]]\ngive = { erts = 1 }\nget = {}",
        "[[offers]]\ngives = { erts = 1 }",
        "[[offers]]\nget = { erts = 0 }",
        "[[offers]]\nget = { erts = -1 }",
        "[[offers]]\nget = { erts = 1.5 }",
        "[[offers]]\nget = { erts = 1e18 }",
        "[[offers]]\nget = { erts = 1000000000000000001 }",
        "[[offers]]\nget = { erts = 99999999999999999999 }",
        "goods = ['steen']\nresources = ['steem']",
        "gather = ['zout']",
        "values = { zout = 2 }",
        "goods = ['zout']\nvalues = { zout = 0 }",
        "[[offers]]\nname = 7\nget = { erts = 1 }",
        "effort = -1",
        "effort = 1000000001",
        "[[offers]]\nget = { erts = 1 }\neffort = -1",
        "[[offers]]\nget = { erts = 1 }\neffort = 1000000001",
        "groups.hout = []",
        "groups.hout = ['eik']\ngoods = ['hout']",
        "groups = { hout = ['eik'], brandstof = ['hout'] }",
        "groups.hout = ['eik']\nprices.deur = ['hout']",
        "groups.hout = ['eik']\noffers = [{ get = { hout = 1 } }]",
        "groups.hout = ['eik']\ngather = ['hout']",
        "groups.hout = ['eik']\nresources = ['hout']",
        "groups.hout = ['eik']\nvalues.hout = 2",
    ];
    let json = [
        r#"{"prices": {"wol": ["erts"], "wol": ["hout"]}}"#,
        r#"{"offers": [{"get": {"wol": 1, "wol": 2}}]}"#,
        r#"{"offers": [{"get": {"wol": "2"}}]}"#,
        r#"{"offers": [{"get": {"wol": 99999999999999999999}}]}"#,
        r#"{"groups": {"hout": ["eik"], "hout": ["berk"]}}"#,
    ];
    let toml = toml.map(|text| format!("{text:?}\n  {}", message(Ruilmarkt::from_toml(text))));
    let json = json.map(|text| format!("{text}\n  {}", message(Ruilmarkt::from_json(text))));
    assert_snapshot!(toml.concat() + &json.concat());
}

#[test]
fn markets_and_hands() {
    let catan = Ruilmarkt::builtin("catan").unwrap();
    let many = Ruilmarkt::builder().goods((0..101).map(|good| good.to_string())).build().unwrap();
    let mut foreign: Hand = serde_json::from_str(r#"{"zout": 1}"#).unwrap();
    let groups = |count: usize, size: usize| {
        let members = || (0..size).map(|good| good.to_string());
        let groups = (0..count).map(|group| format!("set {group}"));
        groups.fold(Ruilmarkt::builder(), |market, name| market.group(name, members())).build()
    };
    let messages = [
        message(groups(1, 1001)),
        message(groups(101, 1000)),
        message(groups(1, 2).unwrap().hand([("set 0", 1)])),
        message(catan.with_offer([("wol", 2)], [("ertz", 1)])),
        message(catan.with_effort(u64::MAX)),
        message(Ruilmarkt::from_toml(&"a.b.c.d = 1\n".repeat(500_000))),
        message(Ruilmarkt::builtin("katan")),
        message(Ruilmarkt::builtin("monopoly")),
        message(Ruilmarkt::from_prices((0..100_001).map(|good| (good.to_string(), ["hout"])))),
        message(catan.with_rates([Rate::Harbour("stad".into())])),
        message(many.with_rates([Rate::Bank])),
        message(catan.with_values([("wol", 2), ("wol", 3)])),
        message(catan.without(["alternate"])),
        message(catan.hand([("stenen", 2)])),
        message(catan.hand([("wol", MAX_COUNT), ("wol", 1)])),
        message(catan.cost([("hout", 1)])),
        message(catan.cost([("dorpen", 1)])),
        message(catan.cost([("stad", MAX_COUNT)])),
        message(Hand::new(&catan).trade(catan.price("stad").unwrap())),
        message(catan.plan(&Hand::new(&catan), [("stadt", 1)])),
        message(catan.plan(
            &catan.hand(catan.resources().map(|good| (good, MAX_COUNT))).unwrap(),
            [("straat", MAX_COUNT), ("stad", 1)],
        )),
        message(foreign.trade(catan.price("stad").unwrap())),
        message(serde_json::from_str::<Hand>(r#"{"wol": 1000000000000000001}"#)),
    ];
    assert_snapshot!(messages.concat());
}
