//! The cheapest plan, by counting first and ordering after.
//!
//! The integer program ignores order, so its optimum is a lower bound, and is the answer if it has
//! an order. If it has none, the obstacle splits all true plans into cases that each exclude it.
//! The cases are programs again, and the cheapest open one goes first.

use std::collections::BTreeMap;

use super::case::Case;
use super::net::Net;
use super::order::{Cause, order};
use super::solve::Found;
use crate::integer::{Int, Meter, Outcome, cost_of};

/// The steps in which a solution may still be ordered after time has run out.
const GRACE: u64 = 2_000_000;
/// Each case holds rows of its own, so this limits the memory.
const MOST_CASES: usize = 100_000;
/// The most goods that may pass through a plan. Sums of such amounts fit an `i128`.
const MOST_GOODS: i128 = 1 << 120;

pub(super) struct Counting<'n> {
    net: &'n Net,
    /// By lower bound, and then the newest first.
    open: BTreeMap<(Int, i64), Case>,
    cases_made: i64,
    /// The least cost of the cases that were put aside without a proof.
    unsettled: Option<Int>,
    /// Whether one was put aside for its size.
    pub(super) is_too_large: bool,
}

impl<'n> Counting<'n> {
    pub(super) fn new(net: &'n Net) -> Self {
        let open = BTreeMap::from([((Int::ZERO, 0), Case::default())]);
        Self { net, open, cases_made: 0, unsettled: None, is_too_large: false }
    }

    /// Whether a case is open that could improve on what was found.
    pub(super) fn has_work(&self, found: &Found) -> bool {
        self.open.first_key_value().is_some_and(|((bound, _), _)| found.could_improve(bound))
    }

    /// Works until that is no longer so, or the meter runs out.
    pub(super) fn work(&mut self, found: &mut Found, meter: &mut Meter<'_>) {
        while self.has_work(found) {
            let Some(((bound, _), case)) = self.open.pop_first() else { break };
            self.solve(bound, case, found, meter);
            if meter.spend(self.net.trades.len()).is_err() {
                break;
            }
        }
        found.learn(
            self.open
                .keys()
                .next()
                .map(|(bound, _)| bound)
                .into_iter()
                .chain(&self.unsettled)
                .min(),
        );
    }

    fn solve(&mut self, bound: Int, case: Case, found: &mut Found, meter: &mut Meter<'_>) {
        let program = case.program(self.net);
        let costs = program.costs.clone();
        let Some(Outcome { bound: least, best }) = program.solve(meter) else { return };
        let bound = bound.max(least);
        let Some(values) = best else { return self.add(bound, case) };
        let cost = cost_of(&costs, &values);
        let Some(uses) = self.small(&values[..self.net.trades.len()]) else {
            self.is_too_large |= cost == bound;
            return if cost == bound { self.put_aside(bound) } else { self.add(bound, case) };
        };
        let ordered = match meter.spend(0) {
            Ok(()) => order(self.net, &uses, meter),
            Err(_) => order(
                self.net,
                &uses,
                &mut Meter::new(GRACE, &mut |_| std::ops::ControlFlow::Continue(())),
            ),
        };
        match ordered {
            Ok(moves) => {
                found.offer(cost, moves);
                self.add(bound, case);
            }
            Err(obstacle) if meter.spend(0).is_ok() => {
                if matches!(obstacle.cause, Cause::Unknown) {
                    self.put_aside(bound.clone());
                }
                for case in case.split(self.net, &obstacle, &uses).into_iter().rev() {
                    self.add(bound.clone(), case);
                }
            }
            Err(_) => self.add(bound, case),
        }
    }

    fn add(&mut self, bound: Int, case: Case) {
        self.cases_made += 1;
        if self.open.len() * case.rows.len() > 10 * MOST_CASES || self.open.len() > MOST_CASES {
            return self.put_aside(bound);
        }
        self.open.insert((bound, -self.cases_made), case);
    }

    fn put_aside(&mut self, bound: Int) {
        self.unsettled = self.unsettled.take().into_iter().chain([bound]).min();
    }

    /// The uses, unless too many goods pass through them.
    fn small(&self, values: &[Int]) -> Option<Vec<i128>> {
        let uses: Vec<i128> = values.iter().map(Int::to_i128).collect::<Option<_>>()?;
        let mut lines = self
            .net
            .trades
            .iter()
            .zip(&uses)
            .flat_map(|(trade, &uses)| trade.lines.iter().map(move |line| (line, uses)));
        let goods = lines.try_fold(0i128, |sum, (line, uses)| {
            sum.checked_add(uses.checked_mul(line.give + line.get)?)
        })?;
        (goods < MOST_GOODS).then_some(uses)
    }
}
