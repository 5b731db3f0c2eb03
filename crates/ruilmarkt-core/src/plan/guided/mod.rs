//! Good plans for large markets, where no exact search gets far. It proves only a first bound.
//!
//! Each try starts with a new [`ranking`] of the goods, which keeps the best plan's recipes in order
//! and admits others at random. Then one of three methods looks for a better plan. The methods share
//! the time equally, but time that brought a real gain is not counted.

mod attempt;
mod bound;
mod dive;
mod flow;
mod local;
mod program;
mod ranking;

use self::attempt::Attempt;
use self::bound::proven_bound;
use self::dive::Style;
use self::program::program;
use self::ranking::Ranker;
use super::best::{Best, Search};
use super::moves::Move;
use super::net::Net;
use crate::linear::{NoOptimum, Simplex};
use crate::meter::{Meter, Stopped};
use crate::random::Random;

/// The steps for a try, for each line of the net. A dive may take more once it has been given long.
const DIVE_EFFORT: u64 = 1000;
const LOCAL_EFFORT: u64 = 100;
/// After this many tries in a row that bring nothing, it takes less of the time, and then it ends.
const TRIES_UNTIL_STALE: u32 = 100;
const TRIES_UNTIL_DONE: u32 = 5000;
/// Within this factor of the bound there is little to gain, and a proof is the better use of time.
const NEAR: f64 = 1.05;
/// A try that saves this share of the cost is not counted as time spent.
const REAL_GAIN: f64 = 0.02;

pub(super) struct Guided {
    ranker: Option<Ranker>,
    relaxed: Relaxed,
    /// The best plan without loops, from which the ranked methods go on.
    ranked_best: Best,
    /// The methods that are left, each with the steps that count against it.
    methods: Vec<(Method, u64)>,
    random: Random,
    tries: u32,
    fruitless_tries: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    /// Rounds the program in which only ranked yields count. That is quick, and has few cycles.
    RankedDive,
    /// Changes one recipe at a time.
    Local,
    /// Rounds a program in which some or all other yields count too, and keeps its small loops.
    LoopDive,
}

/// The program in which all yields count.
enum Relaxed {
    Unsolved(Option<Simplex>),
    Solved(Simplex),
}

impl Search for Guided {
    fn share(&self, best: &Best) -> u64 {
        let is_near =
            best.bound.as_ref().is_some_and(|bound| best.rough_cost() < NEAR * bound.roughly());
        if is_near || self.fruitless_tries >= TRIES_UNTIL_STALE { 2 } else { 32 }
    }

    fn work(&mut self, net: &Net, best: &mut Best, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        while !best.is_proven() && self.fruitless_tries < TRIES_UNTIL_DONE {
            let Some(&(method, steps)) = self.methods.iter().min_by_key(|(_, steps)| steps) else {
                break;
            };
            let began = meter.spent();
            let cost_before = best.rough_cost();

            meter.spend(0)?;
            self.try_method(method, steps, net, best, meter);

            let saved = 1.0 - best.rough_cost() / cost_before;
            let counted =
                (meter.spent() - began) as f64 * (1.0 - saved.max(0.0) / REAL_GAIN).max(0.0);
            for (_, steps) in self.methods.iter_mut().filter(|(other, _)| *other == method) {
                *steps += 1 + counted as u64;
            }
            self.tries += 1;
            self.fruitless_tries = if saved > 0.0 { 0 } else { self.fruitless_tries + 1 };
        }
        Ok(())
    }
}

impl Guided {
    pub(super) fn new() -> Self {
        Self {
            ranker: None,
            relaxed: Relaxed::Unsolved(None),
            ranked_best: Best::new(),
            methods: vec![(Method::RankedDive, 0), (Method::Local, 0), (Method::LoopDive, 0)],
            random: Random::new(0),
            tries: 0,
            fruitless_tries: 0,
        }
    }

    /// `steps` are those that the method has had.
    fn try_method(
        &mut self,
        method: Method,
        steps: u64,
        net: &Net,
        best: &mut Best,
        meter: &mut Meter<'_>,
    ) {
        if method == Method::LoopDive && matches!(self.relaxed, Relaxed::Unsolved(_)) {
            return self.solve_relaxed(net, best, meter);
        }

        let size = net.size() as u64;
        let plan = self.plan_to_keep(method, net, best);
        let ranker = self.ranker.get_or_insert_with(|| Ranker::new(net, meter));
        let ranking = ranker.rank(net, &plan, &mut self.random, meter);
        let dive_steps = (DIVE_EFFORT * size).max(steps);
        let mut attempt = Attempt {
            net,
            ranking: &ranking,
            best,
            ranked_best: &mut self.ranked_best,
            random: &mut self.random,
        };
        if meter.is_spent() {
            return;
        }
        if method == Method::Local {
            let steps = LOCAL_EFFORT * size;
            return meter.in_one_go(2 * steps, |meter| attempt.change_recipes(&plan, steps, meter));
        }

        let mut style = Style::random(attempt.random);
        let unranked_share = match method {
            Method::LoopDive => attempt.random.choose(&[0.1, 0.3, 0.6, 1.0, 1.0]),
            _ => {
                style.largest_loop = 0;
                0.0
            }
        };
        let partial;
        let program = match &self.relaxed {
            Relaxed::Solved(full) if unranked_share == 1.0 => full,
            _ => {
                // A good in the hand is mostly ranked first, but may have to be made all the same.
                let counts = |trade, good, random: &mut Random| {
                    ranking.counts(trade, good)
                        || net.have[good] > 0
                        || random.fraction() < unranked_share
                };
                partial = program(net, counts, attempt.random, meter);
                &partial
            }
        };
        meter.in_one_go(dive_steps, |meter| attempt.dive(program, style, meter));
    }

    /// The plan whose recipes the next ranking keeps. Now and then a dive starts afresh, as does the
    /// first one for a bill: plain expansion ignores what its recipes cost in the end.
    fn plan_to_keep(&mut self, method: Method, net: &Net, best: &Best) -> Vec<Move> {
        let is_first_bill = self.tries == 0 && net.can_fetch();
        if method != Method::Local && (is_first_bill || self.random.below(10) == 0) {
            return Vec::new();
        }
        let ranked = self.ranked_best.solution.as_ref().filter(|_| method != Method::LoopDive);
        ranked.or(best.solution.as_ref()).map_or(Vec::new(), |plan| plan.with_fetching(net))
    }

    /// Works on the full program for the rest of the turn.
    fn solve_relaxed(&mut self, net: &Net, best: &mut Best, meter: &mut Meter<'_>) {
        let Relaxed::Unsolved(begun) = &mut self.relaxed else { return };
        let mut relaxed =
            begun.take().unwrap_or_else(|| program(net, |_, _, _| true, &mut self.random, meter));
        match relaxed.solve(meter) {
            Ok(()) => {
                if let Some(bound) =
                    meter.in_one_go(u64::MAX, |meter| proven_bound(net, &relaxed, meter))
                {
                    best.raise_bound(&bound);
                }
                self.relaxed = Relaxed::Solved(relaxed);
            }
            Err(NoOptimum::Stopped) => *begun = Some(relaxed),
            // Where even the sums cannot be made to hold, no method will find a plan.
            Err(NoOptimum::Failed) if best.solution.is_none() => self.methods.clear(),
            Err(NoOptimum::Failed) => {
                self.methods.retain(|&(method, _)| method != Method::LoopDive)
            }
        }
    }
}
