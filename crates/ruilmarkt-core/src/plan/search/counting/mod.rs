//! The cheapest plan, by counting first and ordering after.
//!
//! The integer program ignores order, so its optimum is a lower bound, and is the answer if it has
//! an order. If it has none, the obstacle splits all true plans into cases that each exclude it.
//! The cases are programs again, and the cheapest open one goes first.

mod case;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use self::case::Case;
use super::incumbent::{Incumbent, Search};
use super::order::{Cause, order};
use super::shares;
use crate::integer::{Int, Solver, Unsolvable};
use crate::meter::{Meter, Stopped};
use crate::plan::model::net::Net;

/// The most steps for ordering one optimum, and again for splitting its case.
const STEPS_TO_ORDER: u64 = 20_000_000;
/// The most steps for ordering a solution that is not known to be the optimum.
const STEPS_TO_TRY: u64 = 200_000;
/// The most rows and terms in all open cases together, which limits the memory.
const MAX_STORED: usize = 3_000_000;
/// Past both of these, the solver's numbers outgrow a machine word long before it nears a proof.
const MANY_GOODS: usize = 50;
const WIDE_GAP: f64 = 1.15;

pub(crate) struct Counting {
    /// By lower bound, and then the newest first.
    open: BTreeMap<(Int, Reverse<u64>), Case>,
    /// The case that a stop broke off.
    paused: Option<Active>,
    cases_made: u64,
    stored: usize,
    /// The least bound of the cases that were put aside without a proof.
    unsettled: Option<Int>,
}

/// A case that is being solved.
struct Active {
    case: Case,
    bound: Int,
    solver: Solver,
    /// The last uses that were offered as a plan before the case was solved.
    tried: Vec<i128>,
}

impl Search for Counting {
    fn share(&self, net: &Net, best: &Incumbent) -> u64 {
        let is_far = net.goods() > MANY_GOODS && best.gap().is_some_and(|gap| gap > WIDE_GAP);
        if is_far { shares::COUNTING_WHEN_FAR } else { shares::COUNTING }
    }

    fn work(
        &mut self,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let outcome = self.solve_cases(net, best, meter);

        let open = self.open.keys().next().map(|(bound, _)| bound);
        let paused = self.paused.as_ref().map(|active| &active.bound);
        match [open, paused, self.unsettled.as_ref()].into_iter().flatten().min() {
            Some(bound) => best.raise_bound(bound),
            None => best.close(),
        }
        outcome
    }
}

impl Counting {
    pub(crate) fn new() -> Self {
        let open = BTreeMap::from([((Int::ZERO, Reverse(0)), Case::default())]);
        Self { open, paused: None, cases_made: 0, stored: 0, unsettled: None }
    }

    fn solve_cases(
        &mut self,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        while let Some(mut active) = self.next_case(net, best, meter)? {
            let outcome = active.solver.solve(meter);
            active.bound = active.solver.bound().max(active.bound);
            if !best.could_improve(&active.bound) {
                continue;
            }
            if outcome.is_err() {
                active.try_solution(net, best, meter);
                self.paused = Some(active);
                return outcome;
            }
            self.settle(active, net, best, meter);
        }
        Ok(())
    }

    /// The next case that could improve on the best.
    fn next_case(
        &mut self,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Active>, Stopped> {
        if let Some(active) = self.paused.take() {
            return Ok(Some(active));
        }
        while let Some(first) = self.open.first_entry() {
            if !best.could_improve(&first.key().0) {
                break;
            }
            meter.spend(0)?;
            let ((bound, _), case) = first.remove_entry();
            self.stored -= case.size();

            let program = case.program(net);
            meter.count(4 * program.size());
            match meter.in_one_go(u64::MAX, |meter| Solver::new(program, meter)) {
                Ok(solver) => return Ok(Some(Active { case, bound, solver, tried: Vec::new() })),
                Err(Unsolvable::NoSolution) => {}
                Err(Unsolvable::TooLarge) => self.pass_over(bound, net, best),
            }
        }
        Ok(None)
    }

    /// Makes a plan of a solved case's optimum, or else splits the case.
    fn settle(&mut self, active: Active, net: &Net, best: &mut Incumbent, meter: &mut Meter<'_>) {
        let Active { case, bound, solver, .. } = active;
        let Some(values) = solver.solution() else { return };
        let Some(uses) = countable_uses(net, &values) else {
            return self.pass_over(bound, net, best);
        };

        let obstacle = match meter.in_one_go(STEPS_TO_ORDER, |meter| order(net, &uses, meter)) {
            Ok(moves) => return best.consider(net, &moves),
            Err(obstacle) => obstacle,
        };
        let cases =
            meter.in_one_go(STEPS_TO_ORDER, |meter| case.split(net, &obstacle, &uses, meter));
        if cases.is_err() || matches!(obstacle.cause, Cause::Unknown) {
            self.put_aside(bound.clone());
        }
        for case in cases.into_iter().flatten().rev() {
            self.add(bound.clone(), case);
        }
    }

    fn add(&mut self, bound: Int, case: Case) {
        if self.stored > MAX_STORED {
            return self.put_aside(bound);
        }
        self.stored += case.size();
        self.cases_made += 1;
        self.open.insert((bound, Reverse(self.cases_made)), case);
    }

    /// Leaves a case whose counts are far past the limit.
    fn pass_over(&mut self, bound: Int, net: &Net, best: &mut Incumbent) {
        if !net.limits_trades() {
            best.met_too_large = true;
            self.put_aside(bound);
        }
    }

    fn put_aside(&mut self, bound: Int) {
        self.unsettled = self.unsettled.take().into_iter().chain([bound]).min();
    }
}

impl Active {
    /// Offers the solver's best so far as a plan, if it is new and easy to order.
    fn try_solution(&mut self, net: &Net, best: &mut Incumbent, meter: &mut Meter<'_>) {
        meter.count(net.trades.len());
        let uses = self.solver.solution().and_then(|values| countable_uses(net, &values));
        let Some(uses) = uses.filter(|uses| *uses != self.tried) else { return };

        // This is also the last chance for a solution when time has run out.
        if let Ok(moves) = Meter::unwatched(STEPS_TO_TRY, |meter| order(net, &uses, meter)) {
            best.consider(net, &moves);
        }
        self.tried = uses;
    }
}

/// The uses of each trade in a solution, unless too many goods pass through them.
fn countable_uses(net: &Net, values: &[Int]) -> Option<Vec<i128>> {
    let uses: Vec<i128> =
        values[..net.trades.len()].iter().map(Int::to_i128).collect::<Option<_>>()?;
    net.can_count(uses.iter().copied().enumerate()).then_some(uses)
}
