//! Advice: each of its rules on a small market, and any advice replayed on a hand.

use std::ops::ControlFlow::Continue;

use proptest::prelude::*;
use ruilmarkt_core::{Bill, Lists, PlanOptions, Ruilmarkt};

use crate::model::{Case, any_case};
use crate::seeded;

/// `keys` are those of a market file, and `offers` are typed, with `;` between them.
pub(crate) fn market(keys: &str, offers: &str) -> Ruilmarkt {
    let side = |side: &str| {
        let items = side.split(',').filter_map(|item| item.trim().split_once(' '));
        items.map(|(count, good)| format!("{good} = {count}")).collect::<Vec<_>>().join(", ")
    };
    let offers = offers.split(';').filter_map(|offer| offer.split_once("->"));
    let offers: String = offers
        .map(|(give, get)| format!("{{ give = {{ {} }}, get = {{ {} }} }},", side(give), side(get)))
        .collect();
    Ruilmarkt::from_toml(&format!("offers = [{offers}]\n{keys}")).unwrap()
}

pub(crate) fn advice(market: &Ruilmarkt, have: &str, want: &str) -> Bill {
    let lists = Lists::new(market).unwrap();
    market.bill(&lists.hand(have).unwrap(), lists.totals(want).unwrap()).unwrap()
}

#[track_caller]
fn fetches(market: &Ruilmarkt, have: &str, want: &str, right: &str) {
    assert_eq!(market.words(advice(market, have, want).fetch.unwrap().iter()), right);
}

#[test]
fn the_hand_is_used_before_anything_is_fetched() {
    let offers = "9 nugget -> 1 ingot; 9 ingot -> 1 block";
    fetches(&market("gather = ['ingot', 'block']", offers), "81 nugget", "9 ingot", "nothing");
    fetches(
        &market("gather = ['nugget', 'ingot', 'block']", offers),
        "170 nugget",
        "5 block",
        "3 block",
    );
    fetches(&market("gather = ['ingot']\neffort = 5", offers), "81 nugget", "9 ingot", "9 ingot");

    let catan = Ruilmarkt::builtin("catan-en").unwrap();
    fetches(&catan, "8 sheep", "road", "nothing");
    fetches(&catan.without(["bank"]).unwrap(), "8 wool", "road", "1 brick, 1 lumber");
}

#[test]
fn a_valuable_item_is_spent_only_to_save_half_its_worth() {
    let keys =
        "goods = ['pearl']\ngather = ['carp', 'pearl']\ngroups.fish = ['legend', 'pike', 'carp']
        values = { carp = 30, pike = 50, legend = 5000, pearl = 9000 }";
    let bill = advice(&market(keys, "1 fish -> 1 roll"), "legend, pike", "3 roll");
    assert_eq!(
        (bill.fetch.unwrap().count("carp"), bill.uses.to_string()),
        (2, "{'pike': 1}".into())
    );

    // It is cheap to replace, whatever it sells for.
    let keys = "gather = ['sand']\nvalues = { sand = 4, chip = 900 }";
    fetches(
        &market(
            keys,
            "1 sand -> 1 glass; 1 glass -> 1 wafer; 1 wafer -> 1 chip; 1 chip -> 1 robot",
        ),
        "2 chip",
        "3 robot",
        "1 sand",
    );
}

#[test]
fn a_good_that_can_be_fetched_is_made_only_from_the_hand_or_by_its_value() {
    let offers = "10 brine -> 1 ice; 1 ice -> 50 water; 1 ore -> 1 bar, 5 water";
    let plain = market("gather = ['water', 'brine', 'ore']", offers);
    fetches(&plain, "", "1000 water", "1,000 water");
    fetches(&plain, "20 brine", "1000 water, 2 bar", "2 ore, 890 water");
    fetches(
        &plain.with_values([("water", 9), ("brine", 1)]).unwrap(),
        "",
        "1000 water",
        "200 brine",
    );
}

#[test]
fn a_good_without_a_value_counts_as_the_median_only_if_most_have_one() {
    let offers = "1 iron -> 1 bar; 4 titanium -> 1 bar";
    fetches(
        &market("gather = ['iron', 'titanium']\nvalues.iron = 30", offers),
        "",
        "100 bar",
        "100 iron",
    );
    let keys = "goods = ['clay']\ngather = ['iron', 'titanium', 'clay']\nvalues.iron = 30";
    fetches(&market(keys, offers), "", "100 bar", "400 titanium");
}

#[test]
fn a_further_line_must_save_a_third() {
    let offers = "1 ore -> 1 plate; 20 ore -> 100 plate";
    let keys = "gather = ['ore']\neffort = 0";
    fetches(&market(keys, offers), "", "101 plate", "21 ore");
    fetches(&market(keys, offers), "", "1001 plate", "220 ore");

    let refinery = "10 ore, 10 water -> 12 slurry; 4 slurry -> 6 scrap, 2 water";
    assert_eq!(
        advice(&market("gather = ['ore', 'water']", refinery), "", "200 scrap").steps.len(),
        2
    );
}

#[test]
fn between_equal_materials_the_familiar_or_else_the_first_is_taken() {
    let keys = "groups.planks = ['pine_plank', 'oak_plank', 'ash_plank']";
    let offers = "1 ash -> 4 ash_plank; 1 oak -> 4 oak_plank; 1 pine -> 4 pine_plank;
        8 planks -> 1 chest; 2 planks -> 4 stick; 6 ash_plank -> 4 ash_stairs";
    let woods = &market(keys, offers);
    fetches(woods, "", "8 chest, 16 stick", "18 pine");
    fetches(woods, "5 oak", "8 chest, 16 stick", "13 oak");
    fetches(woods, "5 oak", "8 chest, 16 stick, 8 ash stairs", "16 ash");
}

#[test]
fn a_guessed_raw_good_that_can_be_copied_is() {
    fetches(
        &market("", "1 template, 7 gem -> 2 template"),
        "",
        "10 template",
        "63 gem, 1 template",
    );
}

#[test]
fn a_wish_that_cannot_be_had_is_left_out_with_what_blocks_it() {
    let offers =
        "1 log -> 4 plank; 1 hide, 4 plank -> 1 frame; 1 hide, 1 glue -> 1 book; 1 hide -> 1 cap";
    let shop = market("gather = ['log']", offers);
    let bill = advice(&shop, "hide", "8 plank, frame, book, cap");
    assert_eq!(format!("{:?}", bill.blocked), r#"{"book": ["glue"], "frame": ["hide"]}"#);
    assert_eq!((bill.is_complete(), bill.fetch.unwrap().to_string()), (false, "{'log': 2}".into()));

    let (hand, options) =
        (shop.hand([("glue", 1)]).unwrap(), PlanOptions::new().also_gather(["hide"]));
    assert!(
        shop.bill_with(&hand, [("frame", 1), ("book", 1)], &options, |_| Continue(()))
            .unwrap()
            .is_complete()
    );
    assert_eq!(shop.plan(&hand, [("frame", 1)]).unwrap().missing(), None);
}

#[test]
fn a_limited_offer_is_made_no_more_often() {
    let catan = Ruilmarkt::builtin("catan-en")
        .unwrap()
        .with_limited_offer([("wool", 1)], [("ore", 1)], 1)
        .unwrap();
    let hand = catan.hand([("wool", 3), ("grain", 2)]).unwrap();
    assert_eq!(
        catan.plan(&hand, [("city", 1)]).unwrap().missing().unwrap().to_string(),
        "{'ore': 2}"
    );
    assert_eq!(catan.plan(&hand, [("ore", 1)]).unwrap().plan().unwrap().trades, 1);
    assert_eq!(Ruilmarkt::from_toml(&catan.to_toml()).unwrap(), catan);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_advice_can_be_followed_and_is_what_a_plan_shows(case in any_case(), has_values in any::<bool>()) {
        check_advice(&case, has_values);
    }
}

fn check_advice(case: &Case, has_values: bool) {
    let market = if has_values { case.market() } else { case.bare_market() };
    let have = market.hand(case.have.clone()).unwrap();
    let bill = market.bill(&have, case.want.clone()).unwrap();
    let fetch = bill.fetch.as_ref().unwrap();
    assert!(fetch.iter().all(|(good, _)| case.gather.contains(&good)), "{bill:?}");

    let mut rest = case.clone();
    rest.want.retain(|wish, _| !bill.blocked.contains_key(*wish));
    let mut hand = market.hand(have.iter().chain(fetch.iter())).unwrap();
    let mut at_once = hand.clone();
    at_once.apply(&bill).unwrap();
    bill.offers(&market).for_each(|offer| hand.trade(offer).unwrap());
    assert!(hand == bill.left && at_once == hand && case.covers(&hand, &rest.want), "{bill:?}");

    assert!(bill.is_complete() || case.least(false).is_none(), "{bill:?}");
    assert!(bill.blocked.values().all(|goods| !goods.is_empty()), "{bill:?}");
    match market.plan(&have, case.want.clone()).unwrap().shortage() {
        Some(shortage) => assert_eq!(shortage.bill.as_deref(), Some(&bill)),
        None => assert!(has_values || fetch.is_empty(), "the hand could pay for {bill:?}"),
    }
}

#[test]
fn steps_of_one_name_stand_together_where_their_order_allows() {
    let mut market = Ruilmarkt::builder();
    let mut want = Vec::new();
    for metal in ["gold", "iron", "tin"] {
        let [ore, dust, bar, foil] =
            ["ore", "dust", "bar", "foil"].map(|form| format!("{metal} {form}"));
        let stations =
            if metal == "iron" { ["oven", "mill", "oven"] } else { ["mill", "oven", "mill"] };
        for (station, (from, to)) in
            stations.into_iter().zip([(&ore, &dust), (&dust, &bar), (&bar, &foil)])
        {
            market = market.named_offer(station, [(from, 2)], [(to, 1)]);
        }
        want.push((foil, 1));
    }
    let market = market.build().unwrap();
    let bill = market.bill(&ruilmarkt_core::Hand::new(&market), want).unwrap();

    // Two chains that start at different stations take four visits at least.
    let mut visits: Vec<_> = bill.offers(&market).map(|offer| offer.name()).collect();
    visits.dedup();
    assert_eq!(visits.len(), 4, "{bill}");
    market.hand(bill.fetch.as_ref().unwrap().iter()).unwrap().apply(&bill).unwrap();
}

#[test]
fn a_rare_good_is_avoided_also_where_the_other_recipe_has_a_rare_short_cut() {
    let market = Ruilmarkt::builder()
        .offer([("pearl", 1)], [("lime", 1)])
        .offer([("green", 1), ("white", 1)], [("lime", 2)])
        .offer([("leaf", 1)], [("green", 1)])
        .offer([("lily", 1)], [("white", 1)])
        .offer([("chalk", 1)], [("powder", 1)])
        .offer([("powder", 1)], [("white", 1)])
        .goods(["clay"])
        .values([("pearl", 1000), ("lily", 1000)]);
    let market = market.build().unwrap();
    let bill = market.bill(&ruilmarkt_core::Hand::new(&market), [("lime", 20)]).unwrap();
    assert_eq!(market.words(bill.fetch.unwrap().iter()), "10 chalk, 10 leaf");
}
