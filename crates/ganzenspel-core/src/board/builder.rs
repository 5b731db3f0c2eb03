//! From an unchecked description to a valid [`Board`]. Every board comes through here.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use spellen_repr::{Brief, Hint};

use crate::board::{Parts, Rules};
use crate::{Again, Board, Dice, Effect, Jumps, Occupied, Overshoot, Throw};

/// A board in the making, from [`Board::builder`] or [`Board::to_builder`].
///
/// Nothing is checked before [`build`](Self::build).
#[derive(Clone, Debug)]
#[must_use]
pub struct BoardBuilder {
    pub(crate) rules: Rules,
    pub(crate) effects: BTreeMap<u32, Effect>,
    pub(crate) openings: Vec<(Vec<u32>, u32)>,
}

/// Why there is no such [`Board`]. Each message starts with the key of the board file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum BoardError {
    /// The text is not TOML or JSON in the shape of a board.
    #[error("line {line}: {message}")]
    Syntax { line: usize, message: String },
    /// No built-in board has this name.
    #[error("there is no built-in board {}; {}", Brief(name), Hint(suggestion, &choices()))]
    UnknownBuiltin { name: String, suggestion: Option<String> },
    /// No squares, or more than [`Board::MAX_SIZE`].
    #[error("`size`: a board cannot have {size} squares; use 1 to {}", Board::MAX_SIZE)]
    Size { size: u32 },
    /// A special square is off the board.
    #[error("`squares.{square}`: the last square is {finish}; use a lower square or a larger size")]
    SquareOff { square: u32, finish: u32 },
    /// A square is named twice.
    #[error("`squares.{square}`: this square is named twice; keep one of the two")]
    SquareTwice { square: u32 },
    /// A jump leads off the board.
    #[error("`squares.{square}`: the jump leads to {to}, off the board; aim at 0 to {finish}")]
    JumpOff { square: u32, to: i64, finish: u32 },
    /// The start or the finish holds something else than a jump.
    #[error("`squares.{square}`: the start and the finish can only hold a jump; move or drop this")]
    SpecialEnd { square: u32 },
    /// No turns to skip, or more than [`Board::MAX_SKIP`].
    #[error("`squares.{square}`: cannot skip {turns} turns; use 1 to {}", Board::MAX_SKIP)]
    Skip { square: u32, turns: u32 },
    /// Chained jumps lead round in a ring.
    #[error(
        "`squares.{square}`: chained jumps lead back here; change one, or use jumps = \"once\""
    )]
    JumpRing { square: u32 },
    /// The dice cannot show an opening's throw.
    #[error("`opening`: {dice} cannot show {:?}; name one face for each die", &faces[..faces.len().min(12)])]
    OpeningThrow { faces: Vec<u32>, dice: Dice },
    /// Two openings have the same throw.
    #[error("`opening`: the throw {throw} is named twice; keep one of the two")]
    OpeningTwice { throw: Throw },
    /// An opening leads off the board.
    #[error("`opening`: the throw {throw} leads to {to}, off the board; aim at 0 to {finish}")]
    OpeningOff { throw: Throw, to: u32, finish: u32 },
    /// The first player would never give up the turn.
    #[error("`again`: every throw of {dice} would earn another turn; leave at least one out")]
    AlwaysAgain { dice: Dice },
}

fn choices() -> String {
    format!("choose from {}", Board::BUILTINS.join(", "))
}

impl BoardBuilder {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, effects: BTreeMap::new(), openings: Vec::new() }
    }

    /// Sets the number of squares.
    pub fn size(mut self, size: u32) -> Self {
        self.rules.size = size;
        self
    }

    /// Sets the dice.
    pub fn dice(mut self, dice: Dice) -> Self {
        self.rules.dice = dice;
        self
    }

    /// Sets what happens to a move that would pass the finish.
    pub fn overshoot(mut self, overshoot: Overshoot) -> Self {
        self.rules.overshoot = overshoot;
        self
    }

    /// Sets what happens on arriving where another player stands.
    pub fn occupied(mut self, occupied: Occupied) -> Self {
        self.rules.occupied = occupied;
        self
    }

    /// Sets what happens when a jump leads to another.
    pub fn jumps(mut self, jumps: Jumps) -> Self {
        self.rules.jumps = jumps;
        self
    }

    /// Sets the throws that earn another turn.
    pub fn again(mut self, again: Again) -> Self {
        self.rules.again = again;
        self
    }

    /// Sets what a square does, in place of what it did. `None` makes it plain.
    pub fn square(mut self, square: u32, effect: impl Into<Option<Effect>>) -> Self {
        match effect.into() {
            Some(effect) => self.effects.insert(square, effect),
            None => self.effects.remove(&square),
        };
        self
    }

    /// Adds an opening: from square 0, these faces in any order lead straight to `to`.
    pub fn opening(mut self, faces: impl IntoIterator<Item = u32>, to: u32) -> Self {
        self.openings.push((faces.into_iter().collect(), to));
        self
    }

    /// Drops all openings.
    pub fn no_openings(mut self) -> Self {
        self.openings.clear();
        self
    }

    /// Checks the board.
    ///
    /// # Errors
    /// The first rule of the format that it breaks.
    pub fn build(self) -> Result<Board, BoardError> {
        match self.rules.size {
            size if size > Board::MAX_SIZE => Err(BoardError::Size { size }),
            _ => self.build_any_size(),
        }
    }

    /// Gives an effect to a square that must not have one yet.
    pub(crate) fn add(&mut self, square: u32, effect: Effect) -> Result<(), BoardError> {
        self.effects
            .insert(square, effect)
            .map_or(Ok(()), |_| Err(BoardError::SquareTwice { square }))
    }

    /// The jump that moves a player on `square` by `offset`.
    pub(crate) fn jump_by(&self, square: u32, offset: i64) -> Result<Effect, BoardError> {
        let (to, finish) = (offset.saturating_add(square.into()), self.finish()?);
        to.try_into().map(Effect::Jump).map_err(|_| BoardError::JumpOff { square, to, finish })
    }

    /// Only playing and solving take memory by the square, so the exercise needs no limit.
    pub(crate) fn build_any_size(mut self) -> Result<Board, BoardError> {
        self.check_effects()?;
        self.rules.again = self.checked_again()?;
        Ok(Board(Arc::new(Parts {
            openings: self.checked_openings()?,
            chain_ends: self.chain_ends()?,
            effects: self.effects.into_iter().collect(),
            rules: self.rules,
            reach: OnceLock::new(),
        })))
    }

    fn finish(&self) -> Result<u32, BoardError> {
        self.rules.size.checked_sub(1).ok_or(BoardError::Size { size: 0 })
    }

    fn check_effects(&self) -> Result<(), BoardError> {
        let finish = self.finish()?;
        self.effects.iter().try_for_each(|(&square, &effect)| match effect {
            _ if square > finish => Err(BoardError::SquareOff { square, finish }),
            Effect::Jump(to) if to > finish => {
                Err(BoardError::JumpOff { square, to: to.into(), finish })
            }
            Effect::Jump(_) => Ok(()),
            _ if square == 0 || square == finish => Err(BoardError::SpecialEnd { square }),
            Effect::Skip(turns) if !(1..=Board::MAX_SKIP).contains(&turns) => {
                Err(BoardError::Skip { square, turns })
            }
            Effect::Skip(_) | Effect::Goose | Effect::Trap => Ok(()),
        })
    }

    /// In one form for each meaning: sums in order, and only those that can be thrown.
    fn checked_again(&self) -> Result<Again, BoardError> {
        let dice = self.rules.dice;
        match &self.rules.again {
            Again::Doubles if dice.count() == 1 || dice.sides() == 1 => {
                Err(BoardError::AlwaysAgain { dice })
            }
            Again::Sums(sums) => {
                let possible = sums.iter().copied().filter(|sum| dice.sums().contains(sum));
                match Vec::from_iter(BTreeSet::from_iter(possible)) {
                    sums if sums.is_empty() => Ok(Again::Never),
                    sums if sums.len() < dice.sums().count() => Ok(Again::Sums(sums)),
                    _ => Err(BoardError::AlwaysAgain { dice }),
                }
            }
            again => Ok(again.clone()),
        }
    }

    fn checked_openings(&self) -> Result<BTreeMap<Throw, u32>, BoardError> {
        let (dice, finish) = (self.rules.dice, self.finish()?);
        let mut openings = BTreeMap::new();
        for &(ref faces, to) in &self.openings {
            let throw =
                Throw::new(faces.iter().copied()).ok().filter(|&throw| dice.can_show(throw));
            let throw =
                throw.ok_or_else(|| BoardError::OpeningThrow { faces: faces.clone(), dice })?;
            if to > finish {
                return Err(BoardError::OpeningOff { throw, to, finish });
            }
            if openings.insert(throw.sorted(), to).is_some() {
                return Err(BoardError::OpeningTwice { throw });
            }
        }
        Ok(openings)
    }

    /// Follows each chain once, so that a turn takes the longest one in a single step.
    fn chain_ends(&self) -> Result<BTreeMap<u32, u32>, BoardError> {
        let mut ends = BTreeMap::new();
        for &first in self.effects.keys().filter(|_| self.rules.jumps == Jumps::Chain) {
            let (mut path, mut square) = (BTreeSet::new(), first);
            while let Some(&Effect::Jump(to)) = self.effects.get(&square) {
                if !path.insert(square) {
                    return Err(BoardError::JumpRing { square });
                }
                square = ends.get(&square).copied().unwrap_or(to);
            }
            ends.extend(path.into_iter().map(|link| (link, square)));
        }
        Ok(ends)
    }
}
