//! The steps of a plan or a bill, and the single trades that they stand for.

use std::collections::BTreeMap;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use serde::Serialize;

use crate::line::Line;
use crate::{Bill, Cost, Good, Hand, Offer, Plan, Ruilmarkt, TradeError};

/// One line of a [`Plan`] or a [`Bill`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Step {
    /// One trade, some times in a row.
    #[non_exhaustive]
    Trade {
        /// What it takes each time. For a group it names the goods of the mix.
        give: Cost,
        /// What it yields each time.
        get: Cost,
        /// How often it is made.
        times: u64,
        /// Its place in [`Ruilmarkt::offers`].
        offer: usize,
        /// The offer's name, if it has one.
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
    },
    /// Some steps, over and over. A plan of 10^12 trades takes a few lines.
    #[non_exhaustive]
    Block {
        /// How often they are taken.
        repeat: u64,
        /// In order.
        steps: Vec<Step>,
    },
}

impl Hand {
    /// Makes all the trades of a [`Plan`] or a [`Bill`], or none. It takes as long for 10^12 trades as for
    /// one of each. For a bill, first add what it fetches.
    ///
    /// ```
    /// use ruilmarkt_core::Ruilmarkt;
    ///
    /// let market = Ruilmarkt::builtin("catan-en")?;
    /// let mut hand = market.hand([("lumber", 5)])?;
    /// let answer = market.plan(&hand, [("road", 1)])?;
    /// let plan = answer.plan().ok_or("no plan")?;
    ///
    /// hand.apply(plan)?;
    /// assert!(hand.apply(plan).is_err());
    /// assert_eq!(hand.to_string(), "{'road': 1}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the hand cannot pay one of the trades, does not know a good, or a count would be too large.
    pub fn apply(&mut self, steps: impl AsRef<[Step]>) -> Result<(), TradeError> {
        let mut hand = self.clone();
        let count = |count: i128| u64::try_from(count).unwrap_or(u64::MAX);
        for (good, line) in combined(steps.as_ref()) {
            if line.give > self.count(good).into() {
                return Err(TradeError::Short {
                    good: good.into(),
                    needed: count(line.give),
                    held: self.count(good),
                });
            }
            match line.gain() {
                gain @ 0.. => hand.add(good, count(gain))?,
                loss => hand.remove(good, count(-loss))?,
            }
        }
        *self = hand;
        Ok(())
    }
}

impl AsRef<[Step]> for Plan {
    fn as_ref(&self) -> &[Step] {
        &self.steps
    }
}

impl AsRef<[Step]> for Bill {
    fn as_ref(&self) -> &[Step] {
        &self.steps
    }
}

/// What these steps together do with each good, in the order in which they first touch them.
pub(crate) fn combined(steps: &[Step]) -> IndexMap<&str, Line, RandomState> {
    let mut total = IndexMap::default();
    for step in steps {
        let (lines, times) = match step {
            Step::Block { repeat, steps } => (combined(steps), repeat),
            Step::Trade { give, get, times, .. } => {
                let line = |good| Line {
                    good: 0,
                    give: give.count(good).into(),
                    get: get.count(good).into(),
                };
                (give.iter().chain(get.iter()).map(|(good, _)| (good, line(good))).collect(), times)
            }
        };
        for (good, line) in lines {
            let sum = total.entry(good).or_insert(Line::none(0));
            *sum = sum.followed_by(line.repeated((*times).into()));
        }
    }
    total
}

/// Each trade in order, as this market's offer. If the market lacks one, there are none at all.
pub(crate) fn single_trades<'a>(
    steps: &'a [Step],
    market: &'a Ruilmarkt,
) -> impl Iterator<Item = Offer<'a>> {
    let mut offers = BTreeMap::new();
    let is_complete = look_up(steps, market, &mut offers);
    one_by_one(if is_complete { steps } else { &[] }).map(move |(place, give)| {
        let offer = offers[&place];
        Offer { mix: offer.takes_groups().then_some(give), ..offer }
    })
}

/// Finds the market's offer for each step, by the place that the step names. False if it has none.
fn look_up<'m>(
    steps: &[Step],
    market: &'m Ruilmarkt,
    found: &mut BTreeMap<usize, Offer<'m>>,
) -> bool {
    steps.iter().all(|step| match step {
        Step::Block { steps, .. } => look_up(steps, market, found),
        Step::Trade { give, get, offer: place, .. } => {
            let is_same = |offer: &Offer<'_>| same_side(get, offer.get()) && pays(give, *offer);
            if let Some(known) = found.get(place) {
                return is_same(known);
            }
            let offer =
                market.offer(*place).filter(is_same).or_else(|| market.offers().find(is_same));
            found.extend(offer.map(|offer| (*place, offer)));
            offer.is_some()
        }
    })
}

/// Whether these goods pay the offer, with none left over.
fn pays(give: &Cost, offer: Offer<'_>) -> bool {
    if !offer.takes_groups() {
        return same_side(give, offer.give());
    }
    let payment = offer.payment(|good| give.count(good));
    payment.is_ok_and(|items| same_side(give, Offer { give: &items, ..offer }.give()))
}

fn same_side<'m>(cost: &Cost, mut side: impl ExactSizeIterator<Item = (Good<'m>, u64)>) -> bool {
    side.len() == cost.iter().len() && side.all(|(good, count)| cost.count(good) == count)
}

/// The place of each trade's offer, and what it is paid with.
type Trades<'s> = Box<dyn Iterator<Item = (usize, &'s Cost)> + Send + Sync + 's>;

fn one_by_one(steps: &[Step]) -> Trades<'_> {
    Box::new(steps.iter().flat_map(|step| -> Trades<'_> {
        match step {
            Step::Trade { offer, times, give, .. } => {
                Box::new((0..*times).map(move |_| (*offer, give)))
            }
            Step::Block { repeat, steps } => Box::new((0..*repeat).flat_map(|_| one_by_one(steps))),
        }
    }))
}
