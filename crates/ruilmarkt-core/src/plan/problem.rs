//! One question being solved: a first answer, and searches that take turns to improve it.

use super::backward::Backward;
use super::best::{Best, Search, Solution};
use super::counting::Counting;
use super::coverability::Coverability;
use super::error::PlanError;
use super::expansion::expand;
use super::forward::Forward;
use super::guided::Guided;
use super::moves::Move;
use super::net::Net;
use super::overflow::{Overflow, check_counts, check_plan};
use super::question::{Objective, Question};
use crate::MAX_COUNT;
use crate::integer::Int;
use crate::meter::Meter;

/// Counting has the first turn, which settles most questions before another search is set up.
const FIRST_TURN: u64 = 1_000_000;
const TURN: u64 = 250_000;
/// The first answer comes even if the budget is spent, so it has steps of its own.
const STEPS_FOR_FIRST_ANSWER: u64 = 6_000_000;

pub(super) struct Problem<'a> {
    question: Question<'a>,
    net: Net,
    best: Best,
    /// Those that have work left, or `None` before the first turn.
    searches: Option<Vec<Entrant>>,
    /// The best plan whose counts are within the limit, by the market's numbers.
    found: Option<Solution>,
    /// Why a plan was passed over, if one was past the limit.
    too_large: Option<PlanError>,
}

struct Entrant {
    search: Box<dyn Search>,
    /// The steps of its turns, each divided by its share at the time.
    used: u64,
}

impl<'a> Problem<'a> {
    /// Starts from plain expansion.
    pub(super) fn new(question: Question<'a>) -> Self {
        let net = Net::new(&question);
        Self::with_net(question, net)
    }

    /// As [`new`](Self::new), where the question's net is at hand.
    pub(super) fn with_net(question: Question<'a>, net: Net) -> Self {
        let mut problem = Self::without_plan(question, net);
        problem.expand();
        problem.review();
        problem
    }

    /// Starts from a known plan, whose moves go by the market's numbers.
    pub(super) fn starting_from(question: Question<'a>, moves: &[Move]) -> Self {
        let net = Net::new(&question);
        let mut problem = Self::without_plan(question, net);
        problem.suggest(moves);
        problem
    }

    /// Takes these moves, by the market's numbers, if they are a cheaper plan.
    pub(super) fn suggest(&mut self, moves: &[Move]) {
        self.best.consider(&self.net, &self.net.import(moves));
        self.review();
    }

    /// The best plan so far, by the market's numbers.
    pub(super) fn found(&self) -> Option<&Solution> {
        self.found.as_ref()
    }

    /// No plan costs less. `None` is a proof that there is no plan.
    ///
    /// # Errors
    /// If all plans have a count past the limit.
    pub(super) fn bound(&self) -> Result<Option<&Int>, PlanError> {
        match (&self.best.bound, &self.too_large) {
            (None, Some(error)) => Err(error.clone()),
            (bound, _) => Ok(bound.as_ref()),
        }
    }

    pub(super) fn net(&self) -> &Net {
        &self.net
    }

    pub(super) fn is_proven(&self) -> bool {
        self.best.is_proven()
    }

    /// Whether another turn could change anything.
    pub(super) fn has_work(&self) -> bool {
        !self.is_proven() && self.searches.as_ref().is_none_or(|searches| !searches.is_empty())
    }

    pub(super) fn solve(&mut self, meter: &mut Meter<'_>) {
        while self.has_work() && meter.spend(0).is_ok() {
            self.take_turn(meter);
        }
    }

    /// Gives a turn to the search that has had the least of its share.
    pub(super) fn take_turn(&mut self, meter: &mut Meter<'_>) {
        let Some(searches) = &mut self.searches else { return self.take_first_turn(meter) };
        let next = (0..searches.len()).min_by_key(|&at| searches[at].used);
        let Some(next) = next else { return };

        let began = meter.spent();
        let entrant = &mut searches[next];
        let outcome =
            meter.within(TURN, |meter| entrant.search.work(&self.net, &mut self.best, meter));
        entrant.used += (meter.spent() - began).div_ceil(entrant.search.share(&self.best));
        if outcome.is_ok() {
            searches.remove(next);
        }
        self.review();
    }

    fn take_first_turn(&mut self, meter: &mut Meter<'_>) {
        meter.count(8 * self.net.size());
        let mut counting = Counting::new();
        let outcome =
            meter.within(FIRST_TURN, |meter| counting.work(&self.net, &mut self.best, meter));

        let mut searches = Vec::new();
        if !self.is_proven() && !meter.is_spent() {
            meter.count(4 * self.net.size());
            searches.push(Entrant::new(Guided::new()));
            searches.push(Entrant::new(Forward::new(&self.net, &mut self.best)));
            searches.extend(Backward::new(&self.net).map(Entrant::new));
            searches.push(Entrant::new(Coverability::new(&self.net)));
        }
        if outcome.is_err() {
            searches.push(Entrant::new(counting));
        }
        self.searches = Some(searches);
        self.review();
    }

    fn without_plan(question: Question<'a>, net: Net) -> Self {
        let mut best = Best::new();
        if net.is_out_of_reach() {
            best.close();
        }
        Self { question, net, best, searches: None, found: None, too_large: None }
    }

    fn expand(&mut self) {
        if self.is_proven() {
            return;
        }
        let net = &self.net;
        let moves = Meter::unwatched(STEPS_FOR_FIRST_ANSWER, |meter| expand(net, &net.want, meter));
        if let Some(moves) = moves {
            self.best.consider(net, &moves);
        }
    }

    /// Takes over the searches' best plan. If that has a count past the limit, the question starts
    /// anew, with that limit as one of its rules.
    fn review(&mut self) {
        let Err(overflow) = self.take_over_best() else { return };
        self.too_large.get_or_insert_with(|| overflow.error(self.question.market));
        match overflow {
            Overflow::Trades => self.question.most_trades = Some(MAX_COUNT),
            Overflow::Goods(goods) => self.question.capped.extend(goods),
        }

        self.net = Net::new(&self.question);
        self.searches = None;
        self.best = Best { bound: self.best.bound.take(), ..Best::new() };
        match &self.found {
            Some(found) => self.best.consider(&self.net, &self.net.import(&found.moves)),
            None => self.expand(),
        }

        // The first answer may pass another limit. The searches will come to that in their turn.
        if self.take_over_best().is_err() {
            self.best.solution = None;
        }
    }

    fn take_over_best(&mut self) -> Result<(), Overflow> {
        let is_new =
            |best: &&Solution| self.found.as_ref().is_none_or(|found| best.cost < found.cost);
        if let Some(best) = self.best.solution.as_ref().filter(is_new) {
            let solution = best.export(&self.net);
            match self.question.objective {
                Objective::AnyPlan => {}
                Objective::ValueFetched { .. } => check_counts(solution.fetched.iter().copied())?,
                Objective::Trades | Objective::ValueUsed => {
                    check_plan(self.question.market, self.question.have, &solution.moves)?;
                }
            }
            self.found = Some(solution);
        }

        let has_limits = !matches!(self.question.objective, Objective::AnyPlan);
        if self.best.met_too_large && has_limits && !self.is_proven() {
            return Err(Overflow::Trades);
        }
        Ok(())
    }
}

impl Entrant {
    fn new(search: impl Search + 'static) -> Self {
        Self { search: Box::new(search), used: 0 }
    }
}
