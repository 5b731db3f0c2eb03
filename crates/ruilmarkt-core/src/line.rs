//! A trade seen good by good, as the planner needs it.

use crate::Offer;
use crate::offer::count_in_sorted;

/// What a trade does with one good: it takes `give` from the hand, and then adds `get`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) good: usize,
    pub(crate) give: i128,
    pub(crate) get: i128,
}

impl Line {
    pub(crate) fn none(good: usize) -> Self {
        Self { good, give: 0, get: 0 }
    }

    pub(crate) fn gain(self) -> i128 {
        self.get - self.give
    }

    /// The part that must be held and comes back, as a tool does.
    pub(crate) fn borrowed(self) -> i128 {
        self.give.min(self.get)
    }

    /// This, `times` in a row. The holding changes evenly, so either the first time or the last is
    /// the hardest to pay.
    pub(crate) fn repeated(self, times: i128) -> Self {
        if times == 0 {
            return Self::none(self.good);
        }
        let give = self.give + (times - 1) * (-self.gain()).max(0);
        Self { good: self.good, give, get: give + times * self.gain() }
    }

    /// This and then `next`, for the same good.
    pub(crate) fn followed_by(self, next: Self) -> Self {
        let give = self.before(next.give);
        Self { good: self.good, give, get: give + self.gain() + next.gain() }
    }

    /// The least that a hand must hold to pay this and then hold `after`.
    pub(crate) fn before(self, after: i128) -> i128 {
        self.give + (after - self.get).max(0)
    }

    /// How often this must be made to gain `amount`, given that it gains some.
    pub(crate) fn times_to_gain(self, amount: i128) -> i128 {
        match self.gain() {
            _ if amount <= 0 => 0,
            1 => amount,
            gain => (amount - 1) / gain + 1,
        }
    }

    /// How often in a row a hand that holds `held` can pay this.
    pub(crate) fn affordable(self, held: i128) -> i128 {
        if held < self.give {
            0
        } else if self.gain() < 0 {
            1 + (held - self.give) / -self.gain()
        } else {
            i128::MAX
        }
    }
}

impl Offer<'_> {
    /// A line for each good on either side.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        let paid = self.give.iter().map(move |item| Line {
            good: item.good,
            give: item.count.into(),
            get: count_in_sorted(self.get, item.good).into(),
        });
        let new = self.get.iter().filter(move |item| self.paid(item.good) == 0);
        paid.chain(new.map(|item| Line { good: item.good, give: 0, get: item.count.into() }))
    }
}
