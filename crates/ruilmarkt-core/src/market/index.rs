//! Which offers make each good, and which goods are raw.

use std::collections::BTreeMap;
use std::mem::replace;

use super::Ruilmarkt;
use crate::graph::{Lists, components};
use crate::{Good, Offer};

impl Ruilmarkt {
    /// What a player can go and fetch, sorted by name: the market's `gather`, or else the raw goods.
    ///
    /// A good is raw if an endless stock of everything outside its own cycle cannot buy it, where
    /// two goods share a cycle if each goes into the other. One good goes into another if an
    /// offer takes the first and yields more of the second than it takes, so a tool that just comes
    /// back ties nothing into a cycle. An offer with a limit does not count, so raw goods always suffice.
    pub fn gatherable(&self) -> impl ExactSizeIterator<Item = Good<'_>> {
        let goods = match &self.0.gather {
            Some(listed) => listed,
            None => self.0.raw.get_or_init(|| self.raw_goods()),
        };
        goods.iter().map(|&good| self.0.goods.get(good))
    }

    /// By good, the offers that leave a hand with more of it. Of the rates, only the cheapest count.
    pub(crate) fn makers(&self) -> &Lists {
        self.0.makers.get_or_init(|| {
            // The rates are listed dearest first, so each replaces a dearer one.
            let mut cheapest_rates = BTreeMap::new();
            for rate in self.offers().skip(self.0.listed) {
                cheapest_rates.insert((rate.give[0].good, rate.get[0].good), rate);
            }

            let mut gains = Vec::with_capacity(self.0.offers.len());
            let listed = self.offers().take(self.0.listed);
            for offer in listed.chain(cheapest_rates.into_values()).chain(self.choices()) {
                gains.extend(offer.gained().map(|good| (good, offer.index)));
            }
            Lists::new(self.goods_and_groups(), gains.into_iter())
        })
    }

    fn choices(&self) -> impl Iterator<Item = Offer<'_>> {
        (self.first_choice()..self.0.offers.len()).map(|index| self.offer_at(index))
    }

    /// With the offers as nodes too, an offer lies in the one cycle that it both takes from and
    /// adds to. It can be paid once what it takes from that cycle can be bought. To other cycles it
    /// gives at once.
    pub(super) fn raw_goods(&self) -> Vec<usize> {
        let goods = self.goods_and_groups();
        let nodes = goods + self.0.offers.len();
        let mut edges = Vec::new();
        for offer in self.offers().filter(|offer| offer.limit().is_none()).chain(self.choices()) {
            let node = goods + offer.index;
            edges.extend(offer.give.iter().map(|item| (item.good, node)));
            edges.extend(offer.gained().map(|good| (node, good)));
        }

        let cycle = components(nodes, &edges);
        let (inner, outer): (Vec<_>, Vec<_>) =
            edges.into_iter().partition(|&(from, to)| cycle[from] == cycle[to]);
        let successors = Lists::new(nodes, inner.iter().copied());
        let mut waits_for = vec![0; nodes];
        for &(_, to) in &inner {
            waits_for[to] += 1;
        }

        let mut is_bought = vec![false; nodes];
        let mut pending: Vec<usize> =
            outer.into_iter().map(|(_, to)| to).filter(|&to| to < goods).collect();
        while let Some(node) = pending.pop() {
            if replace(&mut is_bought[node], true) {
                continue;
            }
            for &next in successors.of(node) {
                waits_for[next] -= 1;
                if next < goods || waits_for[next] == 0 {
                    pending.push(next);
                }
            }
        }
        (0..self.goods().len()).filter(|&good| !is_bought[good]).collect()
    }
}
