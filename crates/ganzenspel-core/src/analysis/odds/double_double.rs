//! Numbers of about 31 digits, as the unevaluated sum of two floats.
//!
//! A game of a million turns costs six digits, and the odds must keep nine.

use std::ops::{Add, Mul};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DoubleDouble {
    high: f64,
    low: f64,
}

/// What a solver needs of the numbers that it runs on.
pub(super) trait Real: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    /// A bound on the error of one operation, relative to its operands.
    const ROUNDING: f64;

    fn from_exact(exact: DoubleDouble) -> Self;

    fn value(self) -> f64;
}

impl DoubleDouble {
    pub(super) fn ratio(part: u128, whole: u128) -> Self {
        let exact = |count: u128| {
            let high = count as f64;
            Self { high, low: (count as i128 - high as i128) as f64 }
        };
        let part = exact(part);
        let whole = exact(whole);

        // One step of long division.
        let guess = part.high / whole.high;
        let rest = part + whole * Self::from(-guess);
        Self::sum(guess, rest.high / whole.high)
    }

    /// The exact sum of two floats, by Knuth's TwoSum.
    #[inline]
    fn sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let from_b = high - a;
        Self { high, low: (a - (high - from_b)) + (b - from_b) }
    }
}

impl From<f64> for DoubleDouble {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl Add for DoubleDouble {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let Self { high, low } = Self::sum(self.high, other.high);
        Self::sum(high, low + self.low + other.low)
    }
}

impl Mul for DoubleDouble {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let high = self.high * other.high;
        let lost = self.high.mul_add(other.high, -high);
        Self::sum(high, lost + self.high * other.low + self.low * other.high)
    }
}

impl Real for DoubleDouble {
    const ROUNDING: f64 = 4.0 * f64::EPSILON * f64::EPSILON;

    fn from_exact(exact: DoubleDouble) -> Self {
        exact
    }

    fn value(self) -> f64 {
        self.high
    }
}

impl Real for f64 {
    const ROUNDING: f64 = f64::EPSILON / 2.0;

    fn from_exact(exact: DoubleDouble) -> Self {
        exact.high
    }

    fn value(self) -> f64 {
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_hold_thirty_digits() {
        for whole in [3, 36, 999u128.pow(10)] {
            let part = whole / 3 + 1;
            let third = DoubleDouble::ratio(whole / 3, whole);
            let one = DoubleDouble::ratio(part, whole) + DoubleDouble::ratio(whole - part, whole);
            assert!((one + DoubleDouble::from(-1.0)).value().abs() < 1e-30);
            assert!(
                (third * DoubleDouble::from(3.0) + DoubleDouble::from(-1.0)).value().abs() < 1e-30
            );
        }
    }
}
