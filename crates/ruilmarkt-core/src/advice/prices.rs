//! What the goods and the trades cost, for advice.

use crate::plan::model::question::Question;

/// A guessed raw good that an offer yields, such as a template that can be copied, is probably rare.
/// It counts as so many times its value.
const LAST_RESORT: u64 = 1000;

pub(super) struct Prices {
    /// By good or group: what fetching one costs, if it can be fetched.
    pub(super) fetch: Vec<Option<u64>>,
    /// By good or group: whether a recipe may be run for it. One that can be fetched is made only from
    /// the hand, unless it has a value to compare with.
    pub(super) may_make: Vec<bool>,
    /// Of a trade that has none of its own.
    pub(super) usual_effort: u64,
    pub(super) assumed_value: Option<u64>,
    /// Whether a held item costs its whole value.
    pub(super) counts_hand: bool,
}

impl Prices {
    pub(super) fn new(question: &Question, resorts: &[usize], counts_hand: bool) -> Self {
        let Question { market, fetchable, want, .. } = question;
        let stated: Vec<u64> =
            fetchable.iter().filter_map(|&good| market.stated_value(good)).collect();
        let have_most_a_value = 2 * stated.len() >= fetchable.len();
        let assumed_value = lower_median(stated).filter(|&median| have_most_a_value && median > 1);
        let value = |good: usize| market.stated_value(good).or(assumed_value).unwrap_or(1);

        let (mut fetch, mut may_make) = (vec![None; want.len()], vec![true; want.len()]);
        for &good in fetchable {
            let is_resort = resorts.binary_search(&good).is_ok();
            fetch[good] = Some(value(good) * if is_resort { LAST_RESORT } else { 1 });
            may_make[good] = is_resort || market.stated_value(good).is_some();
        }
        let typical = || lower_median(fetchable.iter().map(|&good| value(good)));
        Self {
            fetch,
            may_make,
            usual_effort: market.effort().or_else(typical).unwrap_or(1),
            assumed_value,
            counts_hand,
        }
    }

    /// The effort that the user has stated for an offer, or 0.
    pub(super) fn stated_effort(question: &Question, offer: usize) -> u64 {
        Self::effort_or(question, offer, question.market.effort().unwrap_or(0))
    }

    pub(super) fn effort(&self, question: &Question, offer: usize) -> u64 {
        Self::effort_or(question, offer, self.usual_effort)
    }

    /// Choosing a member of a group is no trade.
    fn effort_or(question: &Question, offer: usize, usual: u64) -> u64 {
        question.market.offer(offer).map_or(0, |offer| offer.effort().unwrap_or(usual))
    }
}

pub(crate) fn lower_median(values: impl IntoIterator<Item = u64>) -> Option<u64> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.get(values.len().saturating_sub(1) / 2).copied()
}
