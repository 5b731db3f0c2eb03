//! All that the rules know of a game between two turns.

/// One player's part of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pawn {
    pub(crate) square: u32,
    /// The turns that it has yet to skip.
    pub(crate) skips: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// By seat.
    pub(crate) pawns: Box<[Pawn]>,
    /// The seat that has the next turn.
    seat: u8,
    /// That seat's throws in a row that earned another, on a board that counts them.
    pub(crate) streak: u8,
}

impl Pawn {
    pub(crate) fn on(square: u32) -> Self {
        Self { square, skips: 0 }
    }
}

impl Position {
    /// The first seat is to move.
    pub(crate) fn new(pawns: impl IntoIterator<Item = Pawn>) -> Self {
        Self { pawns: pawns.into_iter().collect(), seat: 0, streak: 0 }
    }

    pub(crate) fn players(&self) -> usize {
        self.pawns.len()
    }

    pub(crate) fn seat(&self) -> usize {
        self.seat.into()
    }

    /// The pawn of the seat that has the next turn.
    pub(crate) fn mover(&self) -> Pawn {
        self.pawns[self.seat()]
    }

    /// Gives the turn to this seat, with no streak.
    pub(crate) fn pass_to(&mut self, seat: usize) {
        self.seat = seat as u8;
        self.streak = 0;
    }

    /// Gives the turn to the following seat.
    pub(crate) fn pass_on(&mut self) {
        let following = self.seat() + 1;
        self.pass_to(if following == self.players() { 0 } else { following });
    }

    /// The first other seat than `seat` whose pawn is on this square.
    pub(crate) fn other_on(&self, square: u32, seat: usize) -> Option<usize> {
        (0..self.players()).find(|&other| other != seat && self.pawns[other].square == square)
    }

    /// Becomes `other`, which has as many players, without allocating.
    #[cfg(any(feature = "odds", feature = "simulate"))]
    pub(crate) fn reset_to(&mut self, other: &Self) {
        self.pawns.copy_from_slice(&other.pawns);
        self.seat = other.seat;
        self.streak = other.streak;
    }
}
