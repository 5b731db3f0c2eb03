//! "What can I build, and how many?"
//!
//! One search over all hands settles every good of a small market at once. What that leaves open is
//! narrowed down good by good, by asking the planner whether some count can be had. The goods take
//! turns, and a good gets more steps only once the easy questions about it are used up.

use std::ops::ControlFlow;

use serde::Serialize;

use super::error::PlanError;
use super::options::{DEFAULT_BUDGET, Progress, watched};
use crate::meter::Meter;
use crate::plan::model::net::Net;
use crate::plan::model::question::{Measure, Question};
use crate::plan::search::coverability::Coverability;
use crate::plan::search::problem::Problem;
use crate::{Good, Hand, MAX_COUNT, Ruilmarkt};

const STEPS_FOR_ALL_HANDS: u64 = 300_000;
/// The steps for each question about a good, at first.
const FIRST_STEPS: u64 = 20_000;

/// Which goods [`Ruilmarkt::afford_with`] looks at, and how long it may search.
///
/// ```
/// use std::ops::ControlFlow::Continue;
/// use ruilmarkt_core::{AffordOptions, Rate, Ruilmarkt};
///
/// let market = Ruilmarkt::builtin("catan-en")?.with_rates([Rate::Bank])?;
/// let hand = market.hand([("wool", 9), ("ore", 1)])?;
/// let ore = market.afford_with(&hand, &AffordOptions::new().goods(["ore"]), |_| Continue(()))?;
/// assert_eq!(ore[0].most, Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct AffordOptions {
    budget: u64,
    goods: Option<Vec<String>>,
}

/// The most of one good that a hand can come to hold. See [`Ruilmarkt::afford`] for an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Affordable {
    /// Its name.
    pub good: String,
    /// This many can be had, those in the hand included. `None` if there is no limit below 10^18.
    pub most: Option<u64>,
    /// Whether it is proven that one more cannot be had. It is true where there is no limit.
    pub proven: bool,
}

impl AffordOptions {
    /// A budget of 10^9 steps, for each good that a price or an offer makes, rates aside.
    pub fn new() -> Self {
        Self { budget: DEFAULT_BUDGET, goods: None }
    }

    /// Sets the steps of work for all goods together, as in [`PlanOptions`](crate::PlanOptions).
    pub fn budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// Sets the goods to look at.
    pub fn goods(self, goods: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let goods = goods.into_iter().map(|good| good.as_ref().to_owned());
        Self { goods: Some(goods.collect()), ..self }
    }
}

impl Default for AffordOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl Ruilmarkt {
    /// For each good that can be made, the most that `have` can come to hold, each good on its own.
    /// The goods are sorted by name.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?;
    /// let hand = market.hand([("lumber", 3), ("brick", 2), ("wool", 1), ("grain", 1)])?;
    ///
    /// let all = market.afford(&hand)?;
    /// let most: Vec<_> = all.iter().map(|row| (&*row.good, row.most)).collect();
    /// assert_eq!(most[2..], [("road", Some(2)), ("settlement", Some(1))]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the hand holds a good that the market does not know.
    pub fn afford(&self, have: &Hand) -> Result<Vec<Affordable>, PlanError> {
        self.afford_with(have, &AffordOptions::new(), |_| ControlFlow::Continue(()))
    }

    /// As [`afford`](Self::afford), with options. `watch` is called about every millisecond. If it
    /// breaks, the most so far is the answer.
    ///
    /// # Errors
    /// If the market does not know a good.
    pub fn afford_with(
        &self,
        have: &Hand,
        options: &AffordOptions,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Vec<Affordable>, PlanError> {
        let have = &have.on(self)?;
        let mut goods: Vec<usize> = match &options.goods {
            Some(names) => names
                .iter()
                .map(|name| self.good(name).map(Good::index))
                .collect::<Result<_, _>>()?,
            None => self
                .offers()
                .filter(|offer| !offer.is_rate())
                .flat_map(|offer| offer.gained())
                .collect(),
        };
        goods.sort_unstable();
        goods.dedup();

        let ranges = watched(options.budget, watch, |meter| {
            let mut ranges = from_all_hands(self, have, &goods, meter);
            narrow_down(self, have, &mut ranges, meter);
            ranges
        });
        Ok(ranges.iter().map(|range| range.affordable(self)).collect())
    }
}

/// What is known of the most of one good.
struct Range {
    good: usize,
    /// This many can be had.
    reached: u64,
    /// This many cannot. One past the limit is never asked for.
    refuted: u64,
    /// The least count that was refuted, or that the planner could not settle with its `steps`.
    doubted: u64,
    steps: u64,
    /// Whether one more than `reached` is to be asked next, which settles most goods at once.
    asks_one_more: bool,
}

/// For any plan that ends with this many of each of these goods.
fn net_for(market: &Ruilmarkt, have: &Hand, goods: &[usize], count: u64) -> Net {
    let mut want = vec![0; market.goods_and_groups()];
    for &good in goods {
        want[good] = count;
    }
    Net::new(Question { objective: Measure::Nothing, ..Question::new(market, have.clone(), want) })
}

/// What a short search over all hands shows for each good.
fn from_all_hands(
    market: &Ruilmarkt,
    have: &Hand,
    goods: &[usize],
    meter: &mut Meter<'_>,
) -> Vec<Range> {
    let net = net_for(market, have, goods, 1);
    let mut search = Coverability::new(&net);
    _ = meter.within(STEPS_FOR_ALL_HANDS, |meter| search.explore(&net, meter));

    // The wished goods are the net's first, in order.
    let range = |(number, &good): (usize, &usize)| {
        let reached = search.most(number).min(MAX_COUNT);
        let is_settled = search.is_complete() || net.makers.of(number).is_empty();
        let refuted = 1 + if is_settled { reached } else { MAX_COUNT };
        Range { good, reached, refuted, doubted: refuted, steps: FIRST_STEPS, asks_one_more: true }
    };
    goods.iter().enumerate().map(range).collect()
}

fn narrow_down(market: &Ruilmarkt, have: &Hand, ranges: &mut [Range], meter: &mut Meter<'_>) {
    let is_open = |range: &&mut Range| !range.is_proven();
    while let Some(steps) = ranges.iter_mut().filter(is_open).map(|range| range.steps).min() {
        // A good that has had all the steps there are gains nothing from being asked again.
        if steps == u64::MAX {
            return;
        }
        for range in ranges.iter_mut().filter(is_open).filter(|range| range.steps == steps) {
            if meter.is_spent() {
                return;
            }
            range.ask(market, have, meter);
        }
    }
}

impl Range {
    fn is_proven(&self) -> bool {
        self.reached + 1 == self.refuted
    }

    fn ask(&mut self, market: &Ruilmarkt, have: &Hand, meter: &mut Meter<'_>) {
        let count = self.next_count();
        let mut problem = Problem::new(net_for(market, have, &[self.good], count));
        meter.count(10 * problem.net().size() + market.offers().len() / 8);
        meter.within(self.steps, |meter| problem.solve(meter));

        self.asks_one_more = false;
        if problem.cost().is_some() {
            self.reached = count;
        } else {
            self.doubted = count;
            if problem.is_proven() {
                self.refuted = count;
            }
        }

        if self.reached + 1 == self.doubted && !self.is_proven() {
            self.doubted = self.refuted;
            self.steps = self.steps.saturating_mul(8);
            self.asks_one_more = true;
        }
    }

    /// Doubles the number of digits until a count is in doubt. Then halves the digits in doubt, and
    /// at last the counts.
    fn next_count(&self) -> u64 {
        if self.asks_one_more {
            self.reached + 1
        } else if self.doubted > MAX_COUNT {
            self.reached.saturating_mul(self.reached).max(self.reached + 16).min(MAX_COUNT)
        } else if self.doubted / 8 > self.reached {
            (u128::from(self.reached + 1) * u128::from(self.doubted)).isqrt() as u64
        } else {
            self.reached.midpoint(self.doubted)
        }
    }

    fn affordable(&self, market: &Ruilmarkt) -> Affordable {
        Affordable {
            good: market.0.goods.get(self.good).to_string(),
            most: Some(self.reached).filter(|&most| most < MAX_COUNT),
            proven: self.is_proven(),
        }
    }
}
