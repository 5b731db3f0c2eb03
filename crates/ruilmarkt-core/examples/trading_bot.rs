//! A Catan bot with a wool harbour. Each turn it builds the best thing that it can trade for.

#![allow(clippy::print_stdout, reason = "it is a program")]

use std::error::Error;

use ruilmarkt_core::{Hand, Rate, Ruilmarkt};

fn main() -> Result<(), Box<dyn Error>> {
    let market = Ruilmarkt::builtin("catan")?.with_rates([Rate::Harbour("wol".into())])?;
    let mut hand = Hand::new(&market);
    let harvests =
        [("wol", 3), ("graan", 2), ("wol", 4), ("hout", 1), ("wol", 2), ("erts", 3), ("wol", 3)];
    for (turn, (good, count)) in (1..).zip(harvests) {
        hand.add(good, count)?;
        println!("Turn {turn}: {hand}");
        for building in ["stad", "dorp"] {
            let answer = market.plan(&hand, [(building, 1)])?;
            if let Some(plan) = answer.plan() {
                hand.apply(plan)?;
                hand.remove(building, 1)?;
                println!("  builds a {building} in {} trades", plan.trades);
                break;
            } else if let Some(missing) = answer.missing() {
                println!("  for a {building}, asks the table for {missing}");
            }
        }
    }
    Ok(())
}
