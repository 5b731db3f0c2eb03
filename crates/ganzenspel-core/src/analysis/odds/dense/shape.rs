//! Where each position is in the joint distribution.
//!
//! The distribution is a dense array with an axis for each seat, the first seat's outermost, and the
//! last one's padded. If extra turns are [carried](super::scope::ExtraTurns::Carried), a part for
//! each seat follows it, with the positions in which that seat is still to throw, plane by plane.

use super::kernel::Kernel;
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
        Self { players, states, width: Kernel::tiling(states).1, carried_rows: 0 }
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

    /// The distance between two entries of the array that differ by one in this seat's state.
    pub(super) fn stride(self, seat: usize) -> usize {
        match self.players - 1 - seat {
            0 => 1,
            later => self.width * self.states.pow(later as u32 - 1),
        }
    }

    /// The seat whose states are the lanes in this seat's turn.
    pub(super) fn lane_seat(self, mover: usize) -> usize {
        if mover + 1 == self.players { mover - 1 } else { self.players - 1 }
    }

    /// The seats that are fixed within a plane of this seat's turn, in order.
    pub(super) fn fixed_seats(self, mover: usize) -> Vec<usize> {
        (0..self.players).filter(|&seat| seat != mover && seat != self.lane_seat(mover)).collect()
    }

    /// A turn's planes are shared out in slabs, one for each state of the first fixed seat.
    pub(super) fn slabs(self) -> usize {
        if self.players > 2 { self.states } else { 1 }
    }

    /// The shape must fit in memory.
    pub(super) fn planes_a_slab(self) -> usize {
        self.planes() as usize / self.slabs()
    }
}
