//! Lets the two searches take turns on one question, and keeps what they find.

use super::PlanError;
use super::backward::Backward;
use super::counting::Counting;
use super::net::Net;
use super::run::Move;
use crate::integer::{Int, Meter};

/// Counting has the first turn, which settles nearly every question.
const FIRST_TURN: u64 = 1_000_000;

pub(super) struct Found {
    /// The cheapest plan so far, with its cost.
    pub(super) best: Option<(Int, Vec<Move>)>,
    /// No plan costs less. `None` is a proof that there is no plan.
    pub(super) bound: Option<Int>,
    /// Whether a solution was passed over because its counts are far past the limit.
    is_too_large: bool,
}

pub(super) fn cheapest(net: &Net, meter: &mut Meter<'_>) -> Found {
    let mut found = Found { best: None, bound: Some(Int::ZERO), is_too_large: false };
    let (mut counting, mut backward, mut turn) =
        (Counting::new(net), Backward::new(net), FIRST_TURN);
    loop {
        // A program that is cut off starts anew, so counting is cut off only for a rival.
        meter.within(if backward.has_work() { turn } else { u64::MAX }, |meter| {
            counting.work(&mut found, meter)
        });
        found.is_too_large = counting.is_too_large && !found.is_proven();
        if !found.is_too_large {
            _ = meter.within(turn / 2, |meter| backward.work(&mut found, meter));
        }
        let has_work = counting.has_work(&found) || backward.has_work();
        if found.is_proven() || found.is_too_large || meter.is_spent() || !has_work {
            return found;
        }
        turn = turn.saturating_mul(3);
    }
}

impl Found {
    pub(super) fn is_proven(&self) -> bool {
        self.bound.as_ref().is_none_or(|bound| !self.could_improve(bound))
    }

    /// What was made of the best plan. Too large a count is an error only if no better can follow.
    pub(super) fn judge<T>(
        &self,
        made: Option<Result<T, PlanError>>,
    ) -> Result<Option<T>, PlanError> {
        match made {
            _ if self.is_too_large => Err(PlanError::TooLarge),
            Some(Err(_)) if !self.is_proven() => Ok(None),
            made => made.transpose(),
        }
    }

    pub(super) fn could_improve(&self, cost: &Int) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| cost < best)
    }

    pub(super) fn offer(&mut self, cost: Int, moves: Vec<Move>) {
        if self.could_improve(&cost) {
            self.best = Some((cost, moves));
        }
    }

    /// No plan that improves on the best costs less than `bound`. With `None`, there is no such plan.
    pub(super) fn learn(&mut self, bound: Option<&Int>) {
        let bound = bound.into_iter().chain(self.best.as_ref().map(|(cost, _)| cost)).min();
        self.bound = self.bound.as_ref().zip(bound).map(|(old, new)| old.max(new).clone());
    }
}
