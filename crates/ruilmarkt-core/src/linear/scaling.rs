//! Brings a program's factors near 1, so that one tolerance fits all rows.

use super::Terms;

const PASSES: usize = 3;

/// What to multiply each row and each column by. A pass divides each by the geometric mean of its
/// smallest and largest factor.
pub(super) fn scales(rows: usize, columns: &[&Terms]) -> (Vec<f64>, Vec<f64>) {
    let mut row_scales = vec![1.0; rows];
    let mut column_scales = vec![1.0; columns.len()];
    for _ in 0..PASSES {
        let mut spreads = vec![Spread::EMPTY; rows];
        for (terms, scale) in columns.iter().zip(&column_scales) {
            for &(row, factor) in *terms {
                spreads[row] = spreads[row].with(factor * scale);
            }
        }
        row_scales = spreads.into_iter().map(Spread::scale).collect();

        for (terms, scale) in columns.iter().zip(&mut column_scales) {
            let factors = terms.iter().map(|&(row, factor)| factor * row_scales[row]);
            *scale = factors.fold(Spread::EMPTY, Spread::with).scale();
        }
    }
    (row_scales, column_scales)
}

#[derive(Clone, Copy)]
struct Spread {
    smallest: f64,
    largest: f64,
}

impl Spread {
    const EMPTY: Self = Self { smallest: f64::INFINITY, largest: 0.0 };

    fn with(self, factor: f64) -> Self {
        Self { smallest: self.smallest.min(factor.abs()), largest: self.largest.max(factor.abs()) }
    }

    fn scale(self) -> f64 {
        if self.largest == 0.0 { 1.0 } else { 1.0 / (self.smallest * self.largest).sqrt() }
    }
}
