//! The best plan so far and the best bound, which all searches share and can only improve.

use super::moves::{Move, least_hand, renumbered, uses};
use super::net::Net;
use super::trim::trim;
use crate::integer::Int;
use crate::meter::{Meter, Stopped};

/// One way to look for plans or bounds.
pub(super) trait Search {
    /// Its weight when the time is shared out.
    fn share(&self, best: &Best) -> u64;

    /// Works until it has nothing more to add. After a stop it can be called again.
    fn work(&mut self, net: &Net, best: &mut Best, meter: &mut Meter<'_>) -> Result<(), Stopped>;
}

pub(super) struct Best {
    pub(super) solution: Option<Solution>,
    /// No plan costs less. `None` is a proof that there is no plan.
    pub(super) bound: Option<Int>,
    /// Whether a search has passed over uses that were too large to count with.
    pub(super) met_too_large: bool,
}

/// A plan that is known to work.
pub(super) struct Solution {
    pub(super) cost: Int,
    /// Offers only.
    pub(super) moves: Vec<Move>,
    /// The goods that must be fetched before them, with their counts.
    pub(super) fetched: Vec<(usize, i128)>,
}

impl Best {
    pub(super) fn new() -> Self {
        Self { solution: None, bound: Some(Int::ZERO), met_too_large: false }
    }

    /// Whether the solution is the cheapest, or it is known that there is none.
    pub(super) fn is_proven(&self) -> bool {
        self.bound.as_ref().is_none_or(|bound| !self.could_improve(bound))
    }

    pub(super) fn could_improve(&self, cost: &Int) -> bool {
        self.solution.as_ref().is_none_or(|best| *cost < best.cost)
    }

    /// The cost of the solution, to guide a search. Without one it is far above any cost.
    pub(super) fn rough_cost(&self) -> f64 {
        self.solution.as_ref().map_or(1e300, |best| best.cost.roughly())
    }

    /// Takes these moves as the best plan, if they are one and are cheaper.
    pub(super) fn consider(&mut self, net: &Net, moves: &[Move]) {
        if let Some(solution) = Solution::new(net, moves) {
            self.keep_if_cheaper(solution);
        }
    }

    pub(super) fn keep_if_cheaper(&mut self, solution: Solution) {
        if self.could_improve(&solution.cost) {
            self.solution = Some(solution);
        }
    }

    /// Records that no plan that is cheaper than the best costs less than `bound`.
    pub(super) fn raise_bound(&mut self, bound: &Int) {
        let bound = self.solution.as_ref().map_or(bound, |best| bound.min(&best.cost));
        if let Some(known) = &mut self.bound
            && bound > known
        {
            *known = bound.clone();
        }
    }

    /// Records that no plan is cheaper than the best, or without one, that there is no plan.
    pub(super) fn close(&mut self) {
        self.bound = self.solution.as_ref().map(|best| best.cost.clone());
    }
}

impl Solution {
    /// The plan that fetches what these moves lack and then makes them, without its idle trades.
    ///
    /// `None` if that cannot be fetched. So a search need not be trusted to hand in a valid plan.
    pub(super) fn new(net: &Net, moves: &[Move]) -> Option<Self> {
        let offers = net.offers();
        let mut moves = renumbered(moves, &|trade| offers.contains(&trade).then_some(trade));
        if !net.can_count(uses(&moves)) {
            return None;
        }

        let needed = least_hand(&moves, &net.trades, &net.want);
        if (0..net.goods()).any(|good| needed[good] > net.available(good)) {
            return None;
        }
        let needed = trim(net, &mut moves, needed);

        let trades: i128 = uses(&moves).iter().map(|&(_, uses)| uses).sum();
        let mut cost = Int::from(net.offer_cost * trades);
        let mut fetched = Vec::new();
        for (good, supply) in net.supplies.iter().enumerate() {
            let lacking = needed[good] - net.have[good];
            if let Some(supply) = supply.filter(|_| lacking > 0) {
                cost = &cost + &(&Int::from(lacking) * &Int::from(supply.price));
                fetched.push((good, lacking));
            }
        }
        Some(Self { cost, moves, fetched })
    }

    /// Its moves, after those that fetch what it needs.
    pub(super) fn with_fetching(&self, net: &Net) -> Vec<Move> {
        let fetch =
            |&(good, count): &(usize, i128)| Some(Move::trade(net.supplies[good]?.trade, count));
        self.fetched.iter().filter_map(fetch).chain(self.moves.iter().cloned()).collect()
    }

    /// The same plan by the market's numbers, with what it fetches sorted by name.
    pub(super) fn export(&self, net: &Net) -> Self {
        let in_market = |&(good, count): &(usize, i128)| (net.market_goods[good], count);
        let mut fetched: Vec<_> = self.fetched.iter().map(in_market).collect();
        fetched.sort_unstable();
        Self { cost: self.cost.clone(), moves: net.export(&self.moves), fetched }
    }
}
