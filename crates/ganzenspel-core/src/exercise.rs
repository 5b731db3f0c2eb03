//! The exercise: anyone moves at any time, and the game has no end.

use std::fmt::{self, Display, Formatter};
use std::ops::AddAssign;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::players::{Players, write_positions};
use crate::{Board, Effect, SetupError, TurnError};

/// Players on a board with jumps, moved with `+=` in any order and without an end.
///
/// It takes memory for its special squares, not for its size. For turns, dice and a winner, see
/// [`Game`](crate::Game).
///
/// ```
/// # use ganzenspel_core::GanzenSpel;
/// let mut g = GanzenSpel::new(20, ["Jan", "An"], [(3, 3), (6, 5), (15, -5), (19, -19)])?;
/// g += ("Jan", 3);
/// assert_eq!(g.to_string(), "[20,[('Jan', 6), ('An', 0)]]");
/// # Ok::<(), ganzenspel_core::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GanzenSpel {
    board: Board,
    players: Players,
    squares: Vec<u32>,
}

impl GanzenSpel {
    /// Puts the players on square 0 of `size`. Each `special` square moves a player on by its offset.
    ///
    /// # Errors
    /// If there are no squares or no players, a name or a square is given twice, or a special
    /// square or its destination is off the board.
    pub fn new(
        size: u32,
        players: impl IntoIterator<Item = impl AsRef<str>>,
        special: impl IntoIterator<Item = (u32, i32)>,
    ) -> Result<Self, SetupError> {
        let mut board = Board::builder(size);
        for (square, offset) in special {
            board.add(square, board.jump_by(square, offset.into())?)?;
        }
        let board = board.build_any_size()?;
        let players = Players::new(players)?;
        Ok(Self { board, squares: vec![0; players.names.len()], players })
    }

    /// Moves a player by `roll`, and gives their square. A roll of 0 or past the end is ignored.
    ///
    /// # Errors
    /// If there is no such player.
    #[inline]
    pub fn try_move(&mut self, player: &str, roll: u32) -> Result<u32, TurnError> {
        let square = &mut self.squares[self.players.seat(player)?];
        // This board has only jumps, so the whole rule for walking comes down to one look-up.
        if (1..=self.board.finish() - *square).contains(&roll) {
            let aim = *square + roll;
            *square = if let Some(Effect::Jump(to)) = self.board.effect(aim) { to } else { aim };
        }
        Ok(*square)
    }

    /// Puts everyone back on square 0.
    pub fn reset(&mut self) {
        self.squares.fill(0);
    }

    /// The number of squares.
    pub fn size(&self) -> u32 {
        self.board.size()
    }

    /// The square of this player, if they play.
    pub fn position(&self, player: &str) -> Option<u32> {
        self.players.find(player).map(|seat| self.squares[seat])
    }

    /// Each player's name and square, in the order given.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = (&str, u32)> {
        self.players.names.iter().map(String::as_str).zip(self.squares.iter().copied())
    }

    /// The special squares and their offsets, in order.
    pub fn special(&self) -> impl Iterator<Item = (u32, i32)> {
        self.board.effects().filter_map(|(square, effect)| match effect {
            Effect::Jump(to) => Some((square, to.wrapping_sub(square).cast_signed())),
            _ => None,
        })
    }
}

impl<S: AsRef<str>> AddAssign<(S, u32)> for GanzenSpel {
    /// Moves a player by a roll.
    ///
    /// # Panics
    /// If there is no such player. [`try_move`](Self::try_move) returns that as an error.
    #[track_caller]
    fn add_assign(&mut self, (player, roll): (S, u32)) {
        if let Err(error) = self.try_move(player.as_ref(), roll) {
            panic!("{error}");
        }
    }
}

impl Display for GanzenSpel {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_positions(f, self.size(), self.positions())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    size: u32,
    players: Vec<(String, u32)>,
    special: Vec<(u32, i32)>,
}

impl Serialize for GanzenSpel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let players = self.positions().map(|(name, square)| (name.to_owned(), square)).collect();
        Saved { size: self.size(), players, special: self.special().collect() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GanzenSpel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { size, players, special } = Saved::deserialize(deserializer)?;
        let (names, squares): (Vec<String>, Vec<u32>) = players.into_iter().unzip();
        let game = Self::new(size, names, special).map_err(D::Error::custom)?;
        match squares.iter().find(|&&square| square >= size) {
            Some(off) => Err(D::Error::custom(format!("a player is on {off}, off the board"))),
            None => Ok(Self { squares, ..game }),
        }
    }
}
