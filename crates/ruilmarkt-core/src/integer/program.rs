//! An integer program, as it is handed to the solver.

use super::int::Int;
use super::row::{factor, shared_divisor};

#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    /// By variable.
    pub(crate) costs: Vec<Int>,
    pub(crate) rows: Vec<Constraint>,
}

/// The sum of the terms is at least `least`.
#[derive(Clone, Debug)]
pub(crate) struct Constraint {
    /// Variables in rising order, each with a factor that is not zero.
    pub(crate) terms: Vec<(usize, Int)>,
    pub(crate) least: Int,
}

impl Program {
    /// The number of rows and terms.
    pub(crate) fn size(&self) -> usize {
        self.rows.iter().map(|row| 1 + row.terms.len()).sum()
    }

    pub(super) fn cost_of(&self, values: &[Int]) -> Int {
        self.costs.iter().zip(values).fold(Int::ZERO, |sum, (cost, value)| &sum + &(cost * value))
    }
}

impl Constraint {
    pub(crate) fn new(terms: impl IntoIterator<Item = (usize, i128)>, least: i128) -> Self {
        let terms = terms.into_iter().filter(|&(_, factor)| factor != 0);
        Self {
            terms: terms.map(|(variable, factor)| (variable, factor.into())).collect(),
            least: least.into(),
        }
    }

    pub(super) fn factor(&self, variable: usize) -> Option<&Int> {
        factor(&self.terms, variable)
    }

    /// Divides the factors by all that they share. The sum is whole, so the bound rounds up.
    pub(super) fn divide(&mut self) {
        let shared = shared_divisor(Int::ZERO, &self.terms);
        if shared > Int::ONE {
            for (_, factor) in &mut self.terms {
                *factor = factor.div_floor(&shared);
            }
            self.least = self.least.div_ceil(&shared);
        }
    }
}
