//! Good plans for large markets, where no exact search gets far. It proves only a first bound.
//!
//! Each try starts with a new [`ranking`] of the goods, which keeps the best plan's recipes in order
//! and admits others at random. Then one of the methods looks for a better plan.

mod attempt;
mod bound;
mod dive;
mod flow;
mod local;
mod ranking;

use self::attempt::Attempt;
use self::bound::proven_bound;
use self::dive::Style;
use self::ranking::Ranker;
use super::incumbent::{Incumbent, Search, Solution};
use super::relaxation::program;
use super::shares::{self, Scheduler};
use crate::linear::{NoOptimum, Simplex};
use crate::meter::{Meter, Stopped};
use crate::part::Part;
use crate::plan::model::moves::Move;
use crate::plan::model::net::Net;
use crate::random::Random;

/// The steps for a try, for each line of the net. A dive may take more once it has been given long.
const DIVE_STEPS: u64 = 1000;
const LOCAL_STEPS: u64 = 100;
/// After this many tries in a row that bring nothing, it takes less of the time, and then it ends.
const TRIES_UNTIL_STALE: u32 = 100;
const TRIES_UNTIL_DONE: u32 = 5000;
/// Within this factor of the bound there is little to gain, and a proof is the better use of time.
const NEAR: f64 = 1.05;
/// A try that saves this share of the cost has brought a real gain.
const REAL_GAIN: f64 = 0.01;
/// One dive in so many forgets the best plan, which may be a dead end.
const FRESH_START: usize = 10;
/// The share of the unranked yields that a loop dive counts. With all of them it needs no new
/// program, so that comes twice.
const UNRANKED_SHARES: [f64; 5] = [0.1, 0.3, 0.6, 1.0, 1.0];

pub(crate) struct Guided {
    methods: Scheduler<Method>,
    state: State,
    fruitless_tries: u32,
}

/// What the methods share.
struct State {
    ranker: Option<Ranker>,
    relaxed: Relaxed,
    random: Random,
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
    Failed,
}

impl Search for Guided {
    fn share(&self, _: &Net, best: &Incumbent) -> u64 {
        let is_near = best.gap().is_some_and(|gap| gap < NEAR);
        if is_near || self.fruitless_tries >= TRIES_UNTIL_STALE {
            shares::GUIDED_WHEN_STALE
        } else {
            shares::GUIDED
        }
    }

    fn work(
        &mut self,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        while !best.is_proven() && self.fruitless_tries < TRIES_UNTIL_DONE {
            // Where even the sums cannot be made to hold, no method will find a plan.
            let is_hopeless =
                matches!(self.state.relaxed, Relaxed::Failed) && best.solution.is_none();
            if is_hopeless || self.methods.is_empty() {
                break;
            }
            meter.spend(0)?;

            let cost_before = best.rough_cost();
            self.methods.take_turn(meter, |method, had, meter| {
                self.state.try_method(*method, had, net, best, meter)?;
                let has_gained = best.rough_cost() < (1.0 - REAL_GAIN) * cost_before;
                let is_free = has_gained && Part::FreeGains.is_on();
                Some(if is_free { shares::METHOD_THAT_GAINED } else { shares::METHOD })
            });
            self.fruitless_tries =
                if best.rough_cost() < cost_before { 0 } else { self.fruitless_tries + 1 };
        }
        Ok(())
    }
}

impl Guided {
    pub(crate) fn new() -> Self {
        let methods = [
            (Part::RankedDive, Method::RankedDive),
            (Part::Local, Method::Local),
            (Part::LoopDive, Method::LoopDive),
        ];
        let methods =
            methods.into_iter().filter(|(part, _)| part.is_on()).map(|(_, method)| method);
        let relaxed = Relaxed::Unsolved(None);
        let state = State { ranker: None, relaxed, random: Random::new(0) };
        Self { methods: Scheduler::new(methods), state, fruitless_tries: 0 }
    }
}

impl State {
    /// `had` are the steps that count against the method. `None` if it has no more to give.
    fn try_method(
        &mut self,
        method: Method,
        had: u64,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) -> Option<()> {
        match (method, &self.relaxed) {
            (Method::LoopDive, Relaxed::Unsolved(_)) => self.solve_relaxed(net, best, meter),
            (Method::LoopDive, Relaxed::Failed) => return None,
            _ => self.try_ranking(method, had, net, best, meter),
        }
        Some(())
    }

    fn try_ranking(
        &mut self,
        method: Method,
        had: u64,
        net: &Net,
        best: &mut Incumbent,
        meter: &mut Meter<'_>,
    ) {
        let size = net.size() as u64;
        let plan = self.plan_to_keep(method, net, best);
        let ranker = self.ranker.get_or_insert_with(|| Ranker::new(net, meter));
        let ranking = ranker.rank(net, &plan, &mut self.random, meter);
        let mut attempt = Attempt { net, ranking: &ranking, best, random: &mut self.random };
        if meter.is_spent() {
            return;
        }
        if method == Method::Local {
            let steps = LOCAL_STEPS * size;
            return meter.in_one_go(2 * steps, |meter| attempt.change_recipes(&plan, steps, meter));
        }

        let mut style = Style::random(attempt.random);
        let mut unranked_share = 0.0;
        if method == Method::LoopDive {
            unranked_share = attempt.random.choose(&UNRANKED_SHARES);
        } else {
            style.largest_loop = 0;
        }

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
        meter.in_one_go((DIVE_STEPS * size).max(had), |meter| attempt.dive(program, style, meter));
    }

    /// The plan whose recipes the next ranking keeps. The first dive for a bill starts afresh, as
    /// plain expansion ignores what its recipes cost in the end.
    fn plan_to_keep(&mut self, method: Method, net: &Net, best: &Incumbent) -> Vec<Move> {
        let is_first_bill = self.ranker.is_none() && net.can_fetch();
        if method != Method::Local && (is_first_bill || self.random.below(FRESH_START) == 0) {
            return Vec::new();
        }
        best.solution.as_ref().map_or(Vec::new(), Solution::with_fetching)
    }

    /// Works on the full program for the rest of the turn.
    fn solve_relaxed(&mut self, net: &Net, best: &mut Incumbent, meter: &mut Meter<'_>) {
        let Relaxed::Unsolved(begun) = &mut self.relaxed else { return };
        let mut relaxed =
            begun.take().unwrap_or_else(|| program(net, |_, _, _| true, &mut self.random, meter));
        match relaxed.solve(meter) {
            Ok(()) => {
                if Part::LinearBound.is_on()
                    && let Some(bound) =
                        meter.in_one_go(u64::MAX, |meter| proven_bound(net, &relaxed, meter))
                {
                    best.raise_bound(&bound);
                }
                self.relaxed = Relaxed::Solved(relaxed);
            }
            Err(NoOptimum::Stopped) => *begun = Some(relaxed),
            Err(NoOptimum::Failed) => self.relaxed = Relaxed::Failed,
        }
    }
}
