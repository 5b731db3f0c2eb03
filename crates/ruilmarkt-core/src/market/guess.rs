//! What a bill takes to be fetchable, where nobody has said.
//!
//! The raw goods always suffice, but in a cycle they are more than a player can find: blocks of
//! clay lie nowhere, and a template is rare though it can be copied. So packed forms are left out,
//! and the other raw goods that an offer yields are a last resort.

use std::collections::{BTreeMap, BTreeSet};

use super::{Guess, Ruilmarkt};
use crate::graph::components;

/// Rates that differ from 1 by less are taken to be 1.
const ROUNDING: f64 = 1e-9;
/// More goods that all turn into each other are a currency exchange, and no packs.
const MAX_FORMS: usize = 64;

/// An offer that turns one raw good into one other, whatever else it needs that can be made.
struct Conversion {
    from: usize,
    to: usize,
    /// What one item yields.
    rate: f64,
}

impl Ruilmarkt {
    /// Of the market as it was built, before its rates and other changes of its offers.
    pub(crate) fn guess(&self) -> &Guess {
        self.0.origin.0.as_ref().unwrap_or(self).own_guess()
    }

    /// Of the market as it is. With these goods, every wish can be had.
    pub(crate) fn own_guess(&self) -> &Guess {
        self.0.guess.get_or_init(|| {
            let mut raw = self.raw_goods();
            let packed = self.packed_forms(&raw);
            raw.retain(|good| !packed.contains(good));

            let yielded: BTreeSet<usize> = self.offers().flat_map(|offer| offer.gained()).collect();
            let resorts = raw.iter().copied().filter(|good| yielded.contains(good)).collect();
            Guess { raw, resorts }
        })
    }

    /// The raw goods that are made of several of another, and give all of those back.
    fn packed_forms(&self, raw: &[usize]) -> BTreeSet<usize> {
        let mut conversions = Vec::new();
        for offer in self.offers().filter(|offer| !offer.takes_groups() && offer.limit().is_none())
        {
            let lines = offer.lines().filter(|line| raw.binary_search(&line.good).is_ok());
            let mut changes: Vec<_> = lines.filter(|line| line.gain() != 0).collect();
            changes.sort_by_key(|line| line.gain());
            if let [from, to] = changes[..]
                && from.gain() < 0
                && to.gain() > 0
            {
                let rate = to.gain() as f64 / -from.gain() as f64;
                conversions.push(Conversion { from: from.good, to: to.good, rate });
            }
        }

        let edges: Vec<_> = conversions.iter().map(|it| (it.from, it.to)).collect();
        let family = components(self.goods().len(), &edges);
        let mut families: BTreeMap<usize, Vec<Conversion>> = BTreeMap::new();
        for conversion in conversions.into_iter().filter(|it| family[it.from] == family[it.to]) {
            families.entry(family[conversion.from]).or_default().push(conversion);
        }
        families.values().flat_map(|conversions| packed_in_family(conversions)).collect()
    }
}

/// Among goods that all turn into each other. The best rates come by Floyd and Warshall's method.
fn packed_in_family(conversions: &[Conversion]) -> Vec<usize> {
    let forms = Vec::from_iter(conversions.iter().map(|it| it.from).collect::<BTreeSet<_>>());
    if forms.len() > MAX_FORMS {
        return Vec::new();
    }
    let places = || 0..forms.len();
    let place = |good: usize| forms.partition_point(|&form| form < good);

    let mut rates = vec![vec![0.0f64; forms.len()]; forms.len()];
    for &Conversion { from, to, rate } in conversions {
        rates[place(from)][place(to)] = rate.max(rates[place(from)][place(to)]);
    }
    for via in places() {
        for (from, to) in places().flat_map(|from| places().map(move |to| (from, to))) {
            rates[from][to] = rates[from][to].max(rates[from][via] * rates[via][to]);
        }
    }

    // Where going round makes more, no form has a size.
    if places().any(|form| rates[form][form] > 1.0 + ROUNDING) {
        return Vec::new();
    }
    let packs_into = |small: usize, large: usize| {
        let is_lossless = rates[small][large] * rates[large][small] > 1.0 - ROUNDING;
        is_lossless && rates[small][large] < 1.0 - ROUNDING
    };
    let packed = places().filter(|&large| places().any(|small| packs_into(small, large)));
    packed.map(|large| forms[large]).collect()
}
