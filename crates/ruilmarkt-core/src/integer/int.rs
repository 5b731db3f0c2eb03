//! Integers of any size, which are as fast as an `i64` while they fit one.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Int(Size);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Size {
    /// Never `i64::MIN`, so that negating and dividing cannot overflow.
    Small(i64),
    /// Only what is not small.
    Big(Box<BigInt>),
}

use Size::{Big, Small};

impl Int {
    pub(crate) const ZERO: Self = Self(Small(0));
    pub(crate) const ONE: Self = Self(Small(1));

    /// `a × x + b × y`
    #[inline]
    pub(crate) fn combine(a: &Self, x: &Self, b: &Self, y: &Self) -> Self {
        match (&a.0, &x.0, &b.0, &y.0) {
            (&Small(a), &Small(x), &Small(b), &Small(y)) => {
                Self::from(i128::from(a) * i128::from(x) + i128::from(b) * i128::from(y))
            }
            _ => &(a * x) + &(b * y),
        }
    }

    #[inline]
    pub(crate) fn is_positive(&self) -> bool {
        *self > Self::ZERO
    }

    #[inline]
    pub(crate) fn is_negative(&self) -> bool {
        *self < Self::ZERO
    }

    #[inline]
    pub(crate) fn is_zero(&self) -> bool {
        matches!(self.0, Small(0))
    }

    #[inline]
    pub(crate) fn is_one(&self) -> bool {
        matches!(self.0, Small(1))
    }

    /// For a positive `by`, as are the next two.
    #[inline]
    pub(crate) fn div_floor(&self, by: &Self) -> Self {
        self.either(by, |a, b| a.div_euclid(b).into(), |a, b| a.div_floor(&b))
    }

    pub(crate) fn div_ceil(&self, by: &Self) -> Self {
        -&(-self).div_floor(by)
    }

    /// From 0 up to `by`.
    #[inline]
    pub(crate) fn modulo(&self, by: &Self) -> Self {
        self.either(by, |a, b| a.rem_euclid(b).into(), |a, b| a.mod_floor(&b))
    }

    #[inline]
    pub(crate) fn gcd(&self, other: &Self) -> Self {
        // Euclid's method: `self` is mostly small and often divides `other`, so it ends at once.
        let small = |mut a: i64, mut b: i64| {
            while a != 0 {
                (a, b) = (b % a, a);
            }
            b.abs().into()
        };
        self.either(other, small, big_gcd)
    }

    /// Only to guide a search.
    #[inline]
    pub(crate) fn roughly(&self) -> f64 {
        match &self.0 {
            Small(small) => *small as f64,
            Big(big) => big.to_f64().unwrap_or(0.0).clamp(-1e150, 1e150),
        }
    }

    pub(crate) fn to_i128(&self) -> Option<i128> {
        match &self.0 {
            Small(small) => Some((*small).into()),
            Big(big) => big.to_i128(),
        }
    }

    /// The length of its size, in binary digits.
    pub(crate) fn bits(&self) -> u64 {
        match &self.0 {
            Small(small) => u64::from(64 - small.unsigned_abs().leading_zeros()),
            Big(big) => big.bits(),
        }
    }

    /// About how many times as long as on a small number an operation on this one takes.
    pub(crate) fn weight(&self) -> usize {
        match &self.0 {
            Small(_) => 1,
            Big(big) => 10 * (big.bits() as usize / 64 + 1).pow(2),
        }
    }

    #[inline]
    fn either(
        &self,
        other: &Self,
        small: impl FnOnce(i64, i64) -> i128,
        big: fn(BigInt, BigInt) -> BigInt,
    ) -> Self {
        match (&self.0, &other.0) {
            (&Small(a), &Small(b)) => small(a, b).into(),
            _ => self.slowly(other, big),
        }
    }

    #[cold]
    fn slowly(&self, other: &Self, big: fn(BigInt, BigInt) -> BigInt) -> Self {
        Self::from_big(big(self.big(), other.big()))
    }

    #[cold]
    fn from_big(big: BigInt) -> Self {
        Self(
            big.to_i64()
                .filter(|&small| small != i64::MIN)
                .map_or_else(|| Big(Box::new(big)), Small),
        )
    }

    fn big(&self) -> BigInt {
        match &self.0 {
            Small(small) => (*small).into(),
            Big(big) => (**big).clone(),
        }
    }
}

impl From<i128> for Int {
    #[inline]
    fn from(number: i128) -> Self {
        match i64::try_from(number) {
            Ok(small) if small != i64::MIN => Self(Small(small)),
            _ => Self::from_big(number.into()),
        }
    }
}

impl Add for &Int {
    type Output = Int;

    #[inline]
    fn add(self, other: Self) -> Int {
        self.either(other, |a, b| i128::from(a) + i128::from(b), |a, b| a + b)
    }
}

impl Sub for &Int {
    type Output = Int;

    #[inline]
    fn sub(self, other: Self) -> Int {
        self.either(other, |a, b| i128::from(a) - i128::from(b), |a, b| a - b)
    }
}

impl Mul for &Int {
    type Output = Int;

    #[inline]
    fn mul(self, other: Self) -> Int {
        self.either(other, |a, b| i128::from(a) * i128::from(b), |a, b| a * b)
    }
}

impl Neg for &Int {
    type Output = Int;

    #[inline]
    fn neg(self) -> Int {
        &Int::ZERO - self
    }
}

impl Ord for Int {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Small(a), Small(b)) => a.cmp(b),
            (Big(a), Big(b)) => a.cmp(b),
            (Big(big), Small(_)) => (**big).cmp(&BigInt::ZERO),
            (Small(_), Big(big)) => BigInt::ZERO.cmp(big),
        }
    }
}

impl PartialOrd for Int {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The library's own method takes a pass over both numbers for each of their bits, even if one
/// divides the other. Euclid's ends at once then, and else soon comes down to machine words.
fn big_gcd(mut a: BigInt, mut b: BigInt) -> BigInt {
    while !a.is_zero() {
        (a, b) = (b % &a, a);
        if let (Some(a), Some(b)) = (a.magnitude().to_u128(), b.magnitude().to_u128()) {
            return a.gcd(&b).into();
        }
    }
    b.abs()
}
