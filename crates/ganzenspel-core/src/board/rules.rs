//! The rules that one can choose for a board.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cards::{Draw, Pile};
use super::{Pace, Quiz};
use crate::Dice;

/// What holds for a whole board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Rules {
    pub(crate) name: Option<String>,
    pub(crate) size: u32,
    pub(crate) start: u32,
    /// With `faces`, one die with a side for each.
    pub(crate) dice: Dice,
    pub(crate) faces: Option<Pile>,
    pub(crate) draw: Draw,
    pub(crate) overshoot: Overshoot,
    pub(crate) occupied: Occupied,
    pub(crate) jumps: Jumps,
    pub(crate) traps: Traps,
    pub(crate) again: Again,
    pub(crate) streak: Option<Streak>,
    /// Each colour's squares, in order.
    pub(crate) colours: BTreeMap<String, Vec<u32>>,
    /// The sums with which to leave each [`Effect::Until`], in order.
    pub(crate) until: BTreeMap<u32, Vec<u32>>,
    /// By name. Those of a valid board are among its `chances` too.
    pub(crate) quizzes: BTreeMap<String, Arc<Quiz>>,
    /// The chance lists, by name.
    pub(crate) chances: BTreeMap<String, Pile>,
    /// The list of each [`Effect::Chance`].
    pub(crate) chance_squares: BTreeMap<u32, String>,
    pub(crate) square_names: BTreeMap<u32, String>,
    pub(crate) square_pictures: BTreeMap<u32, String>,
    pub(crate) pace: Option<Pace>,
}

/// What a special square does to a player who arrives on it.
///
/// ```
/// use ganzenspel_core::{Board, Effect, Game, Throw};
///
/// let board = Board::builder(20).square(3, Effect::Goose).square(6, Effect::Jump(11)).build()?;
/// let mut game = Game::new(&board, ["An"])?;
///
/// // The goose on 3 repeats the throw, which leads to the jump on 6.
/// assert_eq!(game.play(Throw::new([3])?)?.to, 11);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// Move the same distance again, backwards.
    Back,
    /// Have another turn.
    Again,
    /// Leave only with certain sums, which [`BoardBuilder::until`](crate::BoardBuilder::until) sets.
    Until,
    /// Go to a square, and skip some turns there.
    JumpAndSkip {
        /// The square.
        to: u32,
        /// The turns to skip.
        turns: u32,
    },
    /// Go to this square, and have another turn.
    JumpAndAgain(u32),
    /// Skip this many turns, or until another player arrives here. The square is always shared.
    Relief(u32),
    /// Draw at once from the list that [`BoardBuilder::chance`](crate::BoardBuilder::chance) names.
    Chance,
}

/// What too many throws in a row that each earn another turn lead to.
///
/// ```
/// use ganzenspel_core::{Again, Board, Game, Penalty, Streak, Throw};
///
/// let three_sixes = Streak::new(3, Penalty::Home);
/// let board = Board::builder(40).again(Again::Sums(vec![6])).streak(three_sixes).build()?;
///
/// let mut game = Game::new(&board, ["Jan", "An"])?;
/// for square in [6, 12, 0] {
///     assert_eq!(game.play(Throw::new([6])?)?.to, square);
/// }
/// assert_eq!(game.next_seat(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Streak {
    /// How many are too many: 2 to 10.
    pub throws: u32,
    /// What happens then, before play passes on.
    pub then: Penalty,
}

/// How a [`Streak`] ends. Only with [`Stop`](Self::Stop) is its last throw walked.
///
/// A player who is put on a square shares it with whoever is there, and ignores what it does. Only a
/// trap or an `until` holds them all the same.
///
/// ```
/// use ganzenspel_core::{Again, Board, Game, Penalty, Streak, Throw};
///
/// let board = Board::builder(40).again(Again::Sums(vec![6]));
/// for (penalty, end) in [(Penalty::To(1), 1), (Penalty::Stop, 14), (Penalty::Cancel, 2)] {
///     let board = board.clone().streak(Streak::new(2, penalty)).build()?;
///     let mut game = Game::new(&board, ["Jan"])?;
///     for face in [2, 6, 6] {
///         game.play(Throw::new([face])?)?;
///     }
///     assert!(game.positions().eq([("Jan", end)]));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Penalty {
    /// The player stays where they are.
    Pass,
    /// The player is put on the start.
    Home,
    /// The player is put on this square, which is not the finish.
    To(u32),
    /// The last throw is walked as usual, with its chance turn, but nothing earns a further turn.
    Stop,
    /// The player is put back where the streak's first throw began. What happened to others stays.
    Cancel,
}

/// What happens on arriving on a trap where another player stands.
///
/// ```
/// use ganzenspel_core::{Board, Effect, Game, Throw, Traps};
///
/// let board = Board::builder(20).square(4, Effect::Trap).traps(Traps::Swap).build()?;
/// let mut game = Game::new(&board, ["Jan", "An"])?;
/// game.play(Throw::new([4])?)?;
/// assert_eq!(game.play(Throw::new([4])?)?.freed, [0]);
/// assert_eq!(game.position("Jan"), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Traps {
    /// Both stay, and both may throw.
    #[default]
    Share,
    /// The other goes to where the mover began.
    Swap,
}

/// What happens to a move that would pass the finish.
///
/// ```
/// use ganzenspel_core::{Board, Game, Overshoot, Throw};
///
/// // The finish is 4, so a 6 walks two back.
/// let board = Board::builder(5).overshoot(Overshoot::Bounce).build()?;
/// assert_eq!(Game::new(&board, ["An"])?.play(Throw::new([6])?)?.to, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
///
/// ```
/// use ganzenspel_core::{Board, Game, Occupied, Throw};
///
/// let board = Board::builder(20).occupied(Occupied::Home).build()?;
/// let mut game = Game::new(&board, ["Jan", "An"])?;
/// game.play(Throw::new([4])?)?;
/// game.play(Throw::new([4])?)?;
/// assert!(game.positions().eq([("Jan", 0), ("An", 4)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Occupied {
    /// Both stay.
    #[default]
    Share,
    /// The mover goes back to where the turn began.
    Return,
    /// The other goes to where the mover began. Nobody is moved off the start.
    Swap,
    /// The other goes to the start.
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
///
/// ```
/// use ganzenspel_core::{Again, Board, Game, Throw};
///
/// let board = Board::builder(20).again(Again::Sums(vec![6])).build()?;
/// let mut game = Game::new(&board, ["Jan", "An"])?;
/// game.play(Throw::new([6])?)?;
/// assert_eq!(game.next_seat(), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

/// Where a player comes to rest, with what the way there asks and gives.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub(crate) square: u32,
    pub(crate) skips: u32,
    pub(crate) earns_turn: bool,
}

impl Effect {
    /// The square that it leads to, if it is a jump of any kind.
    pub fn destination(self) -> Option<u32> {
        Landing::by_jump(self).map(|landing| landing.square)
    }
}

impl Streak {
    /// The rule that this many `throws` in a row `then` have a penalty.
    pub fn new(throws: u32, then: Penalty) -> Self {
        Self { throws, then }
    }
}

impl Landing {
    pub(crate) fn on(square: u32) -> Self {
        Self { square, skips: 0, earns_turn: false }
    }

    /// `None` if the effect is no jump.
    pub(crate) fn by_jump(effect: Effect) -> Option<Self> {
        match effect {
            Effect::Jump(to) => Some(Self::on(to)),
            Effect::JumpAndSkip { to, turns } => Some(Self { skips: turns, ..Self::on(to) }),
            Effect::JumpAndAgain(to) => Some(Self { earns_turn: true, ..Self::on(to) }),
            Effect::Goose
            | Effect::Back
            | Effect::Skip(_)
            | Effect::Trap
            | Effect::Again
            | Effect::Until
            | Effect::Relief(_)
            | Effect::Chance => None,
        }
    }
}
