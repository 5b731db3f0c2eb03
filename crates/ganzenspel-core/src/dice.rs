//! Dice, throws, and a seeded cup to throw them from.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use spellen_text::Brief;

/// Some equal dice, written as `2d6`. The default is `1d6`.
///
/// ```
/// use ganzenspel_core::{Dice, Throw};
///
/// let dice: Dice = "2d6".parse()?;
/// assert_eq!(dice, Dice::new(2, 6)?);
/// assert!(!dice.can_show(Throw::new([3, 7])?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    count: u32,
    sides: u32,
}

/// The faces that some dice came to show, written as `4+5`.
///
/// ```
/// use ganzenspel_core::Throw;
///
/// let throw: Throw = "4+5".parse()?;
/// assert_eq!(throw, Throw::new([4, 5])?);
/// assert_eq!(throw.sum(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>", into = "Vec<u32>")]
pub struct Throw {
    /// Zeros follow the last face.
    faces: [u16; Dice::MAX_COUNT as usize],
}

/// Throws dice. One seed gives the same throws on every platform.
///
/// ```
/// use ganzenspel_core::{Cup, Dice};
///
/// let dice = Dice::new(2, 6)?;
/// assert_eq!(Cup::new(1).throw(dice), Cup::new(1).throw(dice));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Serde saves its state, so a game that is stored with its cup goes on with the same throws.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Cup(Xoshiro256PlusPlus);

/// An invalid set of [`Dice`], or an invalid [`Throw`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// The text is not of the form `2d6`.
    #[error("{} is not a set of dice; write their number and their sides, as in 2d6", Brief(.0))]
    DiceSyntax(String),
    /// The text is not of the form `4+5`.
    #[error("{} is not a throw; write one number for each die, as in 4 or 4+5", Brief(.0))]
    ThrowSyntax(String),
    /// Too few or too many dice.
    #[error("cannot play with {0} dice; use 1 to {max}", max = Dice::MAX_COUNT)]
    Count(u32),
    /// A die with too few or too many sides, or such a face.
    #[error("cannot play with a die that shows {0}; use 1 to {max}", max = Dice::MAX_SIDES)]
    Sides(u32),
}

impl Dice {
    /// The most dice in a throw.
    pub const MAX_COUNT: u32 = 10;
    /// The most sides of a die.
    pub const MAX_SIDES: u32 = 1000;

    /// `count` dice that each show 1 to `sides`.
    ///
    /// # Errors
    /// If either is 0 or past its limit.
    pub fn new(count: u32, sides: u32) -> Result<Self, DiceError> {
        if !(1..=Self::MAX_COUNT).contains(&count) {
            Err(DiceError::Count(count))
        } else if !(1..=Self::MAX_SIDES).contains(&sides) {
            Err(DiceError::Sides(sides))
        } else {
            Ok(Self { count, sides })
        }
    }

    /// The number of dice.
    pub fn count(self) -> u32 {
        self.count
    }

    /// The highest face of each die.
    pub fn sides(self) -> u32 {
        self.sides
    }

    /// Whether these dice can show that throw.
    pub fn can_show(self, throw: Throw) -> bool {
        throw.faces().count() == self.count as usize && throw.faces().all(|face| face <= self.sides)
    }

    /// One die, whose sides are known to be within the limit.
    pub(crate) fn one(sides: u32) -> Self {
        Self { count: 1, sides }
    }

    /// The number of equally likely throws. It is at most 10^30.
    #[cfg(feature = "simulate")]
    pub(crate) fn throws(self) -> u128 {
        u128::from(self.sides).pow(self.count)
    }

    pub(crate) fn sums(self) -> std::ops::RangeInclusive<u32> {
        self.count..=self.count * self.sides
    }

    /// The throw whose faces, counted from 0, come from `face`.
    pub(crate) fn throw(self, mut face: impl FnMut() -> u32) -> Throw {
        let mut faces = [0; Self::MAX_COUNT as usize];
        faces[..self.count as usize].fill_with(|| face() as u16 + 1);
        Throw { faces }
    }
}

impl Throw {
    /// The throw with these faces.
    ///
    /// # Errors
    /// If no [`Dice`] could show it.
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Result<Self, DiceError> {
        let faces: Vec<u32> = faces.into_iter().collect();
        let dice = Dice::new(faces.len().try_into().unwrap_or(u32::MAX), 1)?;
        faces.iter().try_for_each(|&face| Dice::new(1, face).map(drop))?;
        let mut faces = faces.into_iter();
        Ok(dice.throw(|| faces.next().map_or(0, |face| face - 1)))
    }

    /// What each die shows.
    pub fn faces(self) -> impl Iterator<Item = u32> {
        self.faces.into_iter().take_while(|&face| face != 0).map(u32::from)
    }

    /// The faces added up.
    pub fn sum(self) -> u32 {
        self.faces.into_iter().map(u32::from).sum()
    }

    /// Whether all dice show the same face.
    pub fn is_doubles(self) -> bool {
        self.faces().all(|face| face == u32::from(self.faces[0]))
    }

    /// The throw of a board's faces that shows this place, which is within their limit.
    pub(crate) fn of_place(place: u32) -> Self {
        Dice::one(place).throw(|| place - 1)
    }

    /// The same faces, lowest first.
    pub(crate) fn sorted(mut self) -> Self {
        let count = self.faces().count();
        self.faces[..count].sort_unstable();
        self
    }
}

impl Cup {
    /// A cup whose throws follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Throws the dice.
    pub fn throw(&mut self, dice: Dice) -> Throw {
        dice.throw(|| self.below(dice.sides))
    }

    /// Scaling 64 bits to at most 1,000 faces is fair to one part in 10^16.
    #[inline]
    pub(crate) fn below(&mut self, limit: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(limit)) >> 64) as u32
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self { count: 1, sides: 6 }
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let syntax = || DiceError::DiceSyntax(text.to_owned());
        let number = |part: &str| part.trim().parse().map_err(|_| syntax());
        let (count, sides) = text.trim().split_once(['d', 'D']).ok_or_else(syntax)?;
        Self::new(if count.is_empty() { 1 } else { number(count)? }, number(sides)?)
    }
}

impl FromStr for Throw {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let faces: Result<Vec<u32>, _> = text.split('+').map(|face| face.trim().parse()).collect();
        Self::new(faces.map_err(|_| DiceError::ThrowSyntax(text.to_owned()))?)
    }
}

impl Display for Dice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)
    }
}

impl Display for Throw {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.faces().map(|face| face.to_string()).collect::<Vec<_>>().join("+"))
    }
}

impl fmt::Debug for Throw {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Throw({self})")
    }
}

impl TryFrom<String> for Dice {
    type Error = DiceError;

    fn try_from(text: String) -> Result<Self, DiceError> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

impl TryFrom<Vec<u32>> for Throw {
    type Error = DiceError;

    fn try_from(faces: Vec<u32>) -> Result<Self, DiceError> {
        Self::new(faces)
    }
}

impl From<Throw> for Vec<u32> {
    fn from(throw: Throw) -> Self {
        throw.faces().collect()
    }
}
