//! The players of a game by name, and what can go wrong in seating or moving them.

use std::fmt::{self, Formatter};

use foldhash::HashMap;
use spellen_text::{Brief, Hint, Repr, closest, joined};

use crate::{Board, BoardError, Dice, Throw};

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum SetupError {
    /// The board is wrong.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// Nobody plays.
    #[error("there are no players; a game needs at least one")]
    NoPlayers,
    /// More than [`Board::MAX_PLAYERS`] play.
    #[error("{players} players are too many; a game holds up to {}", Board::MAX_PLAYERS)]
    TooManyPlayers { players: usize },
    /// Two players have one name.
    #[error("two players are called {}; give each a name of their own", Brief(name))]
    NameTwice { name: String },
    /// The squares to start from are not one for each player.
    #[error(
        "there are {players} players, and the squares number {squares}; give one for each seat"
    )]
    SquareCount { squares: usize, players: usize },
    /// A square to start from is the finish, or off the board.
    #[error(
        "no turn begins on square {square}; use one from {start} and below the finish, {finish}"
    )]
    NotInPlay { square: u32, start: u32, finish: u32 },
    /// A square to start from is a jump, a goose or a `back`, on which no move ends.
    #[error(
        "nobody can stand on square {square}, since it sends a player on; use the square where that move ends"
    )]
    NoRest { square: u32 },
    /// Two players are to start from a square that the rules never let them share.
    #[error("two players can never share square {square} on this board; move one of them")]
    SquareShared { square: u32 },
}

/// Why a turn was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum TurnError {
    /// Nobody has this name.
    #[error("there is no player {}; {}", Brief(name), Hint(suggestion, "name one who plays"))]
    UnknownPlayer { name: String, suggestion: Option<String> },
    /// The game has been won.
    #[error("{} has won; no turn follows that", Brief(winner))]
    Over { winner: String },
    /// The player must throw, but no throw was given.
    #[error("{} does not have to wait; give a throw", Brief(name))]
    NeedsThrow { name: String },
    /// The board's dice cannot show this throw.
    #[error("{dice} cannot show {throw}; give one face for each die, as in {}", dice.throw(|| 0))]
    WrongThrow { throw: Throw, dice: Dice },
    /// A chance card is due, and its list has no such place.
    #[error(
        "a card of {} is due, and none is {throw}; give its name, or its place from 1 to {cards}",
        Brief(list)
    )]
    WrongChance { throw: Throw, list: String, cards: u32 },
    /// No card that is due has this name.
    #[error(
        "there is no card {} to draw now; {}",
        Brief(name),
        Hint(suggestion, "give the name or the place of one")
    )]
    UnknownCard { name: String, suggestion: Option<String> },
    /// This card has been drawn since the deck was shuffled. It is given by its name or its place.
    #[error("the card {} is out until the deck is shuffled; draw another", Brief(card))]
    CardIsOut { card: String },
}

/// At least one name, and none twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Players {
    /// By seat.
    pub(crate) names: Vec<String>,
    seats: HashMap<String, usize>,
}

pub(crate) fn check_count(players: usize) -> Result<(), SetupError> {
    match players {
        0 => Err(SetupError::NoPlayers),
        1..=Board::MAX_PLAYERS => Ok(()),
        _ => Err(SetupError::TooManyPlayers { players }),
    }
}

impl Players {
    pub(crate) fn new(
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, SetupError> {
        let names: Vec<String> = names.into_iter().map(|name| name.as_ref().to_owned()).collect();
        let mut seats = HashMap::default();
        for (seat, name) in names.iter().enumerate() {
            if seats.insert(name.clone(), seat).is_some() {
                return Err(SetupError::NameTwice { name: name.clone() });
            }
        }
        if names.is_empty() { Err(SetupError::NoPlayers) } else { Ok(Self { names, seats }) }
    }

    #[inline]
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.seats.get(name).copied()
    }

    #[inline]
    pub(crate) fn seat(&self, name: &str) -> Result<usize, TurnError> {
        self.find(name).ok_or_else(|| TurnError::UnknownPlayer {
            name: name.to_owned(),
            suggestion: closest(name, &self.names),
        })
    }
}

/// Writes `[20,[('Jan', 2), ('An', 0)]]`.
pub(crate) fn write_positions<'a>(
    f: &mut Formatter<'_>,
    size: u32,
    positions: impl Iterator<Item = (&'a str, u32)>,
) -> fmt::Result {
    write!(f, "[{size},[")?;
    joined(f, positions, |f, (name, square)| write!(f, "({}, {square})", Repr(name)))?;
    f.write_str("]]")
}
