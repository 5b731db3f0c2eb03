//! The turn rule. The exercise, play, the exact odds and the simulation all move by it.
//!
//! A turn is the mover's own [`Step`], and then what the other players make of it. They matter in
//! only two ways: a square can [hold](Board::holds) a player who is alone there, and a step can end
//! in a [`Meeting`]. The fast engines compile their tables from those three.

use crate::board::Landing;
use crate::event::Event;
use crate::position::{Pawn, Position, Run};
use crate::{Again, Board, Effect, Occupied, Penalty, Throw, Traps};

/// All that the rules know of one throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Roll {
    pub(crate) sum: u32,
    pub(crate) again: bool,
    /// Where it leads from the start, if it is an opening.
    pub(crate) opening: Option<u32>,
}

/// What a turn does if no other player is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Step {
    /// The mover afterwards. `None` is the win.
    pub(crate) to: Option<Pawn>,
    /// What happens if another player stands there. `None` if the mover does not arrive, but waits,
    /// stays, or is put there.
    pub(crate) meeting: Option<Meeting>,
    /// The run with which the mover has the next turn too. `None` if play passes on.
    pub(crate) next: Option<Run>,
    /// The same for a mover who is blocked, and so has only what the throw itself gave.
    pub(crate) kept: Option<Run>,
}

/// What happens when the mover arrives where another player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Meeting {
    Share,
    /// The mover stays where the turn began, and earns nothing by arriving.
    Block,
    /// The other goes to where the mover began, with no turns to skip.
    Swap,
    /// The other goes to the start, with no turns to skip.
    SendHome,
}

impl Roll {
    /// For a turn that uses no throw.
    pub(crate) const NONE: Self = Self::plain(0);

    pub(crate) const fn plain(sum: u32) -> Self {
        Self { sum, again: false, opening: None }
    }
}

impl Step {
    /// The mover ends as `pawn` without arriving anywhere, and play passes on.
    fn passing(pawn: Pawn) -> Self {
        Self { to: Some(pawn), meeting: None, next: None, kept: None }
    }
}

impl Board {
    /// Plays the next turn, and says whether it wins. `roll` is used only if the player
    /// [`must_throw`](Self::must_throw).
    pub(crate) fn turn(
        &self,
        position: &mut Position,
        roll: Roll,
        mut tell: impl FnMut(Event),
    ) -> bool {
        let seat = position.seat();
        if position.mover().skips == 0 && self.is_held(position, seat) {
            tell(Event::Passed);
            position.pass_on();
            return false;
        }

        let step = self.step(position.mover(), position.run, roll, &mut tell);
        self.carry_out(position, &step, tell)
    }

    /// Ends a turn with the mover's step, and says whether it wins.
    #[inline]
    pub(crate) fn carry_out(
        &self,
        position: &mut Position,
        step: &Step,
        mut tell: impl FnMut(Event),
    ) -> bool {
        let seat = position.seat();
        let Some(pawn) = step.to else {
            position.pawns[seat] = Pawn::on(self.finish());
            tell(Event::Won);
            return true;
        };

        let is_blocked = match step.meeting {
            Some(meeting) => !self.arrive(position, pawn, meeting, &mut tell),
            None => {
                position.pawns[seat] = pawn;
                false
            }
        };

        match if is_blocked { step.kept } else { step.next } {
            Some(run) => {
                tell(Event::Again);
                position.run = run;
            }
            None => position.pass_on(),
        }
        false
    }

    /// The turn of a player who is not held. `roll` is used only if there is no turn to skip.
    pub(crate) fn step(
        &self,
        pawn: Pawn,
        run: Run,
        roll: Roll,
        mut tell: impl FnMut(Event),
    ) -> Step {
        if let Some(left) = pawn.skips.checked_sub(1) {
            tell(Event::Skipped { left });
            return Step::passing(Pawn { skips: left, ..pawn });
        }

        if let Some(rule) =
            self.streak().filter(|_| roll.again && run.streak == self.longest_streak())
        {
            let pawn = match rule.then {
                Penalty::Pass => pawn,
                Penalty::Home => Pawn::on(self.start()),
            };
            tell(Event::Streak { to: pawn.square });
            return Step::passing(pawn);
        }

        let streak = if self.streak().is_some() { run.streak + 1 } else { 0 };
        let kept = roll.again.then_some(Run { streak });
        let stayed = Step { next: kept, kept, ..Step::passing(pawn) };
        match self.travel(pawn.square, roll.sum, roll.opening, tell) {
            None => stayed,
            Some(landing) if landing.square == self.finish() => {
                Step { to: None, ..Step::passing(pawn) }
            }
            Some(Landing { square, skips, earns_turn }) => Step {
                to: Some(Pawn { square, skips }),
                meeting: Some(self.meeting(square)),
                next: kept.or(earns_turn.then_some(Run::NEW)),
                kept,
            },
        }
    }

    /// What happens on arriving on this square, if another player stands there.
    pub(crate) fn meeting(&self, square: u32) -> Meeting {
        if self.holds(square) {
            return match self.traps() {
                Traps::Share => Meeting::Share,
                Traps::Swap => Meeting::Swap,
            };
        }
        match self.occupied() {
            Occupied::Share => Meeting::Share,
            Occupied::Return => Meeting::Block,
            Occupied::Swap | Occupied::Home if square == self.start() => Meeting::Share,
            Occupied::Swap => Meeting::Swap,
            Occupied::Home => Meeting::SendHome,
        }
    }

    /// Whether a player who is alone on this square must pass.
    pub(crate) fn holds(&self, square: u32) -> bool {
        self.effect(square) == Some(Effect::Trap)
    }

    pub(crate) fn is_held(&self, position: &Position, seat: usize) -> bool {
        let square = position.pawns[seat].square;
        self.holds(square) && position.other_on(square, seat).is_none()
    }

    /// Whether this seat's next turn uses a throw.
    pub(crate) fn must_throw(&self, position: &Position, seat: usize) -> bool {
        position.pawns[seat].skips == 0 && !self.is_held(position, seat)
    }

    pub(crate) fn roll(&self, throw: Throw) -> Roll {
        let openings = &self.0.openings;
        let opening =
            if openings.is_empty() { None } else { openings.get(&throw.sorted()).copied() };
        Roll { sum: throw.sum(), again: self.earns_again(throw.sum(), throw.is_doubles()), opening }
    }

    pub(crate) fn earns_again(&self, sum: u32, doubles: bool) -> bool {
        match self.again() {
            Again::Never => false,
            Again::Sums(sums) => sums.binary_search(&sum).is_ok(),
            Again::Doubles => doubles,
        }
    }

    /// The lowest run of each kind, in order. Within a kind, a throw leads to the same squares.
    pub(crate) fn kinds_of_run(&self) -> Vec<Run> {
        let last_of_streak = self.streak().map(|_| Run { streak: self.longest_streak() });
        [Run::NEW].into_iter().chain(last_of_streak).collect()
    }

    /// The highest streak that a position can have.
    pub(crate) fn longest_streak(&self) -> u8 {
        self.streak().map_or(0, |streak| streak.throws as u8 - 1)
    }

    /// Moves the mover to `pawn`, unless the meeting prevents that.
    fn arrive(
        &self,
        position: &mut Position,
        pawn: Pawn,
        meeting: Meeting,
        mut tell: impl FnMut(Event),
    ) -> bool {
        let seat = position.seat();
        if let Some(other) = position.other_on(pawn.square, seat) {
            let sent = match meeting {
                Meeting::Share => None,
                Meeting::Block => {
                    tell(Event::Returned { seat: other });
                    return false;
                }
                Meeting::Swap => Some(position.mover().square),
                Meeting::SendHome => Some(self.start()),
            };
            if let Some(to) = sent {
                position.pawns[other] = Pawn::on(to);
                tell(Event::Displaced { seat: other, to });
            }
        }

        position.pawns[seat] = pawn;
        if pawn.skips > 0 {
            tell(Event::Delayed { turns: pawn.skips });
        }
        if self.holds(pawn.square) {
            tell(Event::Trapped);
        }
        true
    }
}
