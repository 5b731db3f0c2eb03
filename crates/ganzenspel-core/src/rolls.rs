//! How many throws give each roll, counted without listing them: 10d1000 has 10^30.

use std::collections::BTreeMap;

use crate::position::Run;
use crate::turn::Roll;
use crate::{Board, Dice, Throw};

/// What can be thrown on a board, wherever a player stands.
pub(crate) struct Rolls<'a> {
    board: &'a Board,
    /// For a turn without a throw, from the start, and from elsewhere.
    pub(crate) lists: Vec<RollList>,
}

/// Each roll that can happen in a turn, with its number of throws.
pub(crate) struct RollList {
    pub(crate) rolls: Vec<(Roll, u128)>,
    /// The number of equally likely throws.
    #[cfg_attr(not(any(feature = "odds", feature = "simulate")), expect(dead_code))]
    pub(crate) throws: u128,
}

impl Rolls<'_> {
    /// The list of a turn that uses no throw.
    #[cfg(feature = "odds")]
    pub(crate) const WAITING: usize = 0;
    /// On the start, an opening is a roll of its own.
    const FROM_START: usize = 1;
    pub(crate) const ELSEWHERE: usize = 2;

    /// The list of a throw from this square.
    pub(crate) fn number(&self, square: u32, _: Run) -> usize {
        if square == self.board.start() { Self::FROM_START } else { Self::ELSEWHERE }
    }

    pub(crate) fn of(&self, square: u32, run: Run) -> &RollList {
        &self.lists[self.number(square, run)]
    }
}

impl RollList {
    fn new(ways: &BTreeMap<Roll, u128>) -> Self {
        let possible = ways.iter().filter(|&(_, &ways)| ways > 0);
        Self {
            rolls: possible.map(|(&roll, &ways)| (roll, ways)).collect(),
            throws: ways.values().sum(),
        }
    }
}

impl Board {
    pub(crate) fn rolls(&self) -> Rolls<'_> {
        let dice = self.dice();
        let mut rolls = BTreeMap::<Roll, u128>::new();
        for (sum, ways) in dice.sums().zip(ways_by_sum(dice)) {
            let doubles = u128::from(sum % dice.count() == 0);
            for (is_doubles, ways) in [(true, doubles), (false, ways - doubles)] {
                let again = self.earns_again(sum, is_doubles);
                *rolls.entry(Roll { again, ..Roll::plain(sum) }).or_default() += ways;
            }
        }
        let elsewhere = RollList::new(&rolls);

        for (throw, _) in self.openings() {
            let roll = self.roll(throw);
            *rolls.entry(Roll { opening: None, ..roll }).or_default() -= orders(throw);
            *rolls.entry(roll).or_default() += orders(throw);
        }
        let waiting = RollList::new(&BTreeMap::from([(Roll::NONE, 1)]));
        Rolls { board: self, lists: vec![waiting, RollList::new(&rolls), elsewhere] }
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
