//! The mean of some whole numbers, with its standard error.

/// Its sums are whole numbers, so they add up the same in any order.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments {
    count: u64,
    sum: u128,
    sum_of_squares: u128,
}

impl Moments {
    #[inline]
    pub(super) fn add(&mut self, value: u64) {
        self.count += 1;
        self.sum += u128::from(value);
        self.sum_of_squares += u128::from(value).pow(2);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
    }

    /// `None` if there are no numbers.
    pub(super) fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }

    /// `None` if there are fewer than two.
    pub(super) fn std_error(&self) -> Option<f64> {
        let count = self.count as f64;
        let mean = self.mean()?;
        let variance = (self.sum_of_squares as f64 / count - mean * mean).max(0.0);
        (self.count > 1).then(|| (variance / (count - 1.0)).sqrt())
    }
}

/// Adds each of `terms` to its sum, of which there may be fewer so far.
pub(super) fn add_counts(sums: &mut Vec<u64>, terms: &[u64]) {
    sums.resize(sums.len().max(terms.len()), 0);
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// The standard error of a share of so many games.
pub(super) fn error_of_share(share: f64, games: u64) -> f64 {
    (share * (1.0 - share) / games as f64).sqrt()
}
