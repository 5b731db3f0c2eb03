//! An exact solver for integer programs: the cheapest whole `x ≥ 0` with each row's sum at least
//! its bound, where no cost is negative. It knows nothing of markets.
//!
//! Every number on which a claim rests is an exact integer. Floats only choose among valid steps.
//! [`presolve`] takes what is forced and splits what is independent, and [`search`] proves each part
//! by branch and cut on a [`tableau`].

mod cuts;
mod int;
mod meter;
mod presolve;
mod row;
mod search;
mod tableau;
#[cfg(test)]
mod tests;

pub(crate) use self::int::Int;
pub(crate) use self::meter::{Meter, Stopped};
use self::search::Search;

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

/// What is known of a program that may have a solution.
#[derive(Debug)]
pub(crate) struct Outcome {
    /// No solution costs less.
    pub(crate) bound: Int,
    /// The cheapest that was found. Unless the meter ran out, it is there and costs `bound`.
    pub(crate) best: Option<Vec<Int>>,
}

impl Constraint {
    pub(crate) fn new(terms: impl IntoIterator<Item = (usize, i128)>, least: i128) -> Self {
        let terms = terms.into_iter().filter(|&(_, factor)| factor != 0);
        Self {
            terms: terms.map(|(variable, factor)| (variable, factor.into())).collect(),
            least: least.into(),
        }
    }
}

impl Program {
    /// `None` is a proof that there is no solution.
    pub(crate) fn solve(self, meter: &mut Meter<'_>) -> Option<Outcome> {
        let reduced = presolve::reduce(self, meter)?;
        let mut searches: Vec<Search> =
            reduced.parts.iter().map(|part| Search::new(&part.program)).collect();
        // The parts take turns, so that one that is hard hides no answer in the others.
        let mut stopped = false;
        while !stopped && searches.iter().any(|search| !search.is_done()) {
            for search in searches.iter_mut().filter(|search| !search.is_done()) {
                stopped = stopped || search.attempt(meter).is_err();
                if search.is_done() && search.best().is_none() {
                    return None;
                }
            }
        }
        let bound = searches.iter().fold(reduced.cost.clone(), |sum, search| &sum + search.bound());
        let parts: Option<Vec<&[Int]>> = searches.iter().map(Search::best).collect();
        Some(Outcome { bound, best: parts.map(|parts| reduced.restore(&parts)) })
    }
}

pub(crate) fn cost_of(costs: &[Int], values: &[Int]) -> Int {
    costs.iter().zip(values).fold(Int::ZERO, |sum, (cost, value)| &sum + &(cost * value))
}
