//! What is asked of the searches, in the market's own terms.

use std::collections::BTreeSet;

use super::moves::{Move, uses};
use crate::goods::add_up;
use crate::{GoodError, Hand, Ruilmarkt};

#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) market: Ruilmarkt,
    pub(crate) have: Hand,
    /// By good, and after those by group.
    pub(crate) want: Vec<u64>,
    /// The goods that can be added to the hand, in rising order.
    pub(crate) fetchable: Vec<usize>,
    /// What every search makes as low as it can.
    pub(crate) objective: Measure,
    /// A plan may have no more of these. To break a tie, the last objective becomes one of them.
    pub(crate) limits: Vec<(Measure, i128)>,
    /// The goods that must be kept from passing [`MAX_COUNT`](crate::MAX_COUNT). That makes a search
    /// harder, so a good comes here only once an answer has had too much of it.
    pub(crate) capped: BTreeSet<usize>,
}

/// A sum over the trades of a plan, the items that it takes from the hand, and those that it fetches.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Measure {
    /// Always 0, so the first plan will do. Nobody reads it, so its counts may be past the limit.
    Nothing,
    Trades,
    /// The value of the part of the hand that it uses.
    ValueUsed,
    /// The number of items that are fetched of these goods, which are in rising order.
    ItemsFetched(Vec<usize>),
    /// The value that is fetched, the effort of the trades, and maybe the value from the hand.
    Cost {
        usual_effort: u64,
        counts_hand: bool,
    },
}

impl Question {
    /// The fewest trades from this hand alone.
    pub(crate) fn new(market: &Ruilmarkt, have: Hand, want: Vec<u64>) -> Self {
        Self {
            market: market.clone(),
            have,
            want,
            fetchable: Vec::new(),
            objective: Measure::Trades,
            limits: Vec::new(),
            capped: BTreeSet::new(),
        }
    }

    /// The same hand and wish for another objective, with nothing to fetch and no limits.
    pub(crate) fn asking(&self, objective: Measure) -> Self {
        Self { objective, ..Self::new(&self.market, self.have.clone(), self.want.clone()) }
    }

    /// As [`asking`](Self::asking), from another hand, whose counts are within the limit.
    pub(crate) fn with_hand<'g>(
        &self,
        have: impl IntoIterator<Item = (&'g str, u64)>,
        objective: Measure,
    ) -> Result<Self, GoodError> {
        let have = self.market.hand(have)?;
        Ok(Self { objective, ..Self::new(&self.market, have, self.want.clone()) })
    }

    pub(crate) fn held(&self, good: usize) -> i128 {
        self.have.count_at(good).into()
    }

    pub(crate) fn can_fetch(&self, good: usize) -> bool {
        self.fetchable.binary_search(&good).is_ok()
    }
}

impl Measure {
    pub(crate) fn of_trade(&self, market: &Ruilmarkt, offer: usize) -> i128 {
        match self {
            // Choosing a member of a group is no trade.
            _ if offer >= market.first_choice() => 0,
            Self::Trades => 1,
            Self::Cost { usual_effort, .. } => {
                market.offer_at(offer).effort().unwrap_or(*usual_effort).into()
            }
            Self::Nothing | Self::ValueUsed | Self::ItemsFetched(_) => 0,
        }
    }

    /// Of all the trades in moves that go by the market's numbers. It saturates.
    pub(crate) fn of_trades(&self, market: &Ruilmarkt, moves: &[Move]) -> i128 {
        let amount =
            |(offer, uses): (usize, i128)| uses.saturating_mul(self.of_trade(market, offer));
        uses(moves).into_iter().map(amount).fold(0, i128::saturating_add)
    }

    pub(crate) fn of_held(&self, market: &Ruilmarkt, good: usize) -> i128 {
        match self {
            Self::ValueUsed | Self::Cost { counts_hand: true, .. } => market.value_at(good).into(),
            _ => 0,
        }
    }

    pub(crate) fn of_fetched(&self, market: &Ruilmarkt, good: usize) -> i128 {
        match self {
            Self::Cost { .. } => market.value_at(good).into(),
            Self::ItemsFetched(goods) => goods.binary_search(&good).is_ok().into(),
            _ => 0,
        }
    }
}

/// A wish list as [`Question::want`].
pub(crate) fn wish(
    market: &Ruilmarkt,
    list: impl IntoIterator<Item = (impl AsRef<str>, u64)>,
) -> Result<Vec<u64>, GoodError> {
    let mut want = vec![0; market.goods_and_groups()];
    for (name, count) in list {
        let good = market.good_or_group(name.as_ref())?;
        want[good] = add_up(name.as_ref(), want[good], count, 1)?;
    }
    Ok(want)
}
