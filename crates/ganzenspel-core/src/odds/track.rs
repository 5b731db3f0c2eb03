//! The states that one player can reach, and their steps.

use std::collections::BTreeMap;

use super::Stop;
use super::wide::Wide;
use crate::study::Meter;
use crate::turn::{Pawn, Roll};
use crate::{Board, Effect};

pub(super) struct Track {
    /// By state, in the order of their squares. State 0 is the start.
    pub(super) pawns: Vec<Pawn>,
    /// By state, with one step for each outcome.
    pub(super) steps: Vec<Vec<Step>>,
}

pub(super) struct Step {
    /// `None` is the win.
    pub(super) to: Option<u32>,
    pub(super) again: bool,
    pub(super) chance: Wide,
}

impl Track {
    /// A bound on the number of states that needs no search.
    pub(super) fn most_states(board: &Board) -> f64 {
        let skips = board
            .effects()
            .map(|(_, effect)| if let Effect::Skip(turns) = effect { turns } else { 0 });
        board.resting_squares().len() as f64 + skips.map(f64::from).sum::<f64>()
    }

    /// A bound on the bytes that the track and a solver's copy of it take.
    pub(super) fn most_bytes(board: &Board) -> f64 {
        let steps = board.dice().sums().count().min(board.size() as usize) as f64;
        Self::most_states(board) * 200.0 + board.resting_squares().len() as f64 * steps * 64.0
    }

    pub(super) fn new(board: &Board, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        let (rolls, all) =
            ([false, true].map(|from_start| board.rolls(from_start)), board.throw_count());
        let waiting = [(Roll::plain(0), all)];
        let mut found = BTreeMap::from([(Pawn::default(), Vec::new())]);
        let mut unseen = vec![Pawn::default()];
        while let Some(pawn) = unseen.pop() {
            let mut outcomes = BTreeMap::<Option<(Pawn, bool)>, u128>::new();
            for &(roll, ways) in
                if pawn.skips > 0 { &waiting[..] } else { &rolls[usize::from(pawn.square == 0)] }
            {
                let mut events = 0;
                *outcomes.entry(board.step(pawn, roll, |_| events += 1)).or_default() += ways;
                meter.spend(100 + 20 * events)?;
            }
            for &(next, _) in outcomes.keys().flatten() {
                found.entry(next).or_insert_with(|| {
                    unseen.push(next);
                    Vec::new()
                });
            }
            found.insert(pawn, outcomes.into_iter().collect());
        }
        let pawns: Vec<Pawn> = found.keys().copied().collect();
        let step = |(outcome, ways): (Option<(Pawn, bool)>, u128)| Step {
            to: outcome.map(|(next, _)| pawns.partition_point(|&pawn| pawn < next) as u32),
            again: outcome.is_some_and(|(_, again)| again),
            chance: Wide::ratio(ways, all),
        };
        let steps =
            found.into_values().map(|outcomes| outcomes.into_iter().map(step).collect()).collect();
        Ok(Self { pawns, steps })
    }

    /// The most steps that lead to one state, or to the win. Rounding errors grow with it.
    pub(super) fn fan_in(&self) -> f64 {
        let mut counts = vec![0u32; self.pawns.len() + 1];
        for step in self.steps.iter().flatten() {
            counts[step.to.map_or(0, |to| to as usize + 1)] += 1;
        }
        counts.into_iter().max().unwrap_or(0).into()
    }

    /// By square, from a figure by state, leaving out the states that wait.
    pub(super) fn throws_from(&self, board: &Board, by_state: &[f64]) -> Vec<f64> {
        let mut throws = vec![0.0; board.size() as usize];
        for (pawn, &turns) in self.pawns.iter().zip(by_state).filter(|(pawn, _)| pawn.skips == 0) {
            throws[pawn.square as usize] = turns;
        }
        throws
    }
}
