//! The list functions, as the exercise describes them.

use ruilmarkt_core::{Ruilmarkt, bereken_ruilmiddelen, wisselen, wisselen_mogelijk};

const HAND: [&str; 8] = ["graan", "erts", "steen", "steen", "erts", "erts", "hout", "goud"];

fn markt() -> Ruilmarkt {
    Ruilmarkt::from_prices([
        ("goud", vec!["wol", "steen", "erts"]),
        ("wol", vec!["hout", "steen", "erts"]),
        ("erts", vec!["hout", "steen"]),
        ("steen", vec!["hout", "graan"]),
    ])
    .unwrap()
}

#[test]
fn the_examples() {
    let markt = markt();
    assert!(!wisselen_mogelijk(&markt, "steen", &["wol", "erts"]));
    assert!(wisselen_mogelijk(&markt, "wol", &HAND));
    let cost = |wishes: &[&str]| bereken_ruilmiddelen(&markt, wishes).unwrap().to_string();
    assert_eq!(cost(&["wol"]), "{'hout': 1, 'steen': 1, 'erts': 1}");
    assert_eq!(cost(&["goud", "erts", "erts"]), "{'wol': 1, 'steen': 3, 'erts': 1, 'hout': 2}");
    assert_eq!(wisselen(&markt, "steen", &["wol", "erts"]), ["wol", "erts"]);
    assert_eq!(wisselen(&markt, "wol", &HAND), ["graan", "steen", "erts", "erts", "goud", "wol"]);
    assert_eq!(markt, Ruilmarkt::builtin("voorbeeld").unwrap());
}

#[test]
fn owned_names_come_back_owned() {
    let hand: Vec<String> =
        wisselen(&markt(), "steen", &["hout", "zout", "graan"].map(String::from));
    assert_eq!(hand, ["zout", "steen"]);
}

#[test]
fn only_prices_count() {
    let markt = Ruilmarkt::builder().offer([("hout", 1)], [("steen", 1)]).build().unwrap();
    assert!(!wisselen_mogelijk(&markt, "steen", &["hout"]));
    assert_eq!(wisselen(&markt, "steen", &["hout"]), ["hout"]);
    assert!(bereken_ruilmiddelen(&markt, &["steen"]).is_err());
}

#[test]
fn equal_costs_may_differ_in_order() {
    let [one, other] = [["goud", "steen"], ["steen", "goud"]]
        .map(|wishes| bereken_ruilmiddelen(&markt(), &wishes).unwrap());
    assert_eq!(one, other);
    assert_ne!(one.to_string(), other.to_string());
}
