//! Replays what a search found on the market's own offers, and only then makes it a plan.

use std::collections::BTreeMap;

use super::answer::Plan;
use super::mixes::Mixes;
use super::step::Step;
use crate::group::share_out;
use crate::item::Item;
use crate::line::Line;
use crate::plan::model::moves::{Move, MoveKind, as_one_trade, uses};
use crate::plan::model::question::Question;
use crate::text::route::Context;
use crate::{Cost, Ruilmarkt};

/// The plan that makes these moves, which go by the market's numbers and have passed
/// [`check`](crate::plan::model::overflow::check). It fetches what the hand lacks first, and counts that among
/// its `uses`. It claims no bound yet.
///
/// # Panics
/// If it lacks what cannot be fetched. That would be a fault in the planner, and no answer is better
/// than a wrong one.
pub(crate) fn replay(question: &Question, moves: &[Move]) -> Plan {
    let market = &question.market;
    let mut mixes = Mixes::new(market);
    let moves = mixes.in_real_goods(moves);
    let lines = as_one_trade(&moves, &|trade| mixes.offer(trade).lines());
    let chosen = chosen_for_wish(question, &mut mixes, &lines);

    let mut used = question.want[..market.goods().len()].to_vec();
    for item in &chosen {
        used[item.good] += item.count;
    }
    let wished = named(market, used.iter().copied().enumerate().filter(|&(_, count)| count > 0));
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
        trades: count(uses(&moves).iter().map(|&(_, uses)| uses).sum()),
        lower_bound: 0,
        steps: steps(market, &mixes, &moves),
        chosen: named(market, chosen.iter().map(|item| (item.good, item.count))),
        left,
        uses: named(market, used.clone()),
        value: worth(market, used),
        value_bound: None,
        stopped: None,
        context: Context { market: market.clone(), wished },
    }
}

/// The goods that stand for the groups in the wish, after trades with these lines. What those leave
/// over goes first, as it costs nothing, and then what the plan has set aside.
fn chosen_for_wish(question: &Question, mixes: &mut Mixes<'_>, lines: &[Line]) -> Vec<Item> {
    let Question { market, want, .. } = question;
    let wished = (market.goods().len()..want.len()).filter(|&group| want[group] > 0);
    let wished: Vec<Item> = wished.map(|group| Item { good: group, count: want[group] }).collect();
    if wished.is_empty() {
        return Vec::new();
    }

    let over = |line: &Line| (line.good, count((line.get - i128::from(want[line.good])).max(0)));
    let left_over: BTreeMap<usize, u64> = lines.iter().map(over).collect();
    let (mut aside, _) = mixes.take(&wished);
    for item in &mut aside {
        item.count = item.count.saturating_sub(left_over.get(&item.good).copied().unwrap_or(0));
    }
    aside.sort_by_key(|item| {
        (question.held(item.good) < item.count.into(), market.value_at(item.good))
    });

    let supplies: Vec<Item> =
        left_over.into_iter().map(|(good, count)| Item { good, count }).chain(aside).collect();
    let needs: Vec<_> =
        wished.iter().map(|item| (market.group_at(item.good), item.count)).collect();
    let chosen = share_out(&needs, &supplies).expect("what was set aside is enough");
    chosen.into_iter().map(|(good, count)| Item { good, count }).collect()
}

/// Goods by the market's numbers, each once and with a count of at least 1.
pub(crate) fn named(market: &Ruilmarkt, counts: impl Iterator<Item = (usize, u64)>) -> Cost {
    Cost(counts.map(|(good, count)| (market.0.goods.0[good].clone(), count)).collect())
}

pub(crate) fn worth(market: &Ruilmarkt, counts: impl Iterator<Item = (usize, u64)>) -> u128 {
    counts.map(|(good, count)| u128::from(count) * u128::from(market.value_at(good))).sum()
}

fn steps(market: &Ruilmarkt, mixes: &Mixes<'_>, moves: &[Move]) -> Vec<Step> {
    let side = |items: &[Item]| named(market, items.iter().map(|item| (item.good, item.count)));
    let step = |Move { times, kind }: &Move| match kind {
        MoveKind::Block(inner) => {
            Step::Block { repeat: count(*times), steps: steps(market, mixes, inner) }
        }
        MoveKind::Trade(offer) => {
            let offer = mixes.offer(*offer);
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
pub(crate) fn count(count: i128) -> u64 {
    u64::try_from(count).expect("the counts of a plan were checked")
}
