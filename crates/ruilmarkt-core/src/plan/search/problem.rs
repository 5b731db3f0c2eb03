//! One question being solved: a first answer, and searches that take turns to improve it.

use super::backward::Backward;
use super::beam::Beam;
use super::counting::Counting;
use super::coverability::Coverability;
use super::expansion::expand;
use super::forward::Forward;
use super::guided::Guided;
use super::incumbent::{Incumbent, Search};
use super::shares::{FIRST_TURN, Scheduler, TURN};
use crate::MAX_COUNT;
use crate::meter::Meter;
use crate::part::Part;
use crate::plan::model::moves::Move;
use crate::plan::model::net::Net;
use crate::plan::model::overflow::Overflow;
use crate::plan::model::question::{Measure, Question};
use crate::plan::questions::answer::Stop;
use crate::plan::questions::error::PlanError;

/// The first answer comes even if the budget is spent, so it has steps of its own.
const STEPS_FOR_FIRST_ANSWER: u64 = 6_000_000;

pub(crate) struct Problem {
    net: Net,
    best: Incumbent,
    /// Those that have work left, or `None` before the first turn.
    searches: Option<Scheduler<Box<dyn Search>>>,
    /// Why a plan was passed over, if one was past the limit.
    too_large: Option<PlanError>,
}

impl Problem {
    /// Starts from plain expansion.
    pub(crate) fn new(net: Net) -> Self {
        let mut problem = Self::without_plan(net);
        problem.expand();
        problem.keep_within_limits();
        problem
    }

    /// Starts from a known plan, whose moves go by the market's numbers.
    pub(crate) fn starting_from(net: Net, moves: &[Move]) -> Self {
        let mut problem = Self::without_plan(net);
        problem.suggest(moves);
        problem
    }

    /// Takes these moves, by the market's numbers, if they are a cheaper plan.
    pub(crate) fn suggest(&mut self, moves: &[Move]) {
        self.best.consider(&self.net, &self.net.import(moves));
        self.keep_within_limits();
    }

    /// The best plan so far, by the market's numbers.
    pub(crate) fn moves(&self) -> Option<Vec<Move>> {
        Some(self.net.export(&self.best.solution.as_ref()?.moves))
    }

    /// What that plan costs.
    pub(crate) fn cost(&self) -> Option<i128> {
        Some(self.best.solution.as_ref()?.cost.to_i128().unwrap_or(i128::MAX))
    }

    /// What the hand lacks for that plan, by the market's numbers.
    pub(crate) fn lacking(&self) -> Option<Vec<(usize, i128)>> {
        Some(self.net.lacking(&self.best.solution.as_ref()?.moves))
    }

    /// No plan costs less. `None` is a proof that there is no plan.
    ///
    /// # Errors
    /// If all plans have a count past the limit.
    pub(crate) fn bound(&self) -> Result<Option<u128>, PlanError> {
        match (&self.best.bound, &self.too_large) {
            (None, Some(error)) => Err(error.clone()),
            (None, None) => Ok(None),
            (Some(bound), _) => Ok(Some(bound.to_i128().unwrap_or(i128::MAX).unsigned_abs())),
        }
    }

    pub(crate) fn net(&self) -> &Net {
        &self.net
    }

    pub(crate) fn is_proven(&self) -> bool {
        self.best.is_proven()
    }

    /// Whether another turn could change anything.
    pub(crate) fn has_work(&self) -> bool {
        !self.is_proven() && self.searches.as_ref().is_none_or(|searches| !searches.is_empty())
    }

    pub(crate) fn solve(&mut self, meter: &mut Meter<'_>) {
        while self.has_work() && meter.spend(0).is_ok() {
            self.take_turn(meter);
        }
    }

    /// Searches only until there is a plan, or a proof that there is none.
    pub(crate) fn find_any(&mut self, meter: &mut Meter<'_>) {
        while self.cost().is_none() && self.has_work() && meter.spend(0).is_ok() {
            self.take_turn(meter);
        }
    }

    pub(crate) fn take_turn(&mut self, meter: &mut Meter<'_>) {
        let Self { net, best, searches, .. } = self;
        match searches {
            None => *searches = Some(first_turn(net, best, meter)),
            Some(searches) => searches.take_turn(meter, |search, _, meter| {
                let outcome = meter.within(TURN, |meter| search.work(net, best, meter));
                outcome.is_err().then(|| search.share(net, best))
            }),
        }
        self.keep_within_limits();
    }

    fn without_plan(net: Net) -> Self {
        let mut best = Incumbent::new();
        if net.is_out_of_reach() {
            best.close();
        }
        Self { net, best, searches: None, too_large: None }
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

    /// If a search has met a count past the limit, the question starts anew with that limit as one
    /// of its rules.
    fn keep_within_limits(&mut self) {
        let is_read = self.net.question.objective != Measure::Nothing;
        let is_uncountable = self.best.met_too_large && is_read && !self.is_proven();
        let overflow = self.best.refused.take().or(is_uncountable.then_some(Overflow::Trades));
        let Some(overflow) = overflow else { return };
        self.too_large.get_or_insert_with(|| overflow.error(&self.net.question.market));

        let mut question = self.net.question.clone();
        let rules = |question: &Question| question.limits.len() + question.capped.len();
        match overflow {
            Overflow::Trades => question.limits.push((Measure::Trades, MAX_COUNT.into())),
            Overflow::Goods(goods) => question.capped.extend(goods),
        }
        if rules(&question) == rules(&self.net.question) {
            // A twin counts only what the trades do, so a cap can fail. Then the search gives up.
            self.searches = Some(Scheduler::new([]));
            return;
        }

        let known = self.moves();
        self.net = Net::new(question);
        self.searches = None;
        self.best = Incumbent { bound: self.best.bound.take(), ..Incumbent::new() };
        match known {
            Some(moves) => self.best.consider(&self.net, &self.net.import(&moves)),
            None => self.expand(),
        }

        // The first answer may pass another limit. The searches will come to that in their turn.
        self.best.refused = None;
    }
}

/// Why a problem that has no proof was left.
pub(crate) fn why_stopped(meter: &Meter<'_>) -> Stop {
    if meter.is_cancelled() {
        Stop::Watcher
    } else if meter.is_spent() {
        Stop::Budget
    } else {
        Stop::GaveUp
    }
}

/// Lets counting try alone, and gives the searches that are needed after that.
fn first_turn(
    net: &Net,
    best: &mut Incumbent,
    meter: &mut Meter<'_>,
) -> Scheduler<Box<dyn Search>> {
    meter.count(8 * net.size());
    let mut counting = Counting::new();
    let goes_on = Part::Counting.is_on()
        && meter.within(FIRST_TURN, |meter| counting.work(net, best, meter)).is_err();

    let mut searches: Vec<Box<dyn Search>> = Vec::new();
    if !best.is_proven() && !meter.is_spent() {
        meter.count(4 * net.size());
        searches.push(Box::new(Guided::new()));
        if let Some(beam) = Beam::new(net, meter).filter(|_| Part::Beam.is_on()) {
            searches.push(Box::new(beam));
        }
        if Part::Forward.is_on() {
            searches.push(Box::new(Forward::new(net, best)));
        }
        if let Some(backward) = Backward::new(net).filter(|_| Part::Backward.is_on()) {
            searches.push(Box::new(backward));
        }
        if best.solution.is_none() && Part::Coverability.is_on() {
            searches.push(Box::new(Coverability::new(net)));
        }
    }
    if goes_on {
        searches.push(Box::new(counting));
    }
    Scheduler::new(searches)
}
