//! Replays what a search found on the market's own offers, and only then makes it a plan.

use super::answer::{Plan, Step};
use super::moves::{Move, MoveKind, as_one_trade, uses};
use crate::offer::Item;
use crate::{Cost, Hand, Ruilmarkt};

/// The plan that makes these moves, which go by the market's numbers and have passed
/// [`check_plan`](super::overflow::check_plan). It claims no bound yet.
///
/// # Panics
/// If it cannot be paid or misses the wish. That would be a fault in the planner, and no answer is
/// better than a wrong one.
pub(super) fn replay(market: &Ruilmarkt, have: &Hand, want: &Hand, moves: &[Move]) -> Plan {
    let mut left = have.clone();
    for line in as_one_trade(moves, &|offer| market.offer_at(offer).lines()) {
        let held = i128::from(have.count_at(line.good));
        assert!(held >= line.give, "the planner made a plan that cannot be paid");
        left.set_count_at(line.good, count(held + line.gain()));
    }

    let is_reached =
        (0..market.goods().len()).all(|good| left.count_at(good) >= want.count_at(good));
    assert!(is_reached, "the planner made a plan that misses the wish");

    let trades = count(uses(moves).iter().map(|&(_, uses)| uses).sum());
    Plan { trades, lower_bound: 0, steps: steps(market, moves), left }
}

fn steps(market: &Ruilmarkt, moves: &[Move]) -> Vec<Step> {
    let names = &market.0.goods.0;
    let side = |items: &[Item]| {
        Cost(items.iter().map(|item| (names[item.good].clone(), item.count)).collect())
    };
    let step = |Move { times, kind }: &Move| match kind {
        MoveKind::Block(inner) => {
            Step::Block { repeat: count(*times), steps: steps(market, inner) }
        }
        MoveKind::Trade(offer) => {
            let offer = market.offer_at(*offer);
            Step::Trade {
                give: side(offer.give),
                get: side(offer.get),
                times: count(*times),
                offer: offer.index,
            }
        }
    };
    moves.iter().map(step).collect()
}

/// A count that is known to be within the limit.
pub(super) fn count(count: i128) -> u64 {
    u64::try_from(count).expect("the counts of a plan were checked")
}
