//! A valid board, and the rules that one can choose for it.

mod builder;
mod builtins;
mod file;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub use self::builder::{BoardBuilder, BoardError};
use crate::{Dice, Throw};

/// The squares and rules of a race game. It is always valid, and cheap to clone.
///
/// Everyone starts on square 0, and the last square is the finish. Serde gives it the shape of a
/// board file, which needs a self-describing format such as JSON or TOML.
#[derive(Clone, Debug)]
pub struct Board(pub(crate) Arc<Parts>);

#[derive(Debug)]
pub(crate) struct Parts {
    pub(crate) rules: Rules,
    /// In the order of their squares.
    pub(crate) effects: Vec<(u32, Effect)>,
    /// By the throw's faces, lowest first.
    pub(crate) openings: BTreeMap<Throw, u32>,
    /// Under [`Jumps::Chain`], where the chain from each jump ends.
    pub(crate) chain_ends: BTreeMap<u32, u32>,
    pub(crate) reach: OnceLock<crate::reach::Reach>,
}

/// What holds for a whole board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) size: u32,
    pub(crate) dice: Dice,
    pub(crate) overshoot: Overshoot,
    pub(crate) occupied: Occupied,
    pub(crate) jumps: Jumps,
    pub(crate) again: Again,
}

/// What a special square does to a player who arrives on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Go to this square.
    Jump(u32),
    /// Move the same distance again, in the direction last walked.
    Goose,
    /// Skip this many turns.
    Skip(u32),
    /// Pass each turn for as long as nobody else stands here.
    Trap,
}

/// What happens to a move that would pass the finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Overshoot {
    /// The whole turn is ignored.
    #[default]
    Stay,
    /// The rest is walked backwards.
    Bounce,
    /// It stops on the finish.
    Finish,
}

/// What happens on arriving where another player stands, unless that is a trap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Occupied {
    /// Both stay.
    #[default]
    Share,
    /// The mover goes back to where the turn began.
    Return,
    /// The other goes to where the mover began. Nobody is moved off square 0.
    Swap,
    /// The other goes to square 0.
    Home,
}

/// What happens when a jump leads to another jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Jumps {
    /// The player stays there.
    #[default]
    Once,
    /// The player takes that one too, and so on.
    Chain,
}

/// The throws that earn another turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Again {
    /// None.
    #[default]
    Never,
    /// Those with one of these sums.
    Sums(Vec<u32>),
    /// Those in which all dice show the same face.
    Doubles,
}

impl Board {
    /// The most squares on a board.
    pub const MAX_SIZE: u32 = 1_000_000;
    /// The most turns that a square can make a player skip.
    pub const MAX_SKIP: u32 = 1000;
    /// The most players in a game.
    pub const MAX_PLAYERS: usize = 64;

    /// Starts a board of `size` plain squares, with the default rules.
    pub fn builder(size: u32) -> BoardBuilder {
        BoardBuilder::new(Rules { size, ..Rules::default() })
    }

    /// Starts a variation on this board.
    pub fn to_builder(&self) -> BoardBuilder {
        let mut builder = BoardBuilder::new(self.0.rules.clone());
        builder.effects = self.effects().collect();
        builder.openings = self.openings().map(|(throw, to)| (throw.into(), to)).collect();
        builder
    }

    /// The number of squares, start and finish included.
    pub fn size(&self) -> u32 {
        self.0.rules.size
    }

    /// The square on which everyone starts.
    pub fn start(&self) -> u32 {
        0
    }

    /// The last square.
    pub fn finish(&self) -> u32 {
        self.size() - 1
    }

    /// The dice that are thrown in a turn.
    pub fn dice(&self) -> Dice {
        self.0.rules.dice
    }

    /// What happens to a move that would pass the finish.
    pub fn overshoot(&self) -> Overshoot {
        self.0.rules.overshoot
    }

    /// What happens on arriving where another player stands.
    pub fn occupied(&self) -> Occupied {
        self.0.rules.occupied
    }

    /// What happens when a jump leads to another.
    pub fn jumps(&self) -> Jumps {
        self.0.rules.jumps
    }

    /// The throws that earn another turn.
    pub fn again(&self) -> &Again {
        &self.0.rules.again
    }

    /// What this square does, if it is special.
    pub fn effect(&self, square: u32) -> Option<Effect> {
        let effects = &self.0.effects;
        effects.binary_search_by_key(&square, |&(at, _)| at).ok().map(|at| effects[at].1)
    }

    /// The special squares, in order.
    pub fn effects(&self) -> impl ExactSizeIterator<Item = (u32, Effect)> {
        self.0.effects.iter().copied()
    }

    /// The throws that lead from square 0 straight to another, with their faces lowest first.
    pub fn openings(&self) -> impl ExactSizeIterator<Item = (Throw, u32)> {
        self.0.openings.iter().map(|(&throw, &to)| (throw, to))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        (&a.rules, &a.effects, &a.openings) == (&b.rules, &b.effects, &b.openings)
    }
}

impl Eq for Board {}
