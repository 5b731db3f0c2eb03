//! How many throws give each roll, counted without listing them: 10d1000 has 10^30.

use std::collections::BTreeMap;

use crate::turn::Roll;
use crate::{Board, Dice, Throw};

impl Board {
    /// Each roll that can happen, with its number of throws. Openings count only `from_start`.
    pub(crate) fn rolls(&self, from_start: bool) -> Vec<(Roll, u128)> {
        let dice = self.dice();
        let mut rolls = BTreeMap::<Roll, u128>::new();
        for (sum, ways) in dice.sums().zip(ways_by_sum(dice)) {
            let doubles = u128::from(sum % dice.count() == 0);
            for (doubles, ways) in [(true, doubles), (false, ways - doubles)] {
                let again = self.earns_again(sum, doubles);
                *rolls.entry(Roll { again, ..Roll::plain(sum) }).or_default() += ways;
            }
        }
        for (throw, _) in self.openings().filter(|_| from_start) {
            let roll = self.roll(throw);
            *rolls.entry(Roll { opening: None, ..roll }).or_default() -= orders(throw);
            *rolls.entry(roll).or_default() += orders(throw);
        }
        rolls.into_iter().filter(|&(_, ways)| ways > 0).collect()
    }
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
