//! The English of every kind of answer.

use std::ops::ControlFlow::Continue;

use ruilmarkt_core::{Lists, PlanOptions, Ruilmarkt};

use crate::advice::{advice, market};

#[test]
fn answers_in_words() {
    let keys = r#"gather = ["ore", "log"]
        values.ore = 12
        names = { ore = ["Iron Ore", "rock"], gear = ["Gear\u001b[2J"] }"#;
    let forge = market(
        keys,
        "8 ore, 1 log -> 3 plate; 3 plate -> 1 hammer; 2 plate, 1 hammer -> 1 gear, 1 hammer; 1 silk -> 1 flag",
    );
    let hand = Lists::new(&forge).unwrap().hand("24 rock, 3 log").unwrap();
    let exact = PlanOptions::new().least_cost(true);
    let least =
        |wish| forge.bill_with(&hand, [(wish, 500)], &exact, |_| Continue(())).unwrap().to_string();

    let answers = [
        advice(&forge, "2 plate", "500 gear, flag").to_string(),
        advice(&forge, "hammer", "hammer").to_string(),
        least("gear"),
        least("flag"),
        forge.plan(&hand, [("gear", 2)]).unwrap().to_string(),
        forge.plan(&hand, [("plate", 12)]).unwrap().to_string(),
        forge.afford(&hand).unwrap()[1].to_string(),
    ];
    insta::assert_snapshot!(answers.join("\n\n"));
}

#[test]
fn a_count_is_not_taken_for_the_start_of_a_name() {
    let market =
        Ruilmarkt::from_prices([("3-ore", vec!["ore"]), ("10-mm-bolt", vec!["ore"])]).unwrap();
    let read = Lists::new(&market).unwrap().parse("3 ore, 3-ore, 10 mm bolt").unwrap();
    assert_eq!(read, [("ore", 3), ("3-ore", 1), ("10-mm-bolt", 1)]);
}
