//! A program that is being solved, in as many sittings as it takes.

use super::int::Int;
use super::presolve::{self, Reduced, Unsolvable};
use super::program::Program;
use super::search::Search;
use crate::meter::{Meter, Stopped};

pub(crate) struct Solver {
    reduced: Reduced,
    /// One for each independent part.
    searches: Vec<Search>,
    /// The part whose attempt is under way.
    current: usize,
}

impl Solver {
    pub(crate) fn new(program: Program, meter: &mut Meter<'_>) -> Result<Self, Unsolvable> {
        let (reduced, parts) = presolve::reduce(program, meter)?;
        Ok(Self { reduced, searches: parts.into_iter().map(Search::new).collect(), current: 0 })
    }

    /// Works until [`solution`](Self::solution) is the cheapest, or is `None` as there is none.
    /// After a stop it can be called again, and goes on where it was.
    pub(crate) fn solve(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        // The parts take turns, so that one that is hard hides no answer in the others.
        let mut open = self.searches.iter().filter(|search| !search.is_done()).count();
        while open > 0 {
            let search = &mut self.searches[self.current];
            if !search.is_done() {
                search.attempt(meter)?;
                if search.is_done() && search.best().is_none() {
                    return Ok(());
                }
                open -= usize::from(search.is_done());
            }
            self.current = (self.current + 1) % self.searches.len();
        }
        Ok(())
    }

    /// No solution costs less.
    pub(crate) fn bound(&self) -> Int {
        self.searches.iter().fold(self.reduced.cost.clone(), |sum, search| &sum + search.bound())
    }

    /// The cheapest so far, by variable.
    pub(crate) fn solution(&self) -> Option<Vec<Int>> {
        let parts: Vec<&[Int]> = self.searches.iter().map(Search::best).collect::<Option<_>>()?;
        Some(self.reduced.restore(&parts))
    }
}
