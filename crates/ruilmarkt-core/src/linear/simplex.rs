//! The revised dual simplex method, with bounds and steepest-edge pricing.
//!
//! It finds the cheapest `x` within its bounds for which each row's sum is at least its `least`. No
//! cost is negative, so `x = 0` is a start at which no reduced cost is. Every change that it allows
//! keeps that true, so solving again takes only a few pivots.
//!
//! Inside, a row is `surplus − sum = −least`, and the surpluses are the first variables.

use std::rc::Rc;

use super::Terms;
use super::inverse::{Inverse, NEGLIGIBLE};
use super::scaling::scales;
use crate::meter::{Meter, Stopped};

const PIVOTS_PER_INVERSE: usize = 40;
/// By how much a bound may be broken: outright, and as a share of the largest value.
const SLACK: f64 = 1e-9;
const RELATIVE_SLACK: f64 = 1e-14;
/// By how much a reduced cost may turn negative, to get a larger pivot (Harris).
const COST_SLACK: f64 = 1e-10;
const SMALLEST_PIVOT: f64 = 1e-9;

pub(crate) struct Column {
    pub(crate) cost: f64,
    pub(crate) terms: Vec<(usize, f64)>,
    pub(crate) most: f64,
}

#[derive(Debug)]
pub(crate) enum NoOptimum {
    /// It can be solved further later.
    Stopped,
    /// There is no solution, or rounding errors hide it.
    Failed,
}

#[derive(Clone)]
pub(crate) struct Simplex {
    variables: Vec<Variable>,
    /// By column, its variable.
    columns: Vec<usize>,
    /// By row, its variables with their factors.
    rows: Vec<Vec<(usize, f64)>>,
    row_scales: Vec<f64>,
    least: Vec<f64>,
    /// By row, the basic variable and its value.
    basis: Vec<usize>,
    values: Vec<f64>,
    inverse: Inverse,
    pivots_since_inverse: usize,
}

#[derive(Clone)]
struct Variable {
    terms: Rc<Terms>,
    scale: f64,
    cost: f64,
    reduced_cost: f64,
    lower: f64,
    upper: f64,
    place: Place,
    /// While it is basic, the squared length of its row of the inverse.
    weight: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Basic { row: usize },
    Lower,
    Upper,
}

impl Simplex {
    pub(crate) fn new(least: &[f64], columns: &[Column]) -> Self {
        let all_terms: Vec<&Terms> = columns.iter().map(|column| &column.terms[..]).collect();
        let (row_scales, column_scales) = scales(least.len(), &all_terms);
        let mut simplex = Self {
            variables: Vec::new(),
            columns: (least.len()..).take(columns.len()).collect(),
            rows: vec![Vec::new(); least.len()],
            least: least.iter().zip(&row_scales).map(|(least, scale)| least * scale).collect(),
            row_scales,
            basis: (0..least.len()).collect(),
            values: vec![0.0; least.len()],
            inverse: Inverse::default(),
            pivots_since_inverse: 0,
        };

        for row in 0..least.len() {
            let surplus = Variable::new([(row, 1.0)].into(), 1.0, 0.0, f64::INFINITY);
            simplex.add(Variable { place: Place::Basic { row }, ..surplus });
        }
        for (column, scale) in columns.iter().zip(column_scales) {
            let scaled =
                |&(row, factor): &(usize, f64)| (row, -factor * scale * simplex.row_scales[row]);
            let terms = column.terms.iter().map(scaled).collect();
            simplex.add(Variable::new(terms, scale, column.cost * scale, column.most / scale));
        }
        simplex
    }

    pub(crate) fn value(&self, column: usize) -> f64 {
        let variable = &self.variables[self.columns[column]];
        self.scaled_value(variable) * variable.scale
    }

    /// By how much a row's sum is above its `least`.
    pub(crate) fn surplus(&self, row: usize) -> f64 {
        self.scaled_value(&self.variables[row]) / self.row_scales[row]
    }

    /// What one more in a row's `least` would cost.
    pub(crate) fn price(&self, row: usize) -> f64 {
        self.variables[row].reduced_cost.max(0.0) * self.row_scales[row]
    }

    /// By row, the prices at which each column in the basis would be worth just its `cost`.
    pub(crate) fn prices_at(&self, cost: impl Fn(usize) -> f64) -> Vec<f64> {
        let mut prices = vec![0.0; self.rows.len()];
        for (column, &variable) in self.columns.iter().enumerate() {
            if let Variable { place: Place::Basic { row }, scale, .. } = self.variables[variable] {
                prices[row] = cost(column) * scale;
            }
        }
        self.inverse.times_from_left(&mut prices);
        prices.iter().zip(&self.row_scales).map(|(price, scale)| -price * scale).collect()
    }

    pub(crate) fn cost(&self) -> f64 {
        self.variables.iter().map(|variable| variable.cost * self.scaled_value(variable)).sum()
    }

    /// Whether a column still counts in a row.
    pub(crate) fn has_term(&self, column: usize, row: usize) -> bool {
        self.variables[self.columns[column]].terms.iter().any(|&(other, _)| other == row)
    }

    pub(crate) fn set_least(&mut self, row: usize, least: f64) {
        self.least[row] = least * self.row_scales[row];
    }

    pub(crate) fn at_least(&mut self, column: usize, bound: f64) {
        let variable = &mut self.variables[self.columns[column]];
        variable.lower = (bound / variable.scale).clamp(variable.lower, variable.upper);
    }

    pub(crate) fn at_most(&mut self, column: usize, bound: f64) {
        let variable = &mut self.variables[self.columns[column]];
        variable.upper = (bound / variable.scale).clamp(variable.lower, variable.upper);
    }

    /// Takes a positive term out of a column. The column gets a new variable, which is worth no
    /// more than the old one, so its reduced cost is not negative. The old one is fixed at 0.
    pub(crate) fn remove_term(&mut self, column: usize, row: usize) {
        let old = &mut self.variables[self.columns[column]];
        let terms = old.terms.iter().copied().filter(|&(other, _)| other != row).collect();
        let mut new =
            Variable { lower: old.lower, ..Variable::new(terms, old.scale, old.cost, old.upper) };
        old.lower = 0.0;
        old.upper = 0.0;

        let terms =
            new.terms.iter().map(|&(row, factor)| factor * self.variables[row].reduced_cost);
        new.reduced_cost = new.cost + terms.sum::<f64>();
        if new.reduced_cost < 0.0 && new.upper.is_finite() {
            new.place = Place::Upper;
        }
        self.columns[column] = self.variables.len();
        self.add(new);
    }

    /// The number of variables and terms: about the steps that a clone takes.
    pub(crate) fn size(&self) -> usize {
        self.variables.len() + self.rows.iter().map(Vec::len).sum::<usize>()
    }

    pub(crate) fn solve(&mut self, meter: &mut Meter<'_>) -> Result<(), NoOptimum> {
        let mut slack = self.compute_values(meter);
        while let Some(row) = self.leaving(slack) {
            self.pivot(row, meter)?;
            if self.pivots_since_inverse >= PIVOTS_PER_INVERSE {
                self.invert(meter).ok_or(NoOptimum::Failed)?;
                slack = self.compute_values(meter);
            }
            meter.spend(0)?;
        }
        if slack.is_finite() { Ok(()) } else { Err(NoOptimum::Failed) }
    }

    fn add(&mut self, variable: Variable) {
        for &(row, factor) in variable.terms.iter() {
            self.rows[row].push((self.variables.len(), factor));
        }
        self.variables.push(variable);
    }

    fn scaled_value(&self, variable: &Variable) -> f64 {
        match variable.place {
            Place::Basic { row } => self.values[row],
            Place::Lower => variable.lower,
            Place::Upper => variable.upper,
        }
    }

    /// Works out the basic values afresh, and gives the slack that their size calls for.
    fn compute_values(&mut self, meter: &mut Meter<'_>) -> f64 {
        meter.count((self.variables.len() + self.inverse.size()) / 4);
        let mut values: Vec<f64> = self.least.iter().map(|least| -least).collect();
        for variable in self.variables.iter().filter(|variable| !variable.is_basic()) {
            let value = self.scaled_value(variable);
            if value != 0.0 {
                for &(row, factor) in variable.terms.iter() {
                    values[row] -= factor * value;
                }
            }
        }
        self.inverse.times(&mut values);
        self.values = values;

        // A surplus can be a large stock that plays no part in the sums.
        let is_column = |&(_, &variable): &(&f64, &usize)| variable >= self.rows.len();
        let columns = self.values.iter().zip(&self.basis).filter(is_column);
        SLACK + RELATIVE_SLACK * columns.map(|(value, _)| value.abs()).sum::<f64>()
    }

    /// The row whose value is furthest out of bounds, for the length of its edge.
    fn leaving(&self, slack: f64) -> Option<usize> {
        let mut best = None;
        let mut best_score = 0.0;
        for (row, (&variable, &value)) in self.basis.iter().zip(&self.values).enumerate() {
            let variable = &self.variables[variable];
            let excess = (variable.lower - value).max(value - variable.upper);
            if excess > slack && excess * excess > best_score * variable.weight {
                best_score = excess * excess / variable.weight;
                best = Some(row);
            }
        }
        best
    }

    /// Brings the basic variable of this row to the bound that it breaks.
    fn pivot(&mut self, row: usize, meter: &mut Meter<'_>) -> Result<(), NoOptimum> {
        let leaving = self.basis[row];
        let is_too_low = self.values[row] < self.variables[leaving].lower;

        let mut inverse_row = vec![0.0; self.rows.len()];
        inverse_row[row] = 1.0;
        self.inverse.times_from_left(&mut inverse_row);
        let factors = self.pivot_row(&inverse_row);
        meter.count((self.inverse.size() + 2 * self.rows.len()) / 4 + factors.len());

        let (entering, factor) = self.entering(&factors, is_too_low).ok_or(NoOptimum::Failed)?;
        let column = self.inverse.times_sparse(&self.variables[entering].terms, self.rows.len());
        if (column[row] - factor).abs() > 1e-4 * factor.abs() {
            // The two ways to the pivot disagree, so the inverse has worn out.
            let is_fresh = self.pivots_since_inverse == 0;
            self.pivots_since_inverse = PIVOTS_PER_INVERSE;
            return if is_fresh { Err(NoOptimum::Failed) } else { Ok(()) };
        }

        let cost_step =
            self.variables[entering].room() * self.variables[entering].direction() / factor;
        for &(variable, factor) in &factors {
            self.variables[variable].reduced_cost -= cost_step * factor;
        }
        self.variables[entering].reduced_cost = 0.0;
        self.variables[leaving].reduced_cost = -cost_step;
        self.variables[entering].weight = self.update_weights(row, &column, inverse_row);

        self.variables[leaving].place = if is_too_low { Place::Lower } else { Place::Upper };
        let step = (self.values[row] - self.scaled_value(&self.variables[leaving])) / column[row];
        for (value, entry) in self.values.iter_mut().zip(&column) {
            *value -= step * entry;
        }
        self.values[row] = self.scaled_value(&self.variables[entering]) + step;
        self.variables[entering].place = Place::Basic { row };
        self.basis[row] = entering;

        self.inverse.push(row, column.into_iter().enumerate());
        self.pivots_since_inverse += 1;
        Ok(())
    }

    /// The variables outside the basis that have a factor in this row of the tableau.
    fn pivot_row(&self, inverse_row: &[f64]) -> Vec<(usize, f64)> {
        let mut factors = vec![0.0; self.variables.len()];
        for (row, &times) in self.rows.iter().zip(inverse_row) {
            if times.abs() > NEGLIGIBLE {
                for &(variable, factor) in row {
                    factors[variable] += times * factor;
                }
            }
        }
        let counts = |&(variable, factor): &(usize, f64)| {
            factor != 0.0 && !self.variables[variable].is_basic()
        };
        factors.into_iter().enumerate().filter(counts).collect()
    }

    /// Of the variables that repair the row at about the least cost, the one with the largest factor.
    fn entering(&self, factors: &[(usize, f64)], is_too_low: bool) -> Option<(usize, f64)> {
        let sign = if is_too_low { -1.0 } else { 1.0 };
        let candidates = factors.iter().copied().filter(|&(variable, factor)| {
            let variable = &self.variables[variable];
            variable.lower < variable.upper && sign * factor * variable.direction() > SMALLEST_PIVOT
        });
        let ratio = |(variable, factor): (usize, f64), slack: f64| {
            (self.variables[variable].room() + slack) / factor.abs()
        };

        let limit =
            candidates.clone().map(|term| ratio(term, COST_SLACK)).fold(f64::INFINITY, f64::min);
        let cheapest = candidates.filter(|&term| ratio(term, 0.0) <= limit);
        cheapest.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))
    }

    /// Updates the weights of the other rows for a pivot, and gives that of the entering variable.
    fn update_weights(&mut self, row: usize, column: &[f64], mut inverse_row: Vec<f64>) -> f64 {
        const SMALLEST_WEIGHT: f64 = 1e-8;
        let weight: f64 = inverse_row.iter().map(|entry| entry * entry).sum();
        self.inverse.times(&mut inverse_row);

        for (other, (&entry, &product)) in column.iter().zip(&inverse_row).enumerate() {
            if entry != 0.0 {
                let ratio = entry / column[row];
                let old = &mut self.variables[self.basis[other]].weight;
                *old = (*old + ratio * (ratio * weight - 2.0 * product)).max(SMALLEST_WEIGHT);
            }
        }
        (weight / (column[row] * column[row])).max(SMALLEST_WEIGHT)
    }

    /// Builds the inverse anew. A basic surplus goes back to its own row.
    fn invert(&mut self, meter: &mut Meter<'_>) -> Option<()> {
        let rows = self.rows.len();
        let is_open: Vec<bool> =
            self.variables[..rows].iter().map(|surplus| !surplus.is_basic()).collect();
        let basic: Vec<usize> =
            self.basis.iter().copied().filter(|&variable| variable >= rows).collect();
        let columns: Vec<&Terms> =
            basic.iter().map(|&variable| &*self.variables[variable].terms).collect();
        let (inverse, taken) = Inverse::new(&columns, &is_open, meter)?;

        self.inverse = inverse;
        self.pivots_since_inverse = 0;
        self.basis = (0..rows).collect();
        for (variable, row) in basic.into_iter().zip(taken) {
            self.basis[row] = variable;
        }
        for (row, &variable) in self.basis.iter().enumerate() {
            self.variables[variable].place = Place::Basic { row };
        }
        Some(())
    }
}

impl Variable {
    fn new(terms: Rc<Terms>, scale: f64, cost: f64, upper: f64) -> Self {
        Self {
            terms,
            scale,
            cost,
            reduced_cost: cost,
            lower: 0.0,
            upper,
            place: Place::Lower,
            weight: 1.0,
        }
    }

    fn is_basic(&self) -> bool {
        matches!(self.place, Place::Basic { .. })
    }

    /// The way in which it can leave its bound.
    fn direction(&self) -> f64 {
        if self.place == Place::Upper { -1.0 } else { 1.0 }
    }

    /// What it costs to go one unit that way.
    fn room(&self) -> f64 {
        (self.reduced_cost * self.direction()).max(0.0)
    }
}

impl From<Stopped> for NoOptimum {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
