//! Replays what a search found on the market's own offers, and only then makes it an answer.

use super::net::{Net, Origin};
use super::run::{Move, MoveKind, Run};
use super::{Plan, PlanError, Step};
use crate::line::Line;
use crate::offer::Item;
use crate::{Cost, Hand, MAX_COUNT, Ruilmarkt};

pub(super) struct Replay<'a> {
    pub(super) market: &'a Ruilmarkt,
    pub(super) net: &'a Net,
    pub(super) have: &'a Hand,
    pub(super) want: &'a Hand,
}

impl Replay<'_> {
    pub(super) fn plan(&self, moves: &[Move], lower_bound: u64) -> Result<Plan, PlanError> {
        let run = self.checked(moves);
        let trades = count(run.uses.values().sum())?;
        // The uses are within the limit, so no sum over the by-products overflows either.
        let mut left = self.have.clone();
        for line in Run::of(moves, &|trade| self.lines(trade)).lines() {
            let good = self.market.0.goods.get(line.good);
            match line.gain() {
                gain @ 0.. => left.add(good, count(gain)?)?,
                loss => left.remove(good, count(-loss)?).expect("the plan can be paid"),
            }
        }
        Ok(Plan { trades, lower_bound, steps: self.steps(moves)?, left })
    }

    pub(super) fn missing(&self, moves: &[Move]) -> Result<Cost, PlanError> {
        let fetched = |(trade, uses): (usize, i128)| match self.net.trades[trade].origin {
            Origin::Gather(good) => Some((good, uses)),
            Origin::Offer(_) => None,
        };
        let mut fetched: Vec<(usize, i128)> =
            self.checked(moves).uses.into_iter().filter_map(fetched).collect();
        fetched.sort_unstable();
        let mut missing = Cost::default();
        for (good, uses) in fetched {
            missing.add(
                &self.market.0.goods.0[good],
                u64::try_from(uses).unwrap_or(u64::MAX),
                1,
            )?;
        }
        Ok(missing)
    }

    /// The run over the goods that are paid or wished.
    ///
    /// # Panics
    /// If it cannot be paid or misses the wish. That would be a fault in the planner, and no answer
    /// is better than a wrong one.
    fn checked(&self, moves: &[Move]) -> Run {
        let mut matters: Vec<bool> =
            (0..self.market.goods().len()).map(|good| self.want.count_at(good) > 0).collect();
        for trade in 0..self.net.trades.len() {
            self.lines(trade).for_each(|line| matters[line.good] |= line.give > 0);
        }
        let run = Run::of(moves, &|trade| self.lines(trade).filter(|line| matters[line.good]));
        let mut hand: Vec<i128> =
            (0..matters.len()).map(|good| self.have.count_at(good).into()).collect();
        for line in run.lines() {
            assert!(hand[line.good] >= line.give, "the planner made a plan that cannot be paid");
            hand[line.good] += line.gain();
        }
        let is_reached =
            hand.iter().enumerate().all(|(good, &held)| held >= self.want.count_at(good).into());
        assert!(is_reached, "the planner made a plan that misses the wish");
        run
    }

    /// By the market's numbers, straight from its offer.
    fn lines(&self, trade: usize) -> impl Iterator<Item = Line> {
        match self.net.trades[trade].origin {
            Origin::Offer(offer) => self.market.offer_at(offer).lines().collect(),
            Origin::Gather(good) => vec![Line { good, give: 0, get: 1 }],
        }
        .into_iter()
    }

    fn steps(&self, moves: &[Move]) -> Result<Vec<Step>, PlanError> {
        let names = &self.market.0.goods.0;
        let side = |items: &[Item]| {
            Cost(items.iter().map(|item| (names[item.good].clone(), item.count)).collect())
        };
        let step = |Move { times, kind }: &Move| {
            Ok(match kind {
                MoveKind::Block(moves) => {
                    Step::Block { repeat: count(*times)?, steps: self.steps(moves)? }
                }
                &MoveKind::Trade(trade) => {
                    let Origin::Offer(offer) = self.net.trades[trade].origin else {
                        unreachable!("a plan fetches nothing")
                    };
                    let (give, get) = self.market.0.offers.sides(offer);
                    Step::Trade { give: side(give), get: side(get), times: count(*times)?, offer }
                }
            })
        };
        moves.iter().map(step).collect()
    }
}

pub(super) fn count(count: i128) -> Result<u64, PlanError> {
    u64::try_from(count).ok().filter(|&count| count <= MAX_COUNT).ok_or(PlanError::TooLarge)
}
