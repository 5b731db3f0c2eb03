//! The readers, on texts with pieces cut out and put in. They may refuse, but not panic.

use std::ops::ControlFlow;

use ruilmarkt_core::{Answer, MAX_COUNT, PlanOptions, Ruilmarkt};
use spellen_text::mangle::check_what_is_read;

use crate::seeded;

const TOML: &str = "rates = [\"bank\"]\nprices = { a = [\"b\", \"b\"] }\n[[offers]]\ngive = { a = 2, c = 1 }\nget = { b = 5, c = 1 }";
const JSON: &str = r#"{"offers": [{"give": {"a": 3}, "get": {"b": 2}}, {"give": {"b": 5, "c": 1}, "get": {"a": 8, "c": 1}}], "gather": ["a", "c"]}"#;

fn plan_and_save(market: Ruilmarkt) {
    assert_eq!(crate::round_trip(&market), market);

    let have = market.hand(market.goods().map(|good| (good, 3))).unwrap();
    let options = PlanOptions::new().budget(50_000);
    for count in [7, 1 << 40, MAX_COUNT] {
        let want = market.goods().take(1).map(|good| (good, count));
        let answer = market.plan_with(&have, want, &options, |_| ControlFlow::Continue(()));
        assert!(answer.iter().flat_map(Answer::plan).all(|plan| plan.lower_bound <= plan.trades));
    }
}

#[test]
fn a_market_that_is_read_can_be_planned_and_saved() {
    check_what_is_read(seeded(3000), TOML, Ruilmarkt::from_toml, plan_and_save);
    check_what_is_read(seeded(3000), JSON, Ruilmarkt::from_json, plan_and_save);
}
