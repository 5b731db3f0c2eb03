//! How many throws give each roll, counted without listing them: 10d1000 has 10^30.

use std::collections::BTreeMap;

use crate::turn::Roll;
use crate::{Board, Dice, Throw};

/// Each roll that can happen, with its number of throws.
pub(crate) struct Rolls {
    /// The number of equally likely throws.
    #[cfg_attr(not(any(feature = "odds", feature = "simulate")), expect(dead_code))]
    pub(crate) throws: u128,
    pub(crate) elsewhere: Vec<(Roll, u128)>,
    /// On the start, an opening is a roll of its own.
    from_start: Vec<(Roll, u128)>,
    start: u32,
}

impl Rolls {
    pub(crate) fn from(&self, square: u32) -> &[(Roll, u128)] {
        if square == self.start { &self.from_start } else { &self.elsewhere }
    }
}

impl Board {
    pub(crate) fn rolls(&self) -> Rolls {
        let dice = self.dice();
        let mut rolls = BTreeMap::<Roll, u128>::new();
        for (sum, ways) in dice.sums().zip(ways_by_sum(dice)) {
            let doubles = u128::from(sum % dice.count() == 0);
            for (is_doubles, ways) in [(true, doubles), (false, ways - doubles)] {
                let again = self.earns_again(sum, is_doubles);
                *rolls.entry(Roll { again, ..Roll::plain(sum) }).or_default() += ways;
            }
        }
        let elsewhere = possible(&rolls);

        for (throw, _) in self.openings() {
            let roll = self.roll(throw);
            *rolls.entry(Roll { opening: None, ..roll }).or_default() -= orders(throw);
            *rolls.entry(roll).or_default() += orders(throw);
        }
        Rolls {
            throws: dice.throws(),
            elsewhere,
            from_start: possible(&rolls),
            start: self.start(),
        }
    }
}

fn possible(rolls: &BTreeMap<Roll, u128>) -> Vec<(Roll, u128)> {
    rolls.iter().map(|(&roll, &ways)| (roll, ways)).filter(|&(_, ways)| ways > 0).collect()
}

/// From the lowest sum up.
fn ways_by_sum(dice: Dice) -> Vec<u128> {
    let sides = dice.sides() as usize;
    (0..dice.count()).fold(vec![1], |ways, _| {
        let at = |index: Option<usize>| index.and_then(|index| ways.get(index)).map_or(0, |&n| n);
        let slide = |window: &mut u128, sum: usize| {
            *window = *window + at(Some(sum)) - at(sum.checked_sub(sides));
            Some(*window)
        };
        (0..ways.len() + sides - 1).scan(0, slide).collect()
    })
}

/// The number of orders in which the faces of a sorted throw can fall.
fn orders(throw: Throw) -> u128 {
    let factorial = |n: usize| (1..=n as u128).product::<u128>();
    let faces: Vec<u32> = throw.into();
    let equal = faces.chunk_by(|a, b| a == b).map(|run| factorial(run.len()));
    factorial(faces.len()) / equal.product::<u128>()
}
