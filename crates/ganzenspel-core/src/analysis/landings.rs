//! How often each square is landed on.

use super::progress::{Cancelled, Meter};
use crate::position::{Pawn, Run};
use crate::{Board, Event};

/// A figure for the throws from each square, apart for each [kind of run](Board::kinds_of_run).
#[derive(Clone, Default)]
pub(crate) struct ThrowCounts<T> {
    /// By kind, and then by square.
    pub(crate) counts: Vec<T>,
    squares: usize,
    kinds: Vec<Run>,
}

impl<T: Copy + Default + std::ops::AddAssign> ThrowCounts<T> {
    pub(crate) fn new(board: &Board) -> Self {
        let squares = board.size() as usize;
        let kinds = board.kinds_of_run();
        Self { counts: vec![T::default(); kinds.len() * squares], squares, kinds }
    }

    /// Does nothing on the default value, which stands for "not asked for".
    #[inline]
    pub(crate) fn add(&mut self, square: u32, run: Run, throws: T) {
        if let Some(kind) = self.kinds.iter().rposition(|&kind| kind <= run) {
            self.counts[kind * self.squares + square as usize] += throws;
        }
    }
}

impl Board {
    /// Spreads the mean number of throws from each square over all that those throws touch.
    /// `throws` is laid out as in [`ThrowCounts`].
    pub(crate) fn landings(
        &self,
        throws: &[f64],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<f64>, Cancelled> {
        let rolls = self.rolls();
        let mut landings = vec![0.0; self.size() as usize];
        let mut path = Vec::new();
        for (layer, run) in throws.chunks(landings.len()).zip(self.kinds_of_run()) {
            for (from, &throws) in (0..).zip(layer) {
                if throws <= 0.0 || self.is_dead(from) {
                    continue;
                }
                let list = rolls.of(from, run);
                for &(roll, ways) in &list.rolls {
                    path.clear();
                    self.step(Pawn::on(from), run, roll, |event| match event {
                        Event::Overshot => path.clear(),
                        event => path.extend(event.landing()),
                    });
                    for &square in &path {
                        landings[square as usize] += throws * ways as f64 / list.throws as f64;
                    }
                    meter.spend(20 + 20 * path.len())?;
                }
            }
        }
        Ok(landings)
    }
}
