//! The position that the odds or a simulation start from.

use crate::players::check_count;
use crate::position::{Pawn, Position};
use crate::{Board, SetupError};

impl Board {
    /// The players on these squares, by seat, or else all on the start.
    pub(super) fn starting_position(
        &self,
        players: usize,
        squares: Option<&[u32]>,
    ) -> Result<Position, SetupError> {
        check_count(players)?;
        let Some(squares) = squares else {
            return Ok(Position::new(vec![Pawn::on(self.start()); players]));
        };
        if squares.len() != players {
            return Err(SetupError::SquareCount { squares: squares.len(), players });
        }

        for (seat, &square) in squares.iter().enumerate() {
            if !(self.start()..self.finish()).contains(&square) {
                return Err(SetupError::NotInPlay {
                    square,
                    start: self.start(),
                    finish: self.finish(),
                });
            }
            if !self.can_stand_on(square) {
                return Err(SetupError::NoRest { square });
            }
            let can_be_shared = square == self.start()
                || self.meeting(square).is_shared()
                || self.streak_can_end_on(square);
            if !can_be_shared && squares[..seat].contains(&square) {
                return Err(SetupError::SquareShared { square });
            }
        }
        Ok(Position::new(squares.iter().copied().map(Pawn::on)))
    }
}
