//! How many throws give each roll, counted without listing them: 10d1000 has 10^30.

use std::collections::{BTreeMap, HashMap};

use crate::board::Pile;
use crate::position::Run;
use crate::turn::Roll;
use crate::{Board, Dice, Throw};

/// What can be thrown on a board, wherever a player stands.
pub(crate) struct Rolls<'a> {
    board: &'a Board,
    /// First those that have a constant below, and then the chance lists.
    pub(crate) lists: Vec<RollList>,
    /// The number of each chance list.
    chances: BTreeMap<&'a str, usize>,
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
    /// An empty list, for the chance turn that a square without a list never has.
    const NONE: usize = 3;

    /// The list of a throw from this square.
    pub(crate) fn number(&self, square: u32, run: Run) -> usize {
        match run.chance {
            Some(_) => self.board.chance(square).map_or(Self::NONE, |list| self.chances[list]),
            None if square == self.board.start() => Self::FROM_START,
            None => Self::ELSEWHERE,
        }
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
        let mut rolls = match &self.0.rules.faces {
            Some(pile) => counted(self.rolls_of_faces(pile)),
            None => self.rolls_of_dice(),
        };
        let elsewhere = RollList::new(&rolls);

        for (throw, _) in self.openings() {
            let roll = self.roll(throw, Run::NEW);
            *rolls.entry(Roll { opening: None, ..roll }).or_default() -= orders(throw);
            *rolls.entry(roll).or_default() += orders(throw);
        }
        let waiting = RollList::new(&BTreeMap::from([(Roll::NONE, 1)]));
        let none = RollList::new(&BTreeMap::new());
        let mut lists = vec![waiting, RollList::new(&rolls), elsewhere, none];

        let mut chances = BTreeMap::new();
        for (name, pile) in &self.0.rules.chances {
            chances.insert(&**name, lists.len());
            lists.push(RollList::new(&counted(alike_as_one(pile, |_| false, |_| false))));
        }
        Rolls { board: self, lists, chances }
    }

    /// The roll of each throw of a few dice, with the first die as the lowest digit of its number.
    #[cfg(feature = "simulate")]
    pub(crate) fn every_throw(&self) -> Vec<Roll> {
        if let Some(pile) = &self.0.rules.faces {
            return self.rolls_of_faces(pile);
        }
        let dice = self.dice();
        let roll = |number: u32| {
            let mut digits = (0..).map(|digit| number / dice.sides().pow(digit) % dice.sides());
            self.roll(dice.throw(|| digits.next().unwrap_or(0)), Run::NEW)
        };
        (0..dice.throws() as u32).map(roll).collect()
    }

    fn rolls_of_dice(&self) -> BTreeMap<Roll, u128> {
        let dice = self.dice();
        let mut rolls = BTreeMap::<Roll, u128>::new();
        for (sum, ways) in dice.sums().zip(ways_by_sum(dice)) {
            let doubles = u128::from(sum % dice.count() == 0);
            for (is_doubles, ways) in [(true, doubles), (false, ways - doubles)] {
                let again = self.earns_again(sum, is_doubles);
                *rolls.entry(Roll { again, ..Roll::plain(sum) }).or_default() += ways;
            }
        }
        rolls
    }

    fn rolls_of_faces(&self, pile: &Pile) -> Vec<Roll> {
        let mut leaves_a_square = vec![false; 1 + pile.faces.len()];
        for &place in self.0.rules.until.values().flatten() {
            leaves_a_square[place as usize] = true;
        }
        let again = |place| self.earns_again(place, false);
        alike_as_one(pile, again, |place| leaves_a_square[place as usize])
    }
}

/// The roll of each place. Those that do the same get that of the first, unless they must stay apart.
fn alike_as_one(
    pile: &Pile,
    earns_again: impl Fn(u32) -> bool,
    stays_apart: impl Fn(u32) -> bool,
) -> Vec<Roll> {
    let mut first_places = HashMap::new();
    let roll = |(place, face)| {
        let again = earns_again(place);
        let kind = (face, again, stays_apart(place).then_some(place));
        Roll { again, ..Roll::plain(*first_places.entry(kind).or_insert(place)) }
    };
    (1..).zip(pile.drawn()).map(roll).collect()
}

fn counted(rolls: Vec<Roll>) -> BTreeMap<Roll, u128> {
    let mut ways = BTreeMap::new();
    for roll in rolls {
        *ways.entry(roll).or_default() += 1;
    }
    ways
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
