//! The steps of a plan or a bill, and the single trades that they stand for.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Cost, Good, Offer, Ruilmarkt};

/// One line of a [`Plan`](crate::Plan) or a [`Bill`](crate::Bill).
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
