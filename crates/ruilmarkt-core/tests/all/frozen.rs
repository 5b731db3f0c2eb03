//! Values as a release saved them. They must open for ever, so never change these files.

use ruilmarkt_core::{Hand, MAX_COUNT, Rate, Ruilmarkt};

/// It has every key of format 3.
fn the_saved_market() -> Ruilmarkt {
    let market = Ruilmarkt::builder()
        .effort(20)
        .goods(["zout"])
        .resources(["hout", "maïs", "steen"])
        .gather(["hout", "zout"])
        .price("goud", ["steen", "steen", "maïs"])
        .group("vee", ["geit", "schaap"])
        .values([("goud", 40)])
        .named_offer("groeve", [("hout", 4), ("vee", 1)], [("steen", 2)])
        .offer_effort(300);
    let rates = [Rate::Bank, Rate::AnyHarbour, Rate::Harbour("hout".into())];
    market.build().unwrap().with_rates(rates).unwrap()
}

#[test]
fn a_market_of_format_3_opens() {
    let market = the_saved_market();
    assert_eq!(Ruilmarkt::from_toml(include_str!("frozen/market-3.toml")).unwrap(), market);
    assert_eq!(Ruilmarkt::from_json(include_str!("frozen/market-3.json")).unwrap(), market);
}

#[test]
fn a_hand_of_format_3_opens_and_can_trade() {
    let mut hand: Hand = serde_json::from_str(include_str!("frozen/hand-3.json")).unwrap();
    let goods = ["hout", "geit", "maïs", "zout", "steen"];
    assert_eq!(goods.map(|good| hand.count(good)), [7, 2, 1, MAX_COUNT, 1]);

    let market = the_saved_market();
    hand.trade(market.offers().find(|offer| offer.name() == Some("groeve")).unwrap()).unwrap();
    assert_eq!(goods.map(|good| hand.count(good)), [3, 1, 1, MAX_COUNT, 3]);
}
