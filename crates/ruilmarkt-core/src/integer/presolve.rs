//! Shrinks a program by steps that keep its least cost, and splits it into independent parts.
//!
//! Each row is visited again whenever it changes. A row that always holds is dropped. A variable that
//! is the only one to add to a row must be at least what the row lacks, so that much is taken. One
//! that adds to no row stays at 0. In a plain tree of recipes these steps solve everything.

use std::collections::VecDeque;

use super::int::Int;
use super::program::{Constraint, Program};
use super::row::merge;
use crate::meter::{Meter, Stopped};
use crate::part::Part;

/// Why a program is not worth a search.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unsolvable {
    NoSolution,
    /// Any solution has a value of more than [`MAX_BITS`].
    TooLarge,
}

/// Long chains of large factors would otherwise take minutes, to find a number that nobody can use.
const MAX_BITS: u64 = 4096;

/// What it takes to put the solutions of the parts together again.
pub(super) struct Reduced {
    /// By part, the variables that it has numbered anew.
    variables: Vec<Vec<usize>>,
    /// Of what is settled.
    pub(super) cost: Int,
    /// By variable, what it is at least. The parts count from there.
    taken: Vec<Int>,
    /// Variables that follow from others: each makes up exactly what its row lacks.
    followers: Vec<(usize, Constraint)>,
}

struct Presolve {
    costs: Vec<Int>,
    /// `None` once a row is sure to hold.
    rows: Vec<Option<Constraint>>,
    /// By variable, the rows that it may be in.
    columns: Vec<Vec<usize>>,
    /// By variable, the number of rows that it adds to.
    helps: Vec<usize>,
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
    /// Variables that can be left at 0, and are yet to be taken out of their rows.
    useless: Vec<usize>,
    reduced: Reduced,
}

/// Gives the independent parts that are left.
pub(super) fn reduce(
    Program { costs, rows }: Program,
    meter: &mut Meter<'_>,
) -> Result<(Reduced, Vec<Program>), Unsolvable> {
    let mut columns = vec![Vec::new(); costs.len()];
    let mut helps = vec![0; costs.len()];
    for (at, row) in rows.iter().enumerate() {
        for (variable, factor) in &row.terms {
            columns[*variable].push(at);
            helps[*variable] += usize::from(factor.is_positive());
        }
    }

    // A ring of rows can raise its own bounds for ever, so the visits are limited.
    let mut visits = 30 * rows.len();
    let mut presolve = Presolve {
        reduced: Reduced {
            variables: Vec::new(),
            cost: Int::ZERO,
            taken: vec![Int::ZERO; costs.len()],
            followers: Vec::new(),
        },
        useless: (0..costs.len()).filter(|&variable| helps[variable] == 0).collect(),
        queue: (0..rows.len()).collect(),
        is_queued: vec![true; rows.len()],
        rows: rows.into_iter().map(Some).collect(),
        costs,
        columns,
        helps,
    };
    while let Some(at) = presolve.next_row(meter).filter(|_| visits > 0) {
        visits -= 1;
        if presolve.rows[at].as_ref().is_some_and(Presolve::is_too_large) {
            return Err(Unsolvable::TooLarge);
        }
        match presolve.visit(at, meter) {
            Ok(true) => {}
            Ok(false) => return Err(Unsolvable::NoSolution),
            Err(Stopped) => break,
        }
    }
    presolve.split()
}

impl Reduced {
    /// The solution of the whole, from one of each part.
    pub(super) fn restore(&self, solutions: &[&[Int]]) -> Vec<Int> {
        let mut values = self.taken.clone();
        for (variables, solution) in self.variables.iter().zip(solutions) {
            for (&variable, value) in variables.iter().zip(*solution) {
                values[variable] = &values[variable] + value;
            }
        }
        for (follower, row) in self.followers.iter().rev() {
            let lacks = row.terms.iter().fold(row.least.clone(), |lacks, (other, factor)| {
                &lacks - &(factor * &values[*other])
            });
            values[*follower] = lacks;
        }
        values
    }
}

impl Presolve {
    fn is_too_large(row: &Constraint) -> bool {
        row.least.bits() > MAX_BITS && row.least.is_positive()
    }

    fn next_row(&mut self, meter: &mut Meter<'_>) -> Option<usize> {
        while let Some(variable) = self.useless.pop() {
            for at in std::mem::take(&mut self.columns[variable]) {
                if let Some(row) = &mut self.rows[at] {
                    meter.count(row.terms.len() / 8);
                    row.terms.retain(|(other, _)| *other != variable);
                    self.enqueue(at);
                }
            }
            meter.spend(1).ok()?;
        }
        let at = self.queue.pop_front()?;
        self.is_queued[at] = false;
        Some(at)
    }

    /// Whether the row can still hold.
    fn visit(&mut self, at: usize, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        let Some(row) = &mut self.rows[at] else { return Ok(true) };
        meter.spend((4 + row.terms.len()) * row.least.weight())?;

        let only_adds = row.terms.iter().all(|(_, factor)| factor.is_positive());
        if only_adds && !row.least.is_positive() {
            self.drop_row(at);
            return Ok(true);
        }
        if only_adds {
            // More than is needed is no better than just enough.
            for (_, factor) in row.terms.iter_mut().filter(|(_, factor)| *factor > row.least) {
                *factor = row.least.clone();
            }
        }
        row.divide();

        let mut adders = row.terms.iter().filter(|(_, factor)| factor.is_positive());
        match (adders.next(), adders.next()) {
            (None, _) if row.least.is_positive() => return Ok(false),
            (None, _) => {
                let too_large = row.terms.iter().filter(|(_, factor)| *factor < row.least);
                self.useless.extend(too_large.map(|(variable, _)| variable));
            }
            (Some((variable, factor)), None)
                if !row.least.is_negative()
                    && factor.is_one()
                    && self.helps[*variable] == 1
                    && Part::Substitution.is_on() =>
            {
                let variable = *variable;
                self.substitute(variable, at, meter)?;
            }
            (Some((variable, factor)), None) if row.least.is_positive() => {
                let variable = *variable;
                let count = row.least.div_ceil(factor);
                self.take(variable, &count);
            }
            _ => {}
        }
        Ok(true)
    }

    /// The variable is at least `count`, so count it from there.
    fn take(&mut self, variable: usize, count: &Int) {
        self.reduced.taken[variable] = &self.reduced.taken[variable] + count;
        self.reduced.cost = &self.reduced.cost + &(&self.costs[variable] * count);
        for place in 0..self.columns[variable].len() {
            let at = self.columns[variable][place];
            let Some(row) = &mut self.rows[at] else { continue };
            if let Some(factor) = row.factor(variable) {
                row.least = &row.least - &(factor * count);
                self.enqueue(at);
            }
        }
    }

    /// The variable adds to this row alone, one at a time, and nothing else does. So it is best
    /// exactly what the row lacks, which is never negative, and that sum can stand in for it.
    fn substitute(
        &mut self,
        variable: usize,
        at: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        let Some(row) = &self.rows[at] else { return Ok(()) };
        let length = row.terms.len() - 1;
        let others = self.columns[variable].len() - 1;
        let least = row.least.clone();

        // Long chains would fill the rows up, and their products would grow without end.
        if length * others > 200 || row.terms.iter().any(|(_, factor)| factor.weight() > 1) {
            if least.is_positive() {
                self.take(variable, &least);
            }
            return Ok(());
        }

        meter.spend(4 * length * others)?;
        self.take(variable, &least);
        let Some(mut row) = self.rows[at].take() else { return Ok(()) };
        for (other, factor) in row.terms.iter().filter(|(other, _)| *other != variable) {
            self.costs[*other] = &self.costs[*other] - &(factor * &self.costs[variable]);
        }
        for user in std::mem::take(&mut self.columns[variable]) {
            self.replace_in(user, variable, &row, meter);
        }

        // `restore` works with whole values, of which the row has lost what was taken.
        row.terms.retain(|(other, _)| *other != variable);
        let taken = &self.reduced.taken;
        row.least = row.terms.iter().fold(taken[variable].clone(), |least, (other, factor)| {
            &least + &(factor * &taken[*other])
        });
        self.reduced.followers.push((variable, row));
        Ok(())
    }

    /// Puts what `source` lacks in the place of the variable, in another row.
    fn replace_in(
        &mut self,
        at: usize,
        variable: usize,
        source: &Constraint,
        meter: &mut Meter<'_>,
    ) {
        let Some(row) = &mut self.rows[at] else { return };
        let Some(times) = row.factor(variable).map(|factor| -factor) else { return };

        for &(other, ref factor) in source.terms.iter().filter(|(other, _)| *other != variable) {
            match row.factor(other) {
                None if !self.columns[other].contains(&at) => self.columns[other].push(at),
                Some(old) if old.is_positive() && !(old + &(&times * factor)).is_positive() => {
                    self.helps[other] -= 1;
                    if self.helps[other] == 0 {
                        self.useless.push(other);
                    }
                }
                _ => {}
            }
        }

        row.terms = merge(&Int::ONE, &row.terms, &times, &source.terms, variable);
        meter.count(row.terms.len());
        self.enqueue(at);
    }

    fn drop_row(&mut self, at: usize) {
        for (variable, _) in self.rows[at].take().into_iter().flat_map(|row| row.terms) {
            self.helps[variable] -= 1;
            match self.helps[variable] {
                0 => self.useless.push(variable),
                1 => {
                    for row in self.columns[variable].clone() {
                        self.enqueue(row);
                    }
                }
                _ => {}
            }
        }
    }

    fn enqueue(&mut self, at: usize) {
        if !std::mem::replace(&mut self.is_queued[at], true) {
            self.queue.push_back(at);
        }
    }

    fn split(mut self) -> Result<(Reduced, Vec<Program>), Unsolvable> {
        const UNSEEN: usize = usize::MAX;
        let mut numbers = vec![UNSEEN; self.costs.len()];
        let mut parts = Vec::new();
        for first in 0..self.rows.len() {
            if self.rows[first].is_none() {
                continue;
            }

            let mut rows = Vec::new();
            let mut variables = Vec::new();
            let mut pending = vec![first];
            while let Some(at) = pending.pop() {
                let Some(row) = self.rows[at].take() else { continue };
                if row.terms.is_empty() && row.least.is_positive() {
                    return Err(Unsolvable::NoSolution);
                }
                for &(variable, _) in &row.terms {
                    if std::mem::replace(&mut numbers[variable], 0) == UNSEEN {
                        variables.push(variable);
                        pending.extend(&self.columns[variable]);
                    }
                }
                rows.push(row);
            }

            // Where taking nothing is enough, that is the cheapest.
            if !rows.iter().any(|row| row.least.is_positive()) {
                continue;
            }

            variables.sort_unstable();
            for (number, &variable) in variables.iter().enumerate() {
                numbers[variable] = number;
            }
            for (variable, _) in rows.iter_mut().flat_map(|row| &mut row.terms) {
                *variable = numbers[*variable];
            }
            let costs = variables.iter().map(|&variable| self.costs[variable].clone()).collect();
            parts.push(Program { costs, rows });
            self.reduced.variables.push(variables);
        }
        Ok((self.reduced, parts))
    }
}
