//! Linear programs in floating point. They guide a search, and no claim rests on them.
//!
//! It knows nothing of markets. The work is counted in steps, and uses only operations that round
//! the same way on every machine.

mod inverse;
mod scaling;
mod simplex;
#[cfg(test)]
mod tests;

pub(crate) use self::simplex::{Column, NoOptimum, Simplex};

/// Rows, each with a factor that is not zero.
pub(crate) type Terms = [(usize, f64)];
