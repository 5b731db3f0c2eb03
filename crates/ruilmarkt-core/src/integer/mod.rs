//! An exact solver for integer programs: the cheapest whole `x ≥ 0` with each row's sum at least
//! its bound, where no cost is negative. It knows nothing of markets.
//!
//! Every number on which a claim rests is an exact integer. Floats only choose among valid steps.
//! [`presolve`] takes what is forced and splits what is independent, and [`search`] proves each part
//! by branch and cut on a [`tableau`].

mod cuts;
mod int;
mod presolve;
mod program;
mod row;
mod search;
mod solver;
mod tableau;
#[cfg(test)]
mod tests;

pub(crate) use self::int::Int;
pub(crate) use self::presolve::Unsolvable;
pub(crate) use self::program::{Constraint, Program};
pub(crate) use self::solver::Solver;
