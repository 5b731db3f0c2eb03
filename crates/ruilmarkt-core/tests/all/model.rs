//! A second naive model, for bills and groups. It shares nothing with the crate: it spells out every
//! mix, and tries every hand in the order of its cost.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use ruilmarkt_core::{Hand, Ruilmarkt};

use crate::markets::Counts;

pub(crate) const GOODS: [&str; 4] = ["a", "b", "c", "d"];
const GROUPS: [&str; 2] = ["x", "y"];
/// The model looks at no hand with more of a good, so it can only miss a bill and never invent one.
const MOST: u64 = 12;

/// By good.
type Items = [u64; 4];

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) groups: Vec<Vec<&'static str>>,
    /// What each takes and yields, and its effort.
    pub(crate) offers: Vec<(Counts, Counts, u64)>,
    pub(crate) values: Vec<u64>,
    pub(crate) gather: Vec<&'static str>,
    pub(crate) have: Counts,
    pub(crate) want: Counts,
}

pub(crate) fn any_case() -> impl Strategy<Value = Case> {
    let goods = |size| btree_map(select(&GOODS[..]), 1..=4u64, size);
    let names = || btree_map(select([&GOODS[..], &GROUPS].concat()), 1..=3u64, 1..3);
    let parts = (
        vec(subsequence(&GOODS[..], 1..=3), 2),
        vec((names(), goods(1..3), select(&[0, 1, 5][..])), 1..6),
        vec(select(&[1, 2, 7][..]), 4),
        subsequence(&GOODS[..], 0..=2),
        goods(0..4),
        names(),
    );
    parts.prop_map(|(groups, offers, values, gather, have, want)| Case {
        groups,
        offers,
        values,
        gather,
        have,
        want,
    })
}

impl Case {
    pub(crate) fn market(&self) -> Ruilmarkt {
        let values = GOODS.into_iter().zip(self.values.clone());
        let mut market = Ruilmarkt::builder().goods(GOODS).values(values).gather(&self.gather);
        for (name, members) in GROUPS.iter().zip(&self.groups) {
            market = market.group(name, members);
        }
        for (give, get, effort) in self.offers.clone() {
            market = market.offer(give, get).offer_effort(effort);
        }
        market.build().unwrap()
    }

    /// The same without values and efforts.
    pub(crate) fn bare_market(&self) -> Ruilmarkt {
        let market = Ruilmarkt::builder().goods(GOODS).gather(&self.gather);
        let market = GROUPS
            .iter()
            .zip(&self.groups)
            .fold(market, |market, (name, members)| market.group(name, members));
        self.offers
            .iter()
            .cloned()
            .fold(market, |market, (give, get, _)| market.offer(give, get))
            .build()
            .unwrap()
    }

    /// The least cost of a bill, and the least value from the hand at that cost.
    pub(crate) fn least(&self, counts_hand: bool) -> Option<(u64, u64)> {
        let offers = self.offers.iter().map(|(give, get, effort)| (give, Some(get), *effort));
        let mut trades = Vec::new();
        for (give, get, effort) in offers.chain([(&self.want, None, 0)]) {
            let get = get.map(|get| self.mixes(get)[0]);
            trades.extend(self.mixes(give).into_iter().map(|give| (give, get, effort)));
        }

        // A state is the cost, the value used, what is in play and what is still in the chest.
        let chest = self.mixes(&self.have)[0];
        let mut open = BinaryHeap::from([Reverse((0, 0, Some([0; 4]), chest))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((cost, used, hand, chest))) = open.pop() {
            let Some(hand) = hand else { return Some((cost, used)) };
            if hand.iter().any(|&count| count > MOST) || !seen.insert((hand, chest)) {
                continue;
            }
            'trades: for &(give, get, effort) in &trades {
                let (mut cost, mut used, mut hand, mut chest) = (cost + effort, used, hand, chest);
                for good in 0..GOODS.len() {
                    let lacking = give[good].saturating_sub(hand[good]);
                    let taken = lacking.min(chest[good]);
                    if lacking > taken && !self.gather.contains(&GOODS[good]) {
                        continue 'trades;
                    }
                    chest[good] -= taken;
                    used += taken * self.values[good];
                    cost += if counts_hand { lacking } else { lacking - taken } * self.values[good];
                    hand[good] = hand[good] + lacking - give[good] + get.map_or(0, |get| get[good]);
                }
                open.push(Reverse((cost, used, get.map(|_| hand), chest)));
            }
        }
        None
    }

    /// Whether the hand holds some mix of this list.
    pub(crate) fn covers(&self, hand: &Hand, list: &Counts) -> bool {
        let holds =
            |mix: &Items| GOODS.iter().zip(mix).all(|(good, &count)| hand.count(good) >= count);
        self.mixes(list).iter().any(holds)
    }

    pub(crate) fn worth<'a>(&self, goods: impl Iterator<Item = (&'a str, u64)>) -> u64 {
        goods.map(|(good, count)| count * self.values[place(good)]).sum()
    }

    fn mixes(&self, list: &Counts) -> Vec<Items> {
        let mut mixes = vec![[0; 4]];
        for (name, &count) in list {
            let group = GROUPS.iter().position(|group| group == name);
            let members = group.map_or(vec![*name], |group| self.groups[group].clone());
            for _ in 0..count {
                let with = |mut mix: Items, good: &str| {
                    mix[place(good)] += 1;
                    mix
                };
                mixes = mixes
                    .iter()
                    .flat_map(|&mix| members.iter().map(move |it| with(mix, it)))
                    .collect();
                mixes.sort_unstable();
                mixes.dedup();
            }
        }
        mixes
    }
}

fn place(good: &str) -> usize {
    GOODS.iter().position(|&known| known == good).unwrap()
}
