//! The planner, held to formulas and to its limits.

use ruilmarkt_core::{Answer, MAX_COUNT, PlanError, Rate, Ruilmarkt};

fn plan(toml: &str, have: &[(&str, u64)], want: &[(&str, u64)]) -> Result<Answer, PlanError> {
    let market = Ruilmarkt::from_toml(toml).unwrap();
    market.plan(&market.hand(have.to_vec()).unwrap(), want.to_vec())
}

#[test]
fn a_trillion_trades_are_a_few_lines() {
    const N: u64 = 1_000_000_000_000;
    let pail = "offers = [{ give = { pail = 1 }, get = { full = 1 } }, { give = { full = 1 }, get = { pail = 1, water = 1 } },
                          { give = { pail = 1, water = 1 }, get = { pond = 1 } }]";
    let growth = "offers = [{ give = { a = 100 }, get = { b = 3 } }, { give = { b = 3 }, get = { a = 101 } }]";
    let gears = "offers = [{ give = { a = 3 }, get = { b = 3 } }, { give = { b = 5 }, get = { a = 5, c = 1 } }]";
    for (answer, trades) in [
        (plan(pail, &[("pail", 1)], &[("water", N), ("pond", 1)]), 2 * (N + 1) + 1),
        (plan(growth, &[("a", 100)], &[("a", N)]), 2 * (N - 100)),
        (plan(gears, &[("a", 7)], &[("c", 3 * N)]), 8 * N),
    ] {
        let Ok(Answer::Optimal(plan)) = answer else { panic!("{answer:?}") };
        assert_eq!(plan.trades, trades);
        assert!(serde_json::to_string(&plan).unwrap().matches("times").count() < 30, "{plan:?}");
    }
}

#[test]
fn a_large_batch_in_a_cycle_needs_its_whole_price_at_once() {
    // The sums allow 1,190 water, as the boiler gives 810 back. But it starts only after 2,000.
    let toml = "gather = ['water']\noffers = [{ give = { water = 100 }, get = { acid = 50 } },
                { give = { acid = 1000 }, get = { steam = 10000 } }, { give = { steam = 1000 }, get = { water = 90 } }]";
    assert_eq!(
        plan(toml, &[], &[("steam", 1000)]).unwrap().missing().unwrap().count("water"),
        2000
    );
}

#[test]
fn counts_are_exact_up_to_the_limit_and_an_error_past_it() {
    let toml = "offers = [{ give = { sand = 7 }, get = { glass = 1 } }, { get = { air = 1 } }]";
    let most = MAX_COUNT / 7;
    assert_eq!(
        plan(toml, &[], &[("glass", most)]).unwrap().missing().unwrap().count("sand"),
        7 * most
    );
    assert!(plan(toml, &[], &[("glass", most + 1)]).is_err());
    assert_eq!(
        plan(toml, &[("sand", 7)], &[("air", MAX_COUNT), ("glass", 1)]),
        Err(PlanError::TooLarge)
    );
}

#[test]
fn raw_goods_are_those_that_nothing_outside_their_cycle_buys() {
    let toml = "goods = ['salt']\noffers = [{ give = { ingot = 9 }, get = { block = 1 } }, { give = { block = 1 }, get = { ingot = 9 } },
                { give = { mould = 1, ingot = 1 }, get = { mould = 2 } }, { give = { ingot = 1 }, get = { saw = 1 } },
                { give = { saw = 1, log = 1 }, get = { saw = 1, plank = 1 } }, { get = { air = 1 } }]";
    let market = Ruilmarkt::from_toml(toml).unwrap();
    assert_eq!(
        market.gatherable().map(|good| good.name()).collect::<Vec<_>>(),
        ["block", "ingot", "log", "mould", "salt"]
    );
}

#[test]
fn a_count_past_the_limit_is_an_error_only_if_no_plan_avoids_it() {
    let clean = "{ give = { ore = 1 }, get = { bar = 1 } }";
    let dirty = "{ give = { ore = 1 }, get = { bar = 1, slag = 1000000000000000000 } }";
    let dump = "{ give = { slag = 1000000000000000000 }, get = { hill = 1 } }";
    let trades = |offers: &[&str], have| {
        let answer = plan(&format!("offers = [{}]", offers.join(",")), have, &[("bar", 3)])?;
        Ok::<_, PlanError>(answer.plan().or(answer.then()).unwrap().trades)
    };

    for have in [&[("ore", 3)][..], &[]] {
        assert_eq!(trades(&[dirty, clean], have), Ok(3));
        assert_eq!(trades(&[clean, dirty], have), Ok(3));
        assert_eq!(trades(&[dirty, dump], have), Ok(5));
    }
    assert!(trades(&[dirty], &[("ore", 3)]).is_err());
}

#[test]
fn a_chain_of_huge_batches_is_too_large_at_once() {
    let link = |market: ruilmarkt_core::MarketBuilder, link: u32| {
        market.offer([(link.to_string(), MAX_COUNT)], [((link + 1).to_string(), 1)])
    };
    let market = (0..20_000).fold(Ruilmarkt::builder(), link).build().unwrap();
    assert_eq!(
        market.plan(&market.hand([("0", 5)]).unwrap(), [("20000", 1)]),
        Err(PlanError::TooLarge)
    );
}

#[test]
fn a_value_past_64_bits_is_exact_also_in_json() {
    let toml =
        "values = { gold = 999999999 }\noffers = [{ give = { gold = 3 }, get = { crown = 1 } }]";
    let answer = plan(toml, &[], &[("crown", MAX_COUNT / 3)]).unwrap();
    let value = u128::from(MAX_COUNT - 1) * 999_999_999;
    assert_eq!(answer.shortage().unwrap().value, value);
    assert!(serde_json::to_string(&answer).unwrap().contains(&format!(r#""value":{value},"#)));
}

#[test]
fn the_shortest_plan_of_a_large_market_prefers_the_least_value() {
    let link = |market: ruilmarkt_core::MarketBuilder, link: u32| {
        market.offer([(link.to_string(), 1)], [((link + 1).to_string(), 1)])
    };
    let market =
        Ruilmarkt::builder().offer([("oak", 1)], [("0", 1)]).offer([("pine", 2)], [("0", 1)]);
    let market = (0..20).fold(market, link).values([("oak", 5)]).build().unwrap();

    let answer =
        market.plan(&market.hand([("oak", 9), ("pine", 9)]).unwrap(), [("20", 1)]).unwrap();
    assert_eq!(answer.plan().unwrap().uses.to_string(), "{'pine': 2}");
}

#[test]
fn afford_is_exact_at_large_counts() {
    let toml = "offers = [{ give = { a = 2 }, get = { b = 1 } }, { give = { b = 3, saw = 1 }, get = { c = 2, saw = 1 } },
                          { give = { a = 1 }, get = { dust = 1000000000000 } }]";
    let market = Ruilmarkt::from_toml(toml).unwrap();
    let rows = market.afford(&market.hand([("a", 987_654_321_987), ("saw", 1)]).unwrap()).unwrap();
    let most: Vec<_> = rows.iter().map(|row| (&*row.good, row.most, row.proven)).collect();
    assert_eq!(
        most,
        [
            ("b", Some(493_827_160_993), true),
            ("c", Some(329_218_107_328), true),
            ("dust", None, true)
        ]
    );
}

#[test]
fn a_plan_never_gives_a_wrong_offer_of_another_market() {
    let catan = Ruilmarkt::builtin("catan").unwrap();
    let harbour = catan.with_rates([Rate::Harbour("wol".into())]).unwrap();
    let answer =
        harbour.plan(&catan.hand([("wol", 2), ("hout", 1)]).unwrap(), [("straat", 1)]).unwrap();
    let trades = |market| {
        answer.plan().unwrap().offers(market).map(|offer| offer.to_string()).collect::<Vec<_>>()
    };

    // The bank's offers move those of the harbour to other places.
    let with_bank = harbour.with_rates([Rate::Bank]).unwrap();
    let bank_only = catan.with_rates([Rate::Bank]).unwrap();
    assert_eq!(
        trades(&harbour),
        ["{'wol': 2} -> {'steen': 1}", "{'hout': 1, 'steen': 1} -> {'straat': 1}"]
    );
    assert_eq!(trades(&with_bank), trades(&harbour));
    assert!(trades(&bank_only).is_empty());
}
