//! The turn rule. The exercise, play, the exact odds and the simulation all move by it.
//!
//! It has two layers. [`Board::travel`] says where a roll takes a player on an empty board, and
//! [`Board::turn`] adds waiting, the other players and the win.

use serde::{Deserialize, Serialize};

use crate::{Again, Board, Effect, Occupied, Overshoot, Throw};

/// One thing that happened in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// The player used up a turn to skip, and has `left` more.
    Skipped { left: u32 },
    /// The player is alone on a trap, and passed.
    Passed,
    /// An opening throw led straight `to` a square.
    Opened { to: u32 },
    /// The player walked `to` a square. A second walk in a turn starts from a goose.
    Walked { to: u32 },
    /// The player walked to the finish, and from there back `to` a square.
    Bounced { to: u32 },
    /// The move would pass the finish, so the whole turn was ignored.
    Overshot,
    /// The player took a jump, or a chain of them, `to` a square.
    Jumped { to: u32 },
    /// The player in `seat` stood there, so the mover went back.
    Returned { seat: usize },
    /// The player in `seat` stood there, and was sent `to` a square.
    Displaced { seat: usize, to: u32 },
    /// The player must skip this many `turns`.
    Delayed { turns: u32 },
    /// The player came to rest on a trap.
    Trapped,
    /// The player reached the finish.
    Won,
    /// The throw earned another turn.
    Again,
}

/// All that the rules know of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pawn {
    pub(crate) square: u32,
    pub(crate) skips: u32,
}

/// All that the rules know of one throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Roll {
    pub(crate) sum: u32,
    pub(crate) again: bool,
    /// Where it leads from square 0, if it is an opening.
    pub(crate) opening: Option<u32>,
}

/// How the game goes on after a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Seat(usize),
    Won,
}

impl Roll {
    pub(crate) fn plain(sum: u32) -> Self {
        Self { sum, again: false, opening: None }
    }
}

impl Board {
    pub(crate) fn roll(&self, throw: Throw) -> Roll {
        let (sum, openings) = (throw.sum(), &self.0.openings);
        let opening =
            if openings.is_empty() { None } else { openings.get(&throw.sorted()).copied() };
        Roll { sum, again: self.earns_again(sum, throw.is_doubles()), opening }
    }

    pub(crate) fn earns_again(&self, sum: u32, doubles: bool) -> bool {
        match self.again() {
            Again::Never => false,
            Again::Sums(sums) => sums.binary_search(&sum).is_ok(),
            Again::Doubles => doubles,
        }
    }

    pub(crate) fn is_trap(&self, square: u32) -> bool {
        self.effect(square) == Some(Effect::Trap)
    }

    /// Whether the player is alone on a trap.
    pub(crate) fn is_held(&self, pawns: &[Pawn], seat: usize) -> bool {
        let square = pawns[seat].square;
        self.is_trap(square) && other_on(square, pawns, seat).is_none()
    }

    /// Whether the player's next turn uses a throw.
    pub(crate) fn throws(&self, pawns: &[Pawn], seat: usize) -> bool {
        pawns[seat].skips == 0 && !self.is_held(pawns, seat)
    }

    /// Plays one turn. `roll` is used only if the player [`throws`](Self::throws).
    pub(crate) fn turn(
        &self,
        pawns: &mut [Pawn],
        seat: usize,
        roll: Roll,
        mut tell: impl FnMut(Event),
    ) -> Next {
        let following = Next::Seat(if seat + 1 == pawns.len() { 0 } else { seat + 1 });
        if !self.throws(pawns, seat) {
            let left = pawns[seat].skips.checked_sub(1);
            pawns[seat].skips = left.unwrap_or(0);
            tell(left.map_or(Event::Passed, |left| Event::Skipped { left }));
            return following;
        }
        if let Some(to) = self.travel(pawns[seat].square, roll, &mut tell) {
            if to == self.finish() {
                pawns[seat].square = to;
                tell(Event::Won);
                return Next::Won;
            }
            self.arrive(pawns, seat, to, &mut tell);
        }
        if !roll.again {
            return following;
        }
        tell(Event::Again);
        Next::Seat(seat)
    }

    /// Where a roll leads on an empty board, or `None` if the turn is ignored.
    pub(crate) fn travel(&self, from: u32, roll: Roll, mut tell: impl FnMut(Event)) -> Option<u32> {
        if let (0, Some(to)) = (from, roll.opening) {
            tell(Event::Opened { to });
            return Some(to);
        }
        let (finish, mut step, mut at) = (i64::from(self.finish()), i64::from(roll.sum), from);
        // A run of geese turns round at most once, and square 0 holds no goose, so it ends.
        loop {
            let aim = i64::from(at) + step;
            match self.overshoot() {
                Overshoot::Stay if aim > finish => {
                    tell(Event::Overshot);
                    return None;
                }
                Overshoot::Bounce if aim > finish => {
                    (at, step) = ((2 * finish - aim).max(0) as u32, -step);
                    tell(Event::Bounced { to: at });
                }
                Overshoot::Stay | Overshoot::Bounce | Overshoot::Finish => {
                    at = aim.clamp(0, finish) as u32;
                    tell(Event::Walked { to: at });
                }
            }
            match self.effect(at) {
                Some(Effect::Goose) => {}
                Some(Effect::Jump(to)) => {
                    let to = self.0.chain_ends.get(&at).copied().unwrap_or(to);
                    tell(Event::Jumped { to });
                    return Some(to);
                }
                Some(Effect::Skip(_) | Effect::Trap) | None => return Some(at),
            }
        }
    }

    fn arrive(&self, pawns: &mut [Pawn], seat: usize, square: u32, mut tell: impl FnMut(Event)) {
        let effect = self.effect(square);
        if let Some(other) = other_on(square, pawns, seat).filter(|_| effect != Some(Effect::Trap))
        {
            let sent = match self.occupied() {
                Occupied::Share => None,
                Occupied::Return => return tell(Event::Returned { seat: other }),
                Occupied::Swap => Some(pawns[seat].square),
                Occupied::Home => Some(0),
            };
            if let Some(to) = sent.filter(|_| square != 0) {
                pawns[other] = Pawn { square: to, skips: 0 };
                tell(Event::Displaced { seat: other, to });
            }
        }
        pawns[seat].square = square;
        match effect {
            Some(Effect::Skip(turns)) => {
                pawns[seat].skips = turns;
                tell(Event::Delayed { turns });
            }
            Some(Effect::Trap) => tell(Event::Trapped),
            Some(Effect::Goose | Effect::Jump(_)) | None => {}
        }
    }
}

fn other_on(square: u32, pawns: &[Pawn], seat: usize) -> Option<usize> {
    (0..pawns.len()).find(|&other| other != seat && pawns[other].square == square)
}
