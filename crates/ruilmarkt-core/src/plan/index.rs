//! What the planner works out once for each market.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::graph::{Lists, cycles};
use super::net::Line;
use crate::offer::Offers;
use crate::{Good, Ruilmarkt};

/// It follows from the offers, so it plays no part in equality.
#[derive(Clone, Debug, Default)]
pub(crate) struct LazyIndex {
    makers: OnceLock<Lists>,
    raw: OnceLock<Vec<usize>>,
}

impl PartialEq for LazyIndex {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for LazyIndex {}

impl Ruilmarkt {
    /// What a player can go and fetch, sorted by name: the market's `gather`, or else the raw goods.
    ///
    /// A good is raw if an endless stock of everything outside its own cycle cannot buy it, where
    /// two goods share a cycle if each goes into the other. Raw goods always suffice.
    pub fn gatherable(&self) -> impl ExactSizeIterator<Item = Good<'_>> {
        let raw = || self.0.index.raw.get_or_init(|| raw_goods(self.goods().len(), &self.0.offers));
        self.0.gather.as_ref().unwrap_or_else(raw).iter().map(|&good| self.0.goods.get(good))
    }

    /// By good, the offers that leave a hand with more of it. Of the rates, only the cheapest count.
    pub(super) fn makers(&self) -> &Lists {
        self.0.index.makers.get_or_init(|| {
            let mut gains = Vec::with_capacity(self.0.offers.len());
            // The rates stand dearest first.
            let rates = self
                .offers()
                .skip(self.0.listed)
                .map(|rate| ((rate.give[0].good, rate.get[0].good), rate));
            let mut cheapest = BTreeMap::new();
            cheapest.extend(rates);
            for offer in self.offers().take(self.0.listed).chain(cheapest.into_values()) {
                let gained = Line::all((offer.give, offer.get)).filter(|line| line.gain() > 0);
                gained.for_each(|line| gains.push((line.good, offer.index)));
            }
            Lists::new(self.goods().len(), gains.into_iter())
        })
    }
}

/// With the offers as nodes too, an offer lies in the one cycle that it both takes from and adds to.
/// It can be paid once what it takes from that cycle can be bought; for other cycles, at once.
fn raw_goods(goods: usize, offers: &Offers) -> Vec<usize> {
    let mut edges = Vec::new();
    for offer in 0..offers.len() {
        let (give, get) = offers.sides(offer);
        edges.extend(give.iter().map(|item| (item.good, goods + offer)));
        edges.extend(get.iter().map(|item| (goods + offer, item.good)));
    }
    let cycle = cycles(goods + offers.len(), &edges);
    let (inner, outer): (Vec<_>, Vec<_>) =
        edges.into_iter().partition(|&(from, to)| cycle[from] == cycle[to]);
    let (onward, mut waits_for) =
        (Lists::new(cycle.len(), inner.iter().copied()), vec![0; cycle.len()]);
    inner.iter().for_each(|&(_, to)| waits_for[to] += 1);
    let mut is_reached = vec![false; cycle.len()];
    let mut unseen: Vec<usize> =
        outer.into_iter().map(|(_, to)| to).filter(|&to| to < goods).collect();
    while let Some(node) = unseen.pop() {
        if !std::mem::replace(&mut is_reached[node], true) {
            for &next in onward.of(node) {
                waits_for[next] -= 1;
                unseen.extend((next < goods || waits_for[next] == 0).then_some(next));
            }
        }
    }
    (0..goods).filter(|&good| !is_reached[good]).collect()
}
