//! How often each square is landed on.

use super::progress::{Cancelled, Meter};
use crate::position::Pawn;
use crate::{Board, Event};

/// A figure for the throws from each square. A throw that can end a streak may not be walked, so
/// those are counted apart.
#[derive(Clone, Default)]
pub(crate) struct ThrowCounts<T> {
    /// By square, and on a board with streaks once more by square.
    pub(crate) counts: Vec<T>,
    squares: usize,
    longest_streak: u8,
}

impl<T: Copy + Default + std::ops::AddAssign> ThrowCounts<T> {
    pub(crate) fn new(board: &Board) -> Self {
        let squares = board.size() as usize;
        let longest_streak = board.longest_streak();
        let layers = if longest_streak > 0 { 2 } else { 1 };
        Self { counts: vec![T::default(); layers * squares], squares, longest_streak }
    }

    /// Does nothing on the default value, which stands for "not asked for".
    #[inline]
    pub(crate) fn add(&mut self, square: u32, streak: u8, throws: T) {
        let layer = usize::from(streak > 0 && streak == self.longest_streak);
        if let Some(count) = self.counts.get_mut(layer * self.squares + square as usize) {
            *count += throws;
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
        for (layer, streak) in throws.chunks(landings.len()).zip([0, self.longest_streak()]) {
            for (from, &throws) in (0..).zip(layer) {
                if throws <= 0.0 || self.is_dead(from) {
                    continue;
                }
                for &(roll, ways) in rolls.from(from) {
                    path.clear();
                    self.step(Pawn::on(from), streak, roll, |event| match event {
                        Event::Overshot => path.clear(),
                        event => path.extend(event.landing()),
                    });
                    for &square in &path {
                        landings[square as usize] += throws * ways as f64 / rolls.throws as f64;
                    }
                    meter.spend(20 + 20 * path.len())?;
                }
            }
        }
        Ok(landings)
    }
}
