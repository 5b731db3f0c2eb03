//! Sums `v + Av + A²v + …` from a few uses of `A`, by Arnoldi's method.
//!
//! The basis `V` satisfies `A V = V H + (the next vector)`, with `H` small. If `c` solves
//! `(I − H) c = |v| e₁`, then `V c` is the sum but for a residual that is a known multiple of the
//! next vector. That holds however far the basis is from orthogonal, so error bounds can rest on it.

use super::crew::{self, PART};
use super::double_double::Real;
use super::question::Stop;
use super::vector::{Vector, add_scaled, dot};

pub(super) struct Arnoldi {
    /// The last one is the next vector: `A` has not been used on it yet.
    pub(super) basis: Vec<Vector>,
    /// The columns of `H`, each with one more entry for the vector that it gave.
    columns: Vec<Vec<f64>>,
    length: f64,
    threads: usize,
}

/// So many entries of each vector fit the nearest cache together.
const PIECE: usize = 2048;

impl Arnoldi {
    pub(super) fn new(start: &[f64], threads: usize) -> Result<Self, Stop> {
        let mut first = Vector::copy_of(start, threads)?;
        let length = normalise(&mut first, threads);
        Ok(Self { basis: vec![first], columns: Vec::new(), length, threads })
    }

    /// The newest vector.
    pub(super) fn next(&self) -> &[f64] {
        &self.basis[self.columns.len()]
    }

    /// Adds a vector. A long basis needs two `passes` to stay orthogonal enough to converge.
    pub(super) fn extend(
        &mut self,
        passes: usize,
        apply: impl FnOnce(&mut [f64]) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut new = Vector::copy_of(self.next(), self.threads)?;
        apply(&mut new)?;

        // Gram-Schmidt: first the shares of all old vectors are measured, and then taken away.
        let mut column = vec![0.0; self.basis.len()];
        for _ in 0..passes {
            let shares = self.shares_in(&new);
            self.take_away(&shares, &mut new);
            add_scaled(&mut column, 1.0, &shares);
        }

        column.push(normalise(&mut new, self.threads));
        self.columns.push(column);
        self.basis.push(new);
        Ok(())
    }

    fn shares_in(&self, vector: &[f64]) -> Vec<f64> {
        let of_part = |(first, part): (usize, &[f64])| {
            let mut shares = vec![0.0; self.basis.len()];
            for (at, piece) in (first..).step_by(PIECE).zip(part.chunks(PIECE)) {
                for (share, old) in shares.iter_mut().zip(&self.basis) {
                    *share += dot(piece, &old[at..at + piece.len()]);
                }
            }
            shares
        };

        let mut shares = vec![0.0; self.basis.len()];
        for found in crew::map(self.threads, (0..).step_by(PART).zip(vector.chunks(PART)), of_part)
        {
            add_scaled(&mut shares, 1.0, &found);
        }
        shares
    }

    fn take_away(&self, shares: &[f64], vector: &mut [f64]) {
        let parts = (0..).step_by(PART).zip(vector.chunks_mut(PART));
        crew::map(self.threads, parts, |(first, part): (usize, &mut [f64])| {
            for (at, piece) in (first..).step_by(PIECE).zip(part.chunks_mut(PIECE)) {
                for (share, old) in shares.iter().zip(&self.basis) {
                    add_scaled(piece, -share, &old[at..]);
                }
            }
        });
    }

    /// The start, in terms of the basis.
    pub(super) fn start(&self) -> Vec<f64> {
        (0..self.columns.len()).map(|at| if at == 0 { self.length } else { 0.0 }).collect()
    }

    /// The sum of all powers of `A` on a vector, both in terms of the basis, and how many times
    /// the next vector its residual is.
    pub(super) fn sum_powers(&self, mut vector: Vec<f64>) -> (Vec<f64>, f64) {
        let size = self.columns.len();
        let entry = |row: usize, column: usize| {
            f64::from(row == column) - self.columns[column].get(row).unwrap_or(&0.0)
        };
        let mut rows: Vec<Vec<f64>> =
            (0..size).map(|row| (0..size).map(|column| entry(row, column)).collect()).collect();

        // Gaussian elimination of `I − H`, which has only one entry below each pivot.
        for at in 1..size {
            if rows[at][at - 1].abs() > rows[at - 1][at - 1].abs() {
                rows.swap(at - 1, at);
                vector.swap(at - 1, at);
            }
            let (above, below) = rows.split_at_mut(at);
            let factor = below[0][at - 1] / above[at - 1][at - 1];
            add_scaled(&mut below[0], -factor, &above[at - 1]);
            vector[at] -= factor * vector[at - 1];
        }

        // Back substitution.
        for at in (0..size).rev() {
            vector[at] = (vector[at] - dot(&rows[at][at + 1..], &vector[at + 1..])) / rows[at][at];
        }

        let residual = (self.columns[size - 1][size] * vector[size - 1]).abs();
        (vector, residual)
    }

    /// A bound on the size of what `sum` leaves over as the sum of all powers on `vector`, which is
    /// `vector − (I − A) sum`. `sizes` has that of each vector of the basis, by any norm.
    ///
    /// It is the residual in terms of the basis, and for each term of that the roundings in making the
    /// basis and in this sum: twice one for each vector, and a few more. Those of `A` are the caller's.
    pub(super) fn defect(&self, vector: &[f64], sum: &[f64], sizes: &[f64]) -> f64 {
        let mut residual: Vec<f64> = vector.iter().copied().chain([0.0]).collect();
        let mut terms: Vec<f64> = residual.iter().map(|entry| entry.abs()).collect();
        for (at, (column, &times)) in self.columns.iter().zip(sum).enumerate() {
            let of_a = column.iter().map(|entry| times * entry).enumerate();
            for (row, term) in of_a.chain([(at, -times)]) {
                residual[row] += term;
                terms[row] += term.abs();
            }
        }

        let rounding = 2.0 * (self.basis.len() + 3) as f64 * f64::ROUNDING;
        let of_row = |row: usize| (residual[row].abs() + rounding * terms[row]) * sizes[row];
        (0..residual.len()).map(of_row).sum()
    }
}

/// Gives the length that the vector had.
fn normalise(vector: &mut [f64], threads: usize) -> f64 {
    let squares = crew::map(threads, vector.chunks(PART), |part| dot(part, part));
    let length = squares.iter().sum::<f64>().sqrt();
    if length > 0.0 {
        let factor = 1.0 / length;
        crew::map(threads, vector.chunks_mut(PART), |part| {
            for entry in part {
                *entry *= factor;
            }
        });
    }
    length
}
