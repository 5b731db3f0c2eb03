//! How the steps are shared out: among the searches of one question, and
//! among the methods of the guided search.
//!
//! Nobody can tell beforehand which search suits a market, so they all take turns. A share only
//! counts against those of the same list. `benches/README.md` says what each search buys.

use crate::meter::Meter;

/// Counting has the first turn, which settles most questions before another search is set up.
pub(crate) const FIRST_TURN: u64 = 1_000_000;
/// A few milliseconds, against which the change of turns costs nothing.
pub(crate) const TURN: u64 = 250_000;

// The searches of one question.

/// It proves most of what can be proven. The other shares are set against this one.
pub(crate) const COUNTING: u64 = 8;
/// On a large market with a wide gap it will prove nothing, and its numbers make its steps slow.
pub(crate) const COUNTING_WHEN_FAR: u64 = 1;
/// While it still finds better plans, those matter more than a proof.
pub(crate) const GUIDED: u64 = 32;
pub(crate) const GUIDED_WHEN_STALE: u64 = 2;
/// A market that plain expansion cannot serve is knotted, and mostly has few hands.
pub(crate) const FORWARD: u64 = 24;
/// Where there is a first answer, there are mostly far too many hands.
pub(crate) const FORWARD_WITH_A_PLAN: u64 = 1;
/// It only runs on small markets, and ends by itself.
pub(crate) const BEAM: u64 = 8;
/// It only runs on a few goods, where it ends soon or not at all.
pub(crate) const BACKWARD: u64 = 4;
/// It leaves as soon as there is a plan.
pub(crate) const COVERABILITY: u64 = 8;

/// A bill whose raw goods are a guess first spends up to this on each kind of last resort: about a
/// third of a second. The rest of the time is for its cost.
pub(crate) const STEPS_FOR_RESORTS: u64 = 25_000_000;

// The methods of the guided search.

pub(crate) const METHOD: u64 = 1;
/// A try that brought a real gain is as good as free, so that its method goes again at once.
pub(crate) const METHOD_THAT_GAINED: u64 = u64::MAX;

/// Those that take turns, each with the steps of its turns divided by its share at the time.
pub(crate) struct Scheduler<T>(Vec<(T, u64)>);

impl<T> Scheduler<T> {
    pub(crate) fn new(entrants: impl IntoIterator<Item = T>) -> Self {
        Self(entrants.into_iter().map(|entrant| (entrant, 0)).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives a turn to the one that has had the least of its share, and tells it what it has had.
    /// The turn ends with its share, or with `None` if it has no work left.
    pub(crate) fn take_turn(
        &mut self,
        meter: &mut Meter<'_>,
        turn: impl FnOnce(&mut T, u64, &mut Meter<'_>) -> Option<u64>,
    ) {
        let Some(next) = (0..self.0.len()).min_by_key(|&at| self.0[at].1) else { return };
        let (entrant, had) = &mut self.0[next];
        let began = meter.spent();
        match turn(entrant, *had, meter) {
            Some(share) => *had += 1 + (meter.spent() - began) / share,
            None => _ = self.0.remove(next),
        }
    }
}
