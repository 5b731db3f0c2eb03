//! The dual simplex method, in exact fractions.
//!
//! Each row gives a basic variable in terms of the others, which are 0. No factor of the cost row is
//! ever negative, so its value is a lower bound at all times. A pivot repairs a row whose value is
//! negative. A negative row without a positive factor proves that there is no solution.
//!
//! Every variable, a row's slack too, is a whole number in any whole solution. The cuts rely on it.

use std::cmp::Ordering;
use std::rc::Rc;

use super::int::Int;
use super::program::Program;
use super::row::{Row, Terms};
use crate::meter::{Meter, Stopped};

/// A copy shares its rows with the original, until they change.
#[derive(Clone)]
pub(super) struct Tableau {
    pub(super) rows: Vec<Rc<Row>>,
    /// The cost, and a second one that breaks its ties.
    costs: [Rc<Row>; 2],
    /// The program's own variables are those below this.
    pub(super) variables: usize,
    /// By slack, whether it is a cut's, whose row can go when it is not tight.
    is_cut: Vec<bool>,
    /// Since it last held the cheapest solution.
    pivots: usize,
}

const COST: usize = usize::MAX - 1;

impl Tableau {
    /// `ties` holds a positive second cost for each variable.
    pub(super) fn new(program: &Program, ties: impl Iterator<Item = Int>) -> Self {
        let cost =
            |terms: Terms| Rc::new(Row { basic: COST, scale: Int::ONE, value: Int::ZERO, terms });
        let first = program.costs.iter().cloned().enumerate().filter(|(_, cost)| !cost.is_zero());
        let costs = [cost(first.collect()), cost(ties.enumerate().collect())];
        let mut tableau = Self {
            rows: Vec::new(),
            costs,
            variables: program.costs.len(),
            is_cut: Vec::new(),
            pivots: 0,
        };
        for row in &program.rows {
            tableau.require(Int::ONE, -&row.least, row.terms.clone(), false);
        }
        tableau
    }

    pub(super) fn cost(&self) -> &Row {
        &self.costs[0]
    }

    /// No whole solution costs less.
    pub(super) fn bound(&self) -> Int {
        self.cost().value.div_ceil(&self.cost().scale)
    }

    /// Adds that `(value + terms) / scale`, which must be whole in any whole solution, is at least 0.
    pub(super) fn require(&mut self, scale: Int, value: Int, terms: Terms, is_cut: bool) {
        let mut row = Row { basic: self.variables + self.is_cut.len(), scale, value, terms };
        row.reduce();
        self.rows.push(Rc::new(row));
        self.is_cut.push(is_cut);
    }

    /// Adds that this row's variable is at least its value rounded `up`, or at most that rounded down.
    pub(super) fn round(&mut self, row: &Row, up: bool) {
        let above = row.value.modulo(&row.scale);
        if up {
            self.require(row.scale.clone(), &above - &row.scale, row.terms.clone(), false);
        } else {
            let terms = row.terms.iter().map(|(variable, factor)| (*variable, -factor));
            self.require(row.scale.clone(), -&above, terms.collect(), false);
        }
    }

    /// About what the first pivot would cost, after rounding this row down and up.
    pub(super) fn penalties(&self, row: &Row) -> [f64; 2] {
        let mut prices = [1e9f64; 2];
        for (variable, factor) in &row.terms {
            let price = &mut prices[usize::from(factor.is_positive())];
            *price = price.min(
                self.cost().factor(*variable).map_or(0.0, Int::roughly)
                    / factor.roughly().abs()
                    / self.cost().scale.roughly(),
            );
        }
        let above = row.value.modulo(&row.scale).roughly();
        [above * prices[0], (row.scale.roughly() - above) * prices[1]]
    }

    /// Finds the cheapest solution in fractions. False if none could cost `most` or less.
    /// After a stop it can be called again.
    pub(super) fn optimise(
        &mut self,
        most: Option<&Int>,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        let patience = 100 + 10 * self.rows.len();
        loop {
            if most.is_some_and(|most| self.bound() > *most) {
                return Ok(false);
            }

            // Taking the lowest variable on both sides is slow, but cannot cycle (Bland).
            let Some(at) = self.leaving(self.pivots > patience, meter) else { break };
            let Some((variable, factor)) = self.entering(&self.rows[at]) else { return Ok(false) };
            self.pivot(at, self.rows[at].solved_for(*variable, factor), meter)?;
        }
        self.pivots = 0;

        let is_cut = |row: &Row| {
            row.basic.checked_sub(self.variables).is_some_and(|slack| self.is_cut[slack])
        };
        self.rows.retain(|row| !is_cut(row));
        Ok(true)
    }

    /// Puts `solved` in the place of row `at`, and substitutes it in the others.
    fn pivot(&mut self, at: usize, solved: Row, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        for (other, row) in self.rows.iter_mut().chain(&mut self.costs).enumerate() {
            if let Some(factor) = row.factor(solved.basic).filter(|_| other != at) {
                *row = Rc::new(row.substituted(&solved, factor));
                meter.count(row.work());

                // With large numbers one pivot can take seconds. Nothing follows a stop for good,
                // and the bound holds before and after, so the pivot can be left half done.
                if meter.is_spent() {
                    return Err(Stopped);
                }
            }
        }
        self.rows[at] = Rc::new(solved);
        self.pivots += 1;
        meter.spend(self.rows.len())
    }

    /// Leaves at 0 each variable of which one would already cost more than `most`.
    pub(super) fn drop_costly(&mut self, most: &Int, meter: &mut Meter<'_>) {
        let room = &(most * &self.cost().scale) - &self.cost().value;
        let mut is_costly = vec![false; self.variables + self.is_cut.len()];
        for (variable, cost) in &self.cost().terms {
            is_costly[*variable] = *cost > room;
        }
        if !is_costly.contains(&true) {
            return;
        }

        for row in self.rows.iter_mut().chain(&mut self.costs) {
            meter.count(row.work() / 4);
            if row.terms.iter().any(|(variable, _)| is_costly[*variable]) {
                let row = Rc::make_mut(row);
                row.terms.retain(|(variable, _)| !is_costly[*variable]);
                row.reduce();
            }
        }
    }

    /// The program's variables, which must be whole.
    pub(super) fn solution(&self) -> Vec<Int> {
        let mut values = vec![Int::ZERO; self.variables];
        for row in self.rows.iter().filter(|row| row.basic < self.variables) {
            values[row.basic] = row.value.div_floor(&row.scale);
        }
        values
    }

    /// The row that is furthest from holding, or that of the lowest variable.
    fn leaving(&self, lowest: bool, meter: &mut Meter<'_>) -> Option<usize> {
        let mut distance = |row: &Row| {
            meter.count(row.terms.len() / 8);
            let length: f64 =
                row.terms.iter().map(|(_, factor)| factor.roughly() * factor.roughly()).sum();
            if lowest {
                -(row.basic as f64)
            } else {
                row.value.roughly() * row.value.roughly() / length
            }
        };
        let negative = self.rows.iter().enumerate().filter(|(_, row)| row.value.is_negative());
        negative
            .map(|(at, row)| (distance(row), at))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, at)| at)
    }

    /// The variable that repairs the row at the least cost, which keeps all costs from going negative.
    fn entering<'r>(&'r self, row: &'r Row) -> Option<&'r (usize, Int)> {
        let ratios = |(variable, factor): &'r (usize, Int)| {
            let of = |costs: &'r Rc<Row>| costs.factor(*variable).unwrap_or(&Int::ZERO);
            self.costs.each_ref().map(|costs| Ratio { cost: of(costs), gain: factor })
        };
        let repairs = row.terms.iter().filter(|(_, factor)| factor.is_positive());
        repairs.min_by_key(|term| ratios(term))
    }
}

/// What a variable costs for each unit that it adds to a row.
#[derive(Eq)]
struct Ratio<'r> {
    cost: &'r Int,
    /// Positive.
    gain: &'r Int,
}

impl Ord for Ratio<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.cost * other.gain).cmp(&(other.cost * self.gain))
    }
}

impl PartialOrd for Ratio<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ratio<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}
