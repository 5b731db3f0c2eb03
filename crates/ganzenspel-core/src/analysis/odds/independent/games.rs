//! Chances that carry their number of turns along.

use std::ops::{Add, Mul};

use crate::analysis::odds::double_double::{DoubleDouble, Real};

/// The chance of some games, and that chance times their mean number of turns, and of throws.
///
/// A throw is a turn, so the games that are left out miss no more throws than turns.
#[derive(Clone, Copy, Default)]
pub(super) struct Games<T> {
    pub(super) chance: T,
    pub(super) timed: T,
    pub(super) thrown: T,
}

impl<T: Real> Games<T> {
    pub(super) fn certain() -> Self {
        Self { chance: T::from_exact(DoubleDouble::from(1.0)), ..Self::default() }
    }
}

impl<T: Real> Add for Games<T> {
    type Output = Self;

    /// Either the one or the other.
    fn add(self, other: Self) -> Self {
        Self {
            chance: self.chance + other.chance,
            timed: self.timed + other.timed,
            thrown: self.thrown + other.thrown,
        }
    }
}

impl<T: Real> Mul for Games<T> {
    type Output = Self;

    /// The one for one player, and the other for another: their turns add up.
    fn mul(self, other: Self) -> Self {
        Self {
            chance: self.chance * other.chance,
            timed: self.timed * other.chance + self.chance * other.timed,
            thrown: self.thrown * other.chance + self.chance * other.thrown,
        }
    }
}
