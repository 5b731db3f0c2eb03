//! Orders a cyclic group by going round its trades, and repeating what recurs as a block.
//!
//! This is greedy, and can fail where an order exists. But it settles most groups at any count, and
//! it never gets stuck needlessly in a group without rivals, such as a ring.

use super::cyclic_group::CyclicGroup;
use crate::line::Line;
use crate::meter::{Meter, Stopped};
use crate::part::Part;
use crate::plan::model::moves::{Move, affordable, apply, as_one_trade, uses};

/// The most moves that going round may write, on top of some for each trade.
const MAX_MOVES: usize = 200;
/// A group without rivals needs no luck, only patience, so it may write many more.
const MAX_MOVES_WITHOUT_RIVALS: usize = 20_000;
/// The most moves that a block holds, on top of two for each trade of a small group.
const LONGEST_BLOCK: usize = 24;
const LARGEST_SMALL_GROUP: usize = 64;

/// A group on its way to an order.
pub(super) struct Rounds {
    pub(super) group: CyclicGroup,
    pub(super) moves: Vec<Move>,
    has_rivals: bool,
}

pub(super) enum Ending {
    Done,
    /// No trade can be made without leaving another stuck.
    Blocked,
    TooLong,
}

/// An order, if going round finds one.
pub(super) fn go_round(
    group: CyclicGroup,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Move>>, Stopped> {
    let mut rounds = Rounds::new(group);
    let spare = if rounds.has_rivals { MAX_MOVES } else { MAX_MOVES_WITHOUT_RIVALS };
    let ending = rounds.go(spare + 4 * rounds.group.trades.len(), meter)?;
    Ok(matches!(ending, Ending::Done).then_some(rounds.moves))
}

impl Rounds {
    pub(super) fn new(group: CyclicGroup) -> Self {
        Self { has_rivals: group.has_rivals(), group, moves: Vec::new() }
    }

    /// Goes round the trades, making each as often as leaves the rest a chance.
    pub(super) fn go(
        &mut self,
        most_moves: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Ending, Stopped> {
        let size = self.group.trades.len();
        let mut trade = 0;
        let mut idle = 0;
        while idle < size {
            meter.spend(2)?;
            if self.moves.len() > most_moves {
                return Ok(Ending::TooLong);
            }

            match self.make_safely(&[(trade, 1)], self.group.possible(trade), meter)? {
                0 => idle += 1,
                times => {
                    idle = 0;
                    self.moves.push(Move::trade(trade, times));
                    if !self.repeat_the_end(meter)? && !self.has_rivals && Part::SteadyRound.is_on()
                    {
                        self.repeat_a_steady_round(meter)?;
                    }
                }
            }
            trade = (trade + 1) % size;
        }
        Ok(if self.group.is_done() { Ending::Done } else { Ending::Blocked })
    }

    /// Makes a block of the last moves, if they can be made again and again.
    fn repeat_the_end(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        let Some((start, most)) = self.best_end_to_repeat(meter)? else { return Ok(false) };
        let times = self.make_safely(&uses(&self.moves[start..]), most, meter)?;
        if times > 0 {
            let block = self.moves.split_off(start);
            self.moves.push(Move::block(block, times + 1));
        }
        Ok(times > 0)
    }

    /// Where the last moves start whose repeats make the most trades, and how many those are.
    fn best_end_to_repeat(&self, meter: &mut Meter<'_>) -> Result<Option<(usize, i128)>, Stopped> {
        let group = &self.group;
        let size = group.trades.len();
        if size > LARGEST_SMALL_GROUP && !self.has_rivals {
            return Ok(None);
        }
        let longest = LONGEST_BLOCK + 2 * size.min(LARGEST_SMALL_GROUP);
        meter.spend(size)?;

        // The end as one trade, and its uses. Both grow by one earlier move at a time.
        let mut end: Vec<Line> = (0..group.hand.len()).map(Line::none).collect();
        let mut end_uses = vec![0; size];
        let mut trades = 0;
        let mut allowed = i128::MAX;

        let mut best = None;
        let mut most_trades = 0;
        for start in (self.moves.len().saturating_sub(longest)..self.moves.len()).rev() {
            let step = &self.moves[start];
            let step_uses = uses(std::slice::from_ref(step));
            meter.spend(10 * step_uses.len() + end.len())?;
            for (trade, uses) in step_uses {
                end_uses[trade] += uses;
                trades += uses;
                allowed = allowed.min(group.left[trade] / end_uses[trade]);
            }
            if allowed < 2 {
                break;
            }
            for line in step.lines(&group.trades).iter() {
                end[line.good] = line.repeated(step.times).followed_by(end[line.good]);
            }

            let times = allowed.min(affordable(&end, &group.hand));
            if start + 1 < self.moves.len() && times >= 2 && times * trades > most_trades {
                most_trades = times * trades;
                best = Some((start, times));
            }
        }
        Ok(best)
    }

    /// In a ring with uneven batches, each greedy round uses up the remainders of the one before,
    /// so no round can be repeated. A round that lives on its own yield can, and leaves its
    /// remainders for later.
    fn repeat_a_steady_round(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let group = &self.group;
        let size = group.trades.len();
        if size > LARGEST_SMALL_GROUP || self.moves.len() < size {
            return Ok(());
        }
        let last_round = uses(&self.moves[self.moves.len() - size..]);
        if last_round.len() != size {
            return Ok(());
        }
        meter.spend(20 * size)?;

        let mut round = vec![Move::trade(last_round[0].0, last_round[0].1)];
        let mut yields = vec![0; group.hand.len()];
        apply(&group.trades[last_round[0].0], last_round[0].1, &mut yields);
        for &(trade, uses) in &last_round[1..] {
            let uses = uses.min(affordable(&group.trades[trade], &yields));
            if uses == 0 {
                return Ok(());
            }
            apply(&group.trades[trade], uses, &mut yields);
            round.push(Move::trade(trade, uses));
        }

        let mut round_uses = vec![0; size];
        for (trade, uses) in uses(&round) {
            round_uses[trade] += uses;
        }
        let lines = as_one_trade(&round, &|trade| group.trades[trade].iter().copied());
        let allowed =
            (0..size).filter_map(|trade| group.left[trade].checked_div(round_uses[trade]));
        let times = allowed.fold(affordable(&lines, &group.hand), i128::min);
        if times >= 4 {
            self.make(&uses(&round), times);
            self.moves.push(Move::block(round, times));
        }
        Ok(())
    }

    /// Makes these uses up to `most` times over, as often as leaves no trade stuck.
    fn make_safely(
        &mut self,
        uses: &[(usize, i128)],
        most: i128,
        meter: &mut Meter<'_>,
    ) -> Result<i128, Stopped> {
        if !self.has_rivals {
            self.make(uses, most);
            return Ok(most);
        }

        let mut safe = 0;
        let mut too_many = most + 1;
        let mut tried = most;
        while safe + 1 < too_many {
            self.make(uses, tried - safe);
            if self.group.stuck(meter)?.is_empty() {
                safe = tried;
            } else {
                self.make(uses, safe - tried);
                too_many = tried;
            }
            tried = (safe + too_many) / 2;
        }
        Ok(safe)
    }

    fn make(&mut self, uses: &[(usize, i128)], times: i128) {
        for &(trade, count) in uses {
            self.group.make(trade, count * times);
        }
    }
}
