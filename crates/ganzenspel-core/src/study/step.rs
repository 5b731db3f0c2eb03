//! The turn rule taken apart, for the solvers that work from tables.
//!
//! Where no player ever moves another, a turn is the mover's own step, which the others can only
//! prevent: by leaving the mover alone on a trap, or by standing where the step would end.

use crate::board::Rules;
use crate::turn::{Next, Pawn, Roll};
use crate::{Board, Event, Occupied};

/// How much the players of a board can do to each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contact {
    /// They can free each other from traps.
    Frees,
    /// They can also block each other, outside traps.
    Blocks,
    /// They can move each other, which only the whole rule describes.
    Moves,
}

impl Board {
    pub(crate) fn contact(&self) -> Contact {
        // A new rule fails to compile here, until it is known whether the tables can hold it.
        let Rules { size: _, dice: _, overshoot: _, jumps: _, again: _, occupied } = self.0.rules;
        match occupied {
            Occupied::Share => Contact::Frees,
            Occupied::Return => Contact::Blocks,
            Occupied::Swap | Occupied::Home => Contact::Moves,
        }
    }

    /// A turn that nobody prevents: the pawn after it unless it won, and whether it moves again.
    pub(crate) fn step(
        &self,
        pawn: Pawn,
        roll: Roll,
        tell: impl FnMut(Event),
    ) -> Option<(Pawn, bool)> {
        // The second pawn keeps the first company on a trap, and is off the board otherwise.
        let square = if self.is_trap(pawn.square) { pawn.square } else { u32::MAX };
        let mut pawns = [pawn, Pawn { square, skips: 0 }];
        match self.turn(&mut pawns, 0, roll, tell) {
            Next::Won => None,
            Next::Seat(seat) => Some((pawns[0], seat == 0)),
        }
    }
}
