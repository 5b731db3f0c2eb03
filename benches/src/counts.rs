//! The planner's peer: `microlp`, which gets a pruned market and finds only how often to trade.

use std::collections::BTreeSet;
use std::time::Duration;

use microlp::{ComparisonOp, OptimizationDirection, Problem};
use spellen::ruilmarkt::{Hand, Offer, Ruilmarkt};

/// What is made as low as can be. Every value and effort is 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The trades.
    Plan,
    /// The trades and the items to fetch.
    Bill,
    /// The same for the peer, while the planner gives advice.
    Advice,
}

/// A question, with the offers that can help. Finding those is not on the peer's clock.
pub(crate) struct Question<'m> {
    pub(crate) market: &'m Ruilmarkt,
    pub(crate) have: Hand,
    pub(crate) want: Hand,
    pub(crate) kind: Kind,
    offers: Vec<Offer<'m>>,
}

impl<'m> Question<'m> {
    pub(crate) fn new(market: &'m Ruilmarkt, have: Hand, want: Hand, kind: Kind) -> Self {
        let mut needed: BTreeSet<usize> =
            want.iter().map(|(good, _)| market.good(good).unwrap().index()).collect();
        loop {
            let helps =
                |offer: &Offer<'_>| offer.get().any(|(good, _)| needed.contains(&good.index()));
            let offers: Vec<_> = market.offers().filter(helps).collect();

            let known = needed.len();
            needed
                .extend(offers.iter().flat_map(|offer| offer.give()).map(|(good, _)| good.index()));
            if needed.len() == known {
                return Self { market, have, want, kind, offers };
            }
        }
    }

    /// The least cost of any counts whose sums hold, if it proves one in time.
    pub(crate) fn least_by_microlp(&self, limit: Duration) -> Option<u64> {
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        problem.set_time_limit(limit);

        let mut rows = vec![Vec::new(); self.market.goods().len()];
        for offer in &self.offers {
            let uses = problem.add_integer_var(1.0, (0.0, f64::INFINITY));
            let paid = offer.give().map(|(good, count)| (good, -(count as f64)));
            for (good, change) in paid.chain(offer.get().map(|(good, count)| (good, count as f64)))
            {
                match rows[good.index()].last_mut() {
                    Some((last, sum)) if *last == uses => *sum += change,
                    _ => rows[good.index()].push((uses, change)),
                }
            }
        }
        if self.kind != Kind::Plan {
            for good in self.market.gatherable() {
                if !rows[good.index()].is_empty() {
                    rows[good.index()]
                        .push((problem.add_integer_var(1.0, (0.0, f64::INFINITY)), 1.0));
                }
            }
        }

        for (good, row) in self.market.goods().zip(rows).filter(|(_, row)| !row.is_empty()) {
            let lacking = self.want.count(good) as f64 - self.have.count(good) as f64;
            problem.add_constraint(row, ComparisonOp::Ge, lacking);
        }
        let outcome = problem.solve().ok().filter(|outcome| outcome.is_optimal())?;
        Some(outcome.solution()?.objective().round() as u64)
    }
}
