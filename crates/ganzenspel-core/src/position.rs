//! All that the rules know of a game between two turns.

/// One player's part of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pawn {
    pub(crate) square: u32,
    /// The turns that it has yet to skip.
    pub(crate) skips: u32,
}

/// What the mover's turns in a row have led to so far. It ends when play passes on.
///
/// Outside the turn rule it is only a part of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Run {
    /// The chance turn that the mover has next, if any.
    pub(crate) chance: Option<ChanceTurn>,
    /// The throws in a row that earned another, on a board that counts them. It is past the
    /// [longest](crate::Board::longest_streak) only in the chance turn of a streak that has stopped.
    pub(crate) streak: u8,
    /// The square of the first of those throws, on a board where a streak is cancelled.
    pub(crate) began: Option<u32>,
}

/// A turn that is thrown from the list of the mover's square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ChanceTurn {
    /// Whether the turn before it earned another, which then follows it.
    pub(crate) is_followed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// By seat.
    pub(crate) pawns: Box<[Pawn]>,
    /// The seat that has the next turn.
    seat: u8,
    pub(crate) run: Run,
}

impl Pawn {
    pub(crate) fn on(square: u32) -> Self {
        Self { square, skips: 0 }
    }
}

impl Run {
    /// Of a player who has just been given the turn.
    pub(crate) const NEW: Self = Self::with_streak(0);
    /// Of a player who has a chance turn, and no turn after it.
    pub(crate) const CHANCE: Self =
        Self { chance: Some(ChanceTurn { is_followed: false }), ..Self::NEW };

    pub(crate) const fn with_streak(streak: u8) -> Self {
        Self { chance: None, streak, began: None }
    }
}

impl Position {
    /// The first seat is to move.
    pub(crate) fn new(pawns: impl IntoIterator<Item = Pawn>) -> Self {
        Self { pawns: pawns.into_iter().collect(), seat: 0, run: Run::NEW }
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

    /// Gives the turn to this seat, with a new run.
    pub(crate) fn pass_to(&mut self, seat: usize) {
        self.seat = seat as u8;
        self.run = Run::NEW;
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

    /// The other seats, in the order of play after the mover.
    pub(crate) fn others(&self) -> impl Iterator<Item = usize> + use<> {
        (self.seat() + 1..self.players()).chain(0..self.seat())
    }

    /// The game of the other players, once the mover has left it and play has passed on.
    #[cfg(feature = "simulate")]
    pub(crate) fn without_mover(&self) -> Self {
        let mut pawns = self.pawns.to_vec();
        pawns.remove(self.seat());
        let mut rest = Self::new(pawns);
        rest.pass_to(self.seat() % rest.players());
        rest
    }

    /// Becomes `other`, which has as many players, without allocating.
    #[cfg(any(feature = "odds", feature = "simulate"))]
    pub(crate) fn reset_to(&mut self, other: &Self) {
        self.pawns.copy_from_slice(&other.pawns);
        self.seat = other.seat;
        self.run = other.run;
    }

    /// The same game with the seats renumbered, so that the mover is the first.
    #[cfg(any(feature = "odds", feature = "simulate"))]
    pub(crate) fn with_mover_first(&self) -> Self {
        let mut turned = Self { seat: 0, ..self.clone() };
        turned.pawns.rotate_left(self.seat());
        turned
    }

    /// The run of this seat. Only the mover has one under way.
    pub(crate) fn run_of(&self, seat: usize) -> Run {
        if seat == self.seat() { self.run } else { Run::NEW }
    }
}
