//! The best plan so far and the best bound, which all searches share and can only improve.

use super::trim::trim;
use crate::integer::Int;
use crate::meter::{Meter, Stopped};
use crate::plan::model::moves::{Move, least_hand, renumbered, uses};
use crate::plan::model::net::{Net, Supply};
use crate::plan::model::overflow::{self, Overflow};

/// One way to look for plans or bounds.
pub(crate) trait Search {
    /// One of the [`shares`](super::shares).
    fn share(&self, net: &Net, best: &Incumbent) -> u64;

    /// Works until it has nothing more to add. After a stop it can be called again.
    fn work(
        &mut self,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped>;
}

/// The one owner of a question's best plan. It checks each plan that it is handed.
pub(crate) struct Incumbent {
    /// Its counts are within the limit.
    pub(crate) solution: Option<Solution>,
    /// No plan costs less. `None` is a proof that there is no plan.
    pub(crate) bound: Option<Int>,
    /// Set once a cheaper plan was refused for its counts. The search that found it takes it to be
    /// the best, so no bound is believed from then on.
    pub(crate) refused: Option<Overflow>,
    /// Whether a search has passed over uses that were too large to count with.
    pub(crate) met_too_large: bool,
}

/// A plan that is known to work.
pub(crate) struct Solution {
    pub(crate) cost: Int,
    /// Offers only.
    pub(crate) moves: Vec<Move>,
    /// The trades that fetch what they lack, with their uses.
    fetched: Vec<(usize, i128)>,
}

impl Incumbent {
    pub(crate) fn new() -> Self {
        Self { solution: None, bound: Some(Int::ZERO), refused: None, met_too_large: false }
    }

    /// Whether the solution is the cheapest, or it is known that there is none.
    pub(crate) fn is_proven(&self) -> bool {
        self.bound.as_ref().is_none_or(|bound| !self.could_improve(bound))
    }

    pub(crate) fn could_improve(&self, cost: &Int) -> bool {
        self.solution.as_ref().is_none_or(|best| *cost < best.cost)
    }

    /// The cost of the solution, to guide a search. Without one it is far above any cost.
    pub(crate) fn rough_cost(&self) -> f64 {
        self.solution.as_ref().map_or(1e300, |best| best.cost.roughly())
    }

    /// How many times the bound the solution costs, if there is one.
    pub(crate) fn gap(&self) -> Option<f64> {
        Some(self.solution.as_ref()?.cost.roughly() / self.bound.as_ref()?.roughly())
    }

    /// Takes these moves as the best plan, if they are one and are cheaper.
    pub(crate) fn consider(&mut self, net: &Net, moves: &[Move]) {
        let Some(solution) = Solution::new(net, moves) else { return };
        if self.could_improve(&solution.cost) {
            match overflow::check(net, &solution.moves) {
                Ok(()) => self.solution = Some(solution),
                Err(overflow) => self.refused = Some(overflow),
            }
        }
    }

    /// Records that no plan that is cheaper than the best costs less than `bound`.
    pub(crate) fn raise_bound(&mut self, bound: &Int) {
        let bound = self.solution.as_ref().map_or(bound, |best| bound.min(&best.cost));
        if let Some(known) = &mut self.bound
            && bound > known
            && self.refused.is_none()
        {
            *known = bound.clone();
        }
    }

    /// Records that no plan is cheaper than the best, or without one, that there is no plan.
    pub(crate) fn close(&mut self) {
        if self.refused.is_none() {
            self.bound = self.solution.as_ref().map(|best| best.cost.clone());
        }
    }
}

impl Solution {
    /// The plan that fetches what these moves lack and then makes them, without its idle trades.
    ///
    /// `None` if that cannot be fetched. So a search need not be trusted to hand in a valid plan.
    fn new(net: &Net, moves: &[Move]) -> Option<Self> {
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

        let lacking = |(good, supply): (usize, &Option<Supply>)| {
            Some(((*supply)?.trade, needed[good] - net.have[good])).filter(|&(_, count)| count > 0)
        };
        let fetched: Vec<_> = net.supplies.iter().enumerate().filter_map(lacking).collect();

        let mut cost = Int::ZERO;
        for &(trade, uses) in fetched.iter().chain(&uses(&moves)) {
            cost = &cost + &(&Int::from(uses) * &Int::from(net.trades[trade].cost));
        }
        Some(Self { cost, moves, fetched })
    }

    /// Its moves, after those that fetch what it needs.
    pub(crate) fn with_fetching(&self) -> Vec<Move> {
        let fetching = self.fetched.iter().map(|&(supply, count)| Move::trade(supply, count));
        fetching.chain(self.moves.iter().cloned()).collect()
    }
}
