//! Where each position is in the joint distribution.
//!
//! The distribution is a dense array with an axis for each seat. The last seat's is outermost, since
//! [sweeps](super::sweep) go along it. The others follow in order, and the innermost is padded. If
//! extra turns are [carried](super::scope::ExtraTurns::Carried), a part for each seat follows the
//! array, with the positions in which that seat is still to throw, plane by plane.

use super::tile::tiling;
use crate::analysis::odds::table::Table;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) players: usize,
    /// The resting states of one player, and that number padded.
    pub(super) states: usize,
    pub(super) width: usize,
    /// The rows of a carried plane. It is 0 if nothing is carried.
    carried_rows: usize,
}

impl Shape {
    /// Without anything carried.
    pub(super) fn new(states: usize, players: usize) -> Self {
        Self { players, states, width: tiling(states).1, carried_rows: 0 }
    }

    pub(super) fn carrying(self, table: &Table) -> Self {
        Self { carried_rows: table.states.len(), ..self }
    }

    /// The planes in one seat's turn, as a float since there may be too many to count.
    pub(super) fn planes(self) -> f64 {
        (self.states as f64).powi(self.players as i32 - 2)
    }

    /// The bytes of one distribution, with its carried parts.
    pub(super) fn bytes(self) -> f64 {
        8.0 * self.planes() * ((self.states + self.players * self.carried_rows) * self.width) as f64
    }

    /// The entries of the array, and of one seat's carried part. The shape must fit in memory.
    pub(super) fn lengths(self) -> (usize, usize) {
        let planes = self.planes() as usize;
        (planes * self.states * self.width, planes * self.carried_plane())
    }

    pub(super) fn entries(self) -> usize {
        let (array, part) = self.lengths();
        array + self.players * part
    }

    pub(super) fn carried_plane(self) -> usize {
        self.carried_rows * self.width
    }

    pub(super) fn last_seat(self) -> usize {
        self.players - 1
    }

    /// The seat on an axis, counted from the outermost.
    pub(super) fn seat_on(self, axis: usize) -> usize {
        (axis + self.last_seat()) % self.players
    }

    /// The distance between two entries of the array that differ by one in this seat's state.
    pub(super) fn stride(self, seat: usize) -> usize {
        match self.players - 1 - (seat + 1) % self.players {
            0 => 1,
            inner_axes => self.width * self.states.pow(inner_axes as u32 - 1),
        }
    }

    /// The seat whose states are the lanes in this seat's turn.
    pub(super) fn lane_seat(self, mover: usize) -> usize {
        let innermost = self.seat_on(self.players - 1);
        if mover == innermost { self.seat_on(self.players - 2) } else { innermost }
    }

    /// The seats that are fixed within a plane of this seat's turn, the outermost first.
    pub(super) fn fixed_seats(self, mover: usize) -> Vec<usize> {
        let seats = (0..self.players).map(|axis| self.seat_on(axis));
        seats.filter(|&seat| seat != mover && seat != self.lane_seat(mover)).collect()
    }

    /// The fixed seat by whose states the planes of this seat's turn are shared out over the threads.
    /// A sweep plays few of the last seat's states at a time, so it is another seat if there is one.
    pub(super) fn cut_seat(self, mover: usize) -> Option<usize> {
        (0..self.players).find(|&seat| seat != mover && seat != self.lane_seat(mover))
    }

    /// The distance between two planes of a seat's carried part that differ by one in the state of a
    /// fixed seat. The lowest seat is outermost, so that each share has one piece.
    pub(super) fn carried_stride(self, mover: usize, fixed: usize) -> usize {
        let later = self.fixed_seats(mover).into_iter().filter(|&seat| seat > fixed).count();
        self.carried_plane() * self.states.pow(later as u32)
    }
}
