//! Replays what a search found on the market's own offers, and only then makes it a plan.

use super::answer::{Plan, Step};
use super::moves::{Move, MoveKind, as_one_trade, uses};
use super::question::Question;
use crate::offer::Item;
use crate::{Cost, Ruilmarkt};

/// The plan that makes these moves, which go by the market's numbers and have passed
/// [`check`](super::overflow::check). It fetches what the hand lacks first, and counts that among
/// its `uses`. It claims no bound yet.
///
/// # Panics
/// If it lacks what cannot be fetched. That would be a fault in the planner, and no answer is better
/// than a wrong one.
pub(super) fn replay(question: &Question, moves: &[Move]) -> Plan {
    let market = &question.market;
    let lines = as_one_trade(moves, &|offer| market.offer_at(offer).lines());
    let mut used = question.want.clone();
    for line in &lines {
        used[line.good] = count(line.before(used[line.good].into()));
    }

    let mut left = question.have.clone();
    for (good, &used) in used.iter().enumerate() {
        if used > left.count_at(good) {
            assert!(
                question.can_fetch(good),
                "the planner made a plan that the hand cannot follow"
            );
            left.set_count_at(good, used);
        }
    }
    for line in &lines {
        left.set_count_at(line.good, count(i128::from(left.count_at(line.good)) + line.gain()));
    }

    let used = used.into_iter().enumerate().filter(|&(_, count)| count > 0);
    Plan {
        trades: count(uses(moves).iter().map(|&(_, uses)| uses).sum()),
        lower_bound: 0,
        steps: steps(market, moves),
        left,
        uses: named(market, used.clone()),
        value: worth(market, used),
        value_bound: None,
        stopped: None,
    }
}

/// Goods by the market's numbers, each once and with a count of at least 1.
pub(super) fn named(market: &Ruilmarkt, counts: impl Iterator<Item = (usize, u64)>) -> Cost {
    Cost(counts.map(|(good, count)| (market.0.goods.0[good].clone(), count)).collect())
}

pub(super) fn worth(market: &Ruilmarkt, counts: impl Iterator<Item = (usize, u64)>) -> u128 {
    counts.map(|(good, count)| u128::from(count) * u128::from(market.value_at(good))).sum()
}

fn steps(market: &Ruilmarkt, moves: &[Move]) -> Vec<Step> {
    let side = |items: &[Item]| named(market, items.iter().map(|item| (item.good, item.count)));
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
                name: offer.name().map(str::to_owned),
            }
        }
    };
    moves.iter().map(step).collect()
}

/// A count that is known to be within the limit.
pub(super) fn count(count: i128) -> u64 {
    u64::try_from(count).expect("the counts of a plan were checked")
}
