//! The steps after what is missing, and plans that only one search finds.

use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use ruilmarkt_core::{Hand, PlanOptions, Ruilmarkt};

use crate::brute_force::fewest_trades;
use crate::markets::Counts;

#[test]
fn the_cheapest_steps_cook_the_carp() {
    let market = Ruilmarkt::builder()
        .offer([("legend", 1), ("rice", 1)], [("roll", 1)])
        .offer([("carp", 1), ("rice", 1)], [("roll", 1)])
        .values([("legend", 5000), ("carp", 30)])
        .build()
        .unwrap();
    let hand = market.hand([("legend", 2), ("carp", 3)]).unwrap();
    let options = PlanOptions::new().cheapest(true);
    let answer = market.plan_with(&hand, [("roll", 2)], &options, |_| Continue(())).unwrap();
    assert_eq!(answer.then().unwrap().value, 62);
}

/// Each card is played once, until a turn takes spent cards back. The hand has room for ten cubes.
fn card_game() -> (Ruilmarkt, Hand) {
    const CARDS: [&str; 4] = ["dig", "wash", "press", "split"];
    let mut market = Ruilmarkt::builder().gather([""; 0]);
    let mut play = |card: &str, give: &[(&str, u64)], get: &[(&str, u64)], most: u64| {
        for times in 1..=most {
            let side = |side: &[(&str, u64)], card: String| -> Vec<(String, u64)> {
                side.iter()
                    .map(|&(good, count)| (good.into(), count * times))
                    .chain([(card, 1)])
                    .collect()
            };
            market =
                market.clone().offer(side(give, card.into()), side(get, format!("spent {card}")));
        }
    };
    play("dig", &[("room", 3)], &[("mud", 3)], 1);
    play("wash", &[("mud", 1)], &[("tin", 1)], 2);
    play("press", &[("mud", 2), ("tin", 1)], &[("gold", 2), ("room", 1)], 3);
    play("split", &[("gold", 1), ("room", 2)], &[("tin", 2), ("mud", 1)], 3);

    for set in 1..1 << CARDS.len() {
        let cards = CARDS.iter().enumerate().filter(|(at, _)| set >> at & 1 == 1);
        let spent = cards.clone().map(|(_, card)| (format!("spent {card}"), 1));
        market = market.offer(spent, cards.map(|(_, card)| (card, 1)));
    }
    let market =
        market.offer([("gold", 3), ("tin", 2)], [("fame", 1), ("room", 5)]).build().unwrap();
    let hand = market.hand(CARDS.map(|card| (card, 1)).into_iter().chain([("room", 10)])).unwrap();
    (market, hand)
}

#[test]
fn a_card_game_gets_a_plan_near_the_shortest() {
    let (market, hand) = card_game();
    let want = Counts::from([("fame", 12)]);
    let shortest = fewest_trades(&market, &hand, &want, 200).unwrap();

    // Far too few steps to try all hands.
    let options = PlanOptions::new().budget(3_000_000);
    let answer = market.plan_with(&hand, want, &options, |_| Continue(())).unwrap();
    assert!(4 * answer.plan().unwrap().trades <= 5 * shortest, "{answer:?}, not {shortest}");
}

/// Large batches with by-products, in which later goods also turn back into earlier ones.
fn refinery(goods: u64) -> Ruilmarkt {
    let name = |good: u64| format!("g{good}");
    let scatter = |seed: u64, end: u64| (seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33) % end;
    let mut market = Ruilmarkt::builder().gather((0..8).map(name));
    for recipe in 24..3 * goods {
        let good = recipe / 3;
        let draw = |at: u64, end: u64| scatter(scatter(10 * recipe + at, 1 << 30), end);
        let reach = if recipe % 3 == 2 { goods } else { good };
        let give = [0, 1, 2].map(|at| (name(draw(at, reach)), 1 + draw(3 + at, 9)));
        let get = [(name(draw(6, goods)), 1 + draw(7, 3)), (name(good), 1 + draw(8, 9))];
        market = market.offer(BTreeMap::from(give), BTreeMap::from(get));
    }
    market.build().unwrap()
}

#[test]
fn a_hand_with_the_items_that_were_named_gets_a_plan() {
    for (goods, good) in [(120, "g117"), (120, "g118"), (120, "g119"), (300, "g117"), (300, "g119")]
    {
        let market = refinery(goods);
        let ask = |hand: &Hand, budget: u64| {
            let options = PlanOptions::new().budget(budget);
            market.plan_with(hand, [(good, 10_000)], &options, |_| Continue(())).unwrap()
        };
        let named = ask(&Hand::new(&market), 4_000_000);
        let hand = market.hand(named.missing().unwrap().iter()).unwrap();
        assert!(ask(&hand, 16_000_000).plan().is_some(), "{good} of {goods}");
    }
}
