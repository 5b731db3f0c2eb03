//! How often each square is landed on.

use super::{Cancelled, Meter};
use crate::{Board, Event};

impl Board {
    /// Spreads the mean number of throws from each square over all that those throws touch.
    pub(crate) fn landings(
        &self,
        throws_from: &[f64],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<f64>, Cancelled> {
        let (rolls, all) =
            ([false, true].map(|from_start| self.rolls(from_start)), self.throw_count() as f64);
        let (mut landings, mut path) = (vec![0.0; throws_from.len()], Vec::new());
        for (from, &throws) in
            (0..).zip(throws_from).filter(|&(from, &throws)| throws > 0.0 && !self.is_dead(from))
        {
            for &(roll, ways) in &rolls[usize::from(from == 0)] {
                path.clear();
                let end = self.travel(from, roll, |event| match event {
                    Event::Opened { to }
                    | Event::Walked { to }
                    | Event::Bounced { to }
                    | Event::Jumped { to } => path.push(to),
                    _ => {}
                });
                for &square in path.iter().filter(|_| end.is_some()) {
                    landings[square as usize] += throws * ways as f64 / all;
                }
                meter.spend(20 * path.len())?;
            }
        }
        Ok(landings)
    }

    /// The number of equally likely throws. It is at most 10^30.
    pub(crate) fn throw_count(&self) -> u128 {
        u128::from(self.dice().sides()).pow(self.dice().count())
    }
}
