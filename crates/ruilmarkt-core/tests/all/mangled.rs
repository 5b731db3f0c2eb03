//! The readers, on texts with pieces cut out and put in. They may refuse, but not panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use ruilmarkt_core::{PlanOptions, Ruilmarkt};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "0", "1", "9", "-", ".", "e", "d", "+", " ", "\n", "\"", ",", "=", ":", "[", "]", "{", "}", "é", "\\", "\0",
    "4294967295", "9223372036854775807", "1000000000000000000", "1000",
];

fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    vec((any::<Index>(), 0..3usize, select(PIECES)), 1..4).prop_map(move |edits| {
        let mut text: Vec<char> = text.chars().collect();
        for (place, cut, piece) in edits {
            let at = place.index(text.len() + 1);
            text.splice(at..text.len().min(at + cut), piece.chars());
        }
        String::from_iter(text)
    })
}

const TOML: &str = "rates = [\"bank\"]\nprices = { a = [\"b\", \"b\"] }\n[[offers]]\ngive = { a = 2, c = 1 }\nget = { b = 5, c = 1 }";
const JSON: &str = r#"{"offers": [{"give": {"a": 3}, "get": {"b": 2}}, {"give": {"b": 5, "c": 1}, "get": {"a": 8, "c": 1}}], "gather": ["a", "c"]}"#;

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn what_is_read_can_be_planned_and_saved(toml in mangled(TOML), json in mangled(JSON), count in select(vec![7, 1 << 40, ruilmarkt_core::MAX_COUNT])) {
        for market in Ruilmarkt::from_toml(&toml).into_iter().chain(Ruilmarkt::from_json(&json)) {
            prop_assert_eq!(&crate::round_trip(&market), &market);
            let have = market.hand(market.goods().map(|good| (good, 3))).unwrap();
            let want = market.goods().take(1).map(|good| (good, count));
            let answer = market.plan_with(&have, want, &PlanOptions::new().budget(50_000), |_| std::ops::ControlFlow::Continue(()));
            prop_assert!(answer.iter().flat_map(|answer| answer.plan()).all(|plan| plan.lower_bound <= plan.trades));
        }
    }
}
