//! The inverse of a basis, as a product of matrices that each differ from the identity in one column.
//!
//! A pivot adds one factor. Building it anew puts the columns in triangular order as far as they
//! allow, where each factor is as sparse as its column. In a market only cycles spoil that.

use super::Terms;
use crate::graph::Lists;
use crate::meter::Meter;

/// A smaller number is taken to be a rounding error.
pub(super) const NEGLIGIBLE: f64 = 1e-14;

#[derive(Clone, Default)]
pub(super) struct Inverse {
    factors: Vec<Factor>,
    /// The entries of all factors, apart from their pivots.
    entries: Vec<(usize, f64)>,
}

#[derive(Clone)]
struct Factor {
    row: usize,
    pivot: f64,
    entries: std::ops::Range<usize>,
}

impl Inverse {
    /// The inverse of the identity with these columns in place of those of the open rows. Also gives
    /// the row that each column took. `None` if they are not independent, or all work has stopped.
    pub(super) fn new(
        columns: &[&Terms],
        is_open: &[bool],
        meter: &mut Meter<'_>,
    ) -> Option<(Self, Vec<usize>)> {
        let order = Ordering::new(columns, is_open);
        let mut inverse = Self::default();
        let mut rows = vec![0; columns.len()];
        let mut is_open = is_open.to_vec();
        for &(column, row) in order.first.iter().chain(&order.last) {
            rows[column] = row;
            is_open[row] = false;
        }

        for &(column, row) in &order.first {
            inverse.push(row, columns[column].iter().copied());
        }
        for &column in &order.spikes {
            meter.count(inverse.size() / 8 + is_open.len() / 4);
            if meter.is_spent() {
                return None;
            }
            let solved = inverse.times_sparse(columns[column], is_open.len());
            let open =
                (0..solved.len()).filter(|&row| is_open[row] && solved[row].abs() > NEGLIGIBLE);
            let row = open.max_by(|&a, &b| solved[a].abs().total_cmp(&solved[b].abs()))?;
            rows[column] = row;
            is_open[row] = false;
            inverse.push(row, solved.into_iter().enumerate());
        }
        for &(column, row) in order.last.iter().rev() {
            inverse.push(row, columns[column].iter().copied());
        }
        meter.count(3 * inverse.size());
        Some((inverse, rows))
    }

    /// Replaces the basis column of `row` by one that this inverse turns into `column`.
    pub(super) fn push(&mut self, row: usize, column: impl Iterator<Item = (usize, f64)>) {
        let start = self.entries.len();
        let mut pivot = 0.0;
        for (other, value) in column {
            if other == row {
                pivot = value;
            } else if value.abs() > NEGLIGIBLE {
                self.entries.push((other, value));
            }
        }
        self.factors.push(Factor { row, pivot, entries: start..self.entries.len() });
    }

    /// Multiplies a column by the inverse.
    pub(super) fn times(&self, column: &mut [f64]) {
        for factor in &self.factors {
            if column[factor.row].abs() > NEGLIGIBLE {
                let value = column[factor.row] / factor.pivot;
                column[factor.row] = value;
                for &(row, entry) in &self.entries[factor.entries.clone()] {
                    column[row] -= value * entry;
                }
            }
        }
    }

    pub(super) fn times_sparse(&self, terms: &Terms, rows: usize) -> Vec<f64> {
        let mut column = vec![0.0; rows];
        for &(row, factor) in terms {
            column[row] = factor;
        }
        self.times(&mut column);
        column
    }

    /// Multiplies a row by the inverse.
    pub(super) fn times_from_left(&self, row: &mut [f64]) {
        for factor in self.factors.iter().rev() {
            let entries = &self.entries[factor.entries.clone()];
            let others: f64 = entries.iter().map(|&(other, entry)| row[other] * entry).sum();
            row[factor.row] = (row[factor.row] - others) / factor.pivot;
        }
    }

    pub(super) fn size(&self) -> usize {
        2 * self.factors.len() + self.entries.len()
    }
}

/// Columns with their rows, in an order in which only the spikes fill in.
struct Ordering {
    /// Each is the only column left in its row.
    first: Vec<(usize, usize)>,
    /// Those that were put aside to break a cycle.
    spikes: Vec<usize>,
    /// Each has only one row left. They go in the opposite order.
    last: Vec<(usize, usize)>,
}

impl Ordering {
    fn new(columns: &[&Terms], is_open: &[bool]) -> Self {
        let entries = columns.iter().enumerate().flat_map(|(column, terms)| {
            terms.iter().filter(|&&(row, _)| is_open[row]).map(move |&(row, _)| (row, column))
        });
        let by_row = Lists::new(is_open.len(), entries.clone());
        let by_column = Lists::new(columns.len(), entries.map(|(row, column)| (column, row)));

        let mut row_is_left = is_open.to_vec();
        let mut column_is_left = vec![true; columns.len()];
        let last = Self::single_rows(&by_row, &by_column, &mut row_is_left, &mut column_is_left);

        let left_in =
            |row: usize| by_row.of(row).iter().filter(|&&column| column_is_left[column]).count();
        let mut counts: Vec<usize> = (0..is_open.len()).map(left_in).collect();
        let mut rows: Vec<usize> = (0..is_open.len()).filter(|&row| row_is_left[row]).collect();
        let mut singles: Vec<usize> =
            rows.iter().copied().filter(|&row| counts[row] == 1).collect();

        let mut first = Vec::new();
        let mut spikes = Vec::new();
        loop {
            let row = match singles.pop() {
                Some(row) if counts[row] == 1 => row,
                Some(_) => continue,
                None => {
                    rows.retain(|&row| counts[row] > 0);
                    let Some(&emptiest) = rows.iter().min_by_key(|&&row| counts[row]) else {
                        break;
                    };
                    emptiest
                }
            };

            let candidates =
                by_row.of(row).iter().copied().filter(|&column| column_is_left[column]);
            let Some(column) = candidates.max_by_key(|&column| by_column.of(column).len()) else {
                break;
            };
            if counts[row] == 1 {
                first.push((column, row));
            } else {
                spikes.push(column);
            }

            column_is_left[column] = false;
            for &row in by_column.of(column) {
                counts[row] -= 1;
                if counts[row] == 1 && row_is_left[row] {
                    singles.push(row);
                }
            }
        }
        // A column without a row of its own shows, as a spike, that the basis is singular.
        spikes.extend((0..columns.len()).filter(|&column| column_is_left[column]));
        Self { first, spikes, last }
    }

    /// Takes out the columns that have one row left, each with that row, for as long as there are any.
    fn single_rows(
        by_row: &Lists,
        by_column: &Lists,
        row_is_left: &mut [bool],
        column_is_left: &mut [bool],
    ) -> Vec<(usize, usize)> {
        let mut counts: Vec<usize> =
            (0..column_is_left.len()).map(|column| by_column.of(column).len()).collect();
        let mut singles: Vec<usize> =
            (0..counts.len()).filter(|&column| counts[column] == 1).collect();
        let mut taken = Vec::new();
        while let Some(column) = singles.pop() {
            let Some(&row) = by_column.of(column).iter().find(|&&row| row_is_left[row]) else {
                continue;
            };
            taken.push((column, row));
            row_is_left[row] = false;
            column_is_left[column] = false;
            for &other in by_row.of(row) {
                counts[other] -= 1;
                if counts[other] == 1 {
                    singles.push(other);
                }
            }
        }
        taken
    }
}
