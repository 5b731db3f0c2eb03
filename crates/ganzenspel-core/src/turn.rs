//! The turn rule. Play, the exact odds and the simulation all move by it.
//!
//! A turn is the mover's own [`Step`], and then what the other players make of it. They matter in
//! three ways: a square can [hold](Board::holds) a player who is alone there, a step can end in a
//! [`Meeting`], and a face can swap two players. The fast engines compile their tables from those.
//!
//! Which card a deck gives is no part of this. Like a die's face, it comes in as a [`Roll`].

use crate::board::{Landing, Pile};
use crate::event::Event;
use crate::position::{ChanceTurn, Pawn, Position, Run};
use crate::travel::Way;
use crate::{Again, Board, Dice, Effect, Face, Occupied, Penalty, Rival, Throw, Traps};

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
    /// The player with whom the mover changes places.
    pub(crate) swaps: Option<Rival>,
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
    /// All stay, and the others have no more turns to skip.
    Relieve,
}

impl Roll {
    /// For a turn that uses no throw.
    pub(crate) const NONE: Self = Self::plain(0);

    pub(crate) const fn plain(sum: u32) -> Self {
        Self { sum, again: false, opening: None }
    }
}

impl Meeting {
    /// Whether both players can be on the square afterwards.
    #[cfg(any(feature = "odds", feature = "simulate"))]
    pub(crate) fn is_shared(self) -> bool {
        matches!(self, Self::Share | Self::Relieve)
    }
}

impl Step {
    /// The mover ends as `pawn` without arriving anywhere, and play passes on.
    fn passing(pawn: Pawn) -> Self {
        Self { to: Some(pawn), meeting: None, swaps: None, next: None, kept: None }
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

        if let Some(rival) = step.swaps {
            swap(position, rival, &mut tell);
        }

        match if is_blocked { step.kept } else { step.next } {
            Some(run) => {
                tell(if run.chance.is_some() { Event::Chance } else { Event::Again });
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

        let completes_streak = roll.again && run.streak == self.longest_streak();
        let square = match self.penalty().filter(|_| completes_streak) {
            None if run.streak > self.longest_streak() => {
                return self.last_of_a_streak(pawn, run, roll, tell);
            }
            None => return self.throw_step(pawn, run, roll, tell),
            Some(Penalty::Stop) => {
                tell(Event::LastThrow);
                return self.last_of_a_streak(pawn, run, roll, tell);
            }
            Some(Penalty::Pass) => pawn.square,
            Some(Penalty::Home) => self.start(),
            Some(Penalty::To(square)) => square,
            Some(Penalty::Cancel) => run.began.unwrap_or(pawn.square),
        };
        tell(Event::Streak { to: square });
        Step::passing(Pawn::on(square))
    }

    /// The throw that stops a streak, or its chance turn. Only that chance turn can follow.
    fn last_of_a_streak(&self, pawn: Pawn, run: Run, roll: Roll, tell: impl FnMut(Event)) -> Step {
        let step = self.throw_step(pawn, run, roll, tell);
        let stopped = Run { streak: self.longest_streak() + 1, ..Run::CHANCE };
        let next = step.next.and_then(|next| next.chance).map(|_| stopped);
        Step { next, kept: None, ..step }
    }

    /// What a throw does, whatever streak it is in.
    #[inline]
    fn throw_step(&self, pawn: Pawn, run: Run, roll: Roll, mut tell: impl FnMut(Event)) -> Step {
        let kept = self.kept_by_throw(pawn.square, run, roll);
        let stayed = Step { next: kept, kept, ..Step::passing(pawn) };
        let face = self.pile(pawn.square, run).map(|pile| &pile.faces[roll.sum as usize - 1]);
        let must_stay = self.until(pawn.square).is_some_and(|sums| !sums.contains(&roll.sum));
        if must_stay || face == Some(&Face::Walk(0)) {
            tell(Event::Stayed);
            return stayed;
        }

        let way = match face {
            None => match roll.opening.filter(|_| pawn.square == self.start()) {
                Some(to) => Way::Opening(to),
                None => Way::Walk(roll.sum.into()),
            },
            Some(&Face::Walk(squares)) => Way::Walk(squares.into()),
            Some(&Face::To(to)) => Way::To(to),
            Some(Face::Next { colour, times }) => {
                Way::To(self.next_of(colour, *times, pawn.square))
            }
            Some(&Face::Skip(turns)) => {
                tell(Event::Delayed { turns });
                return Step { to: Some(Pawn { skips: turns, ..pawn }), ..stayed };
            }
            Some(Face::Again) => return Step { next: kept.or(Some(Run::NEW)), ..stayed },
            Some(&Face::Swap(rival)) => return Step { swaps: Some(rival), ..stayed },
        };
        match self.travel(pawn.square, way, tell) {
            None => stayed,
            Some(landing) if landing.square == self.finish() => {
                Step { to: None, ..Step::passing(pawn) }
            }
            Some(landing) => Step {
                to: Some(Pawn { square: landing.square, skips: landing.skips }),
                meeting: Some(self.meeting(landing.square)),
                next: self.after_arriving(landing, run, kept),
                ..stayed
            },
        }
    }

    /// The run of the turn that follows this throw whatever comes of it, if one does.
    fn kept_by_throw(&self, from: u32, run: Run, roll: Roll) -> Option<Run> {
        if let Some(chance) = run.chance {
            return chance.is_followed.then_some(Run { chance: None, ..run });
        }
        roll.again.then(|| match self.penalty() {
            None => Run::NEW,
            Some(Penalty::Cancel) => {
                Run { began: run.began.or(Some(from)), ..Run::with_streak(run.streak + 1) }
            }
            Some(_) => Run::with_streak(run.streak + 1),
        })
    }

    /// The run of the mover's next turn after a landing, if that is the next turn of the game.
    fn after_arriving(&self, landing: Landing, run: Run, kept: Option<Run>) -> Option<Run> {
        let next = kept.or(landing.earns_turn.then_some(Run::NEW));
        let may_draw = run.chance.is_none() && landing.skips == 0;
        if !may_draw || self.chance(landing.square).is_none() {
            return next;
        }
        let chance = Some(ChanceTurn { is_followed: next.is_some() });
        Some(Run { chance, ..next.unwrap_or(Run::NEW) })
    }

    /// The cards of a throw from this square. `None` if it is a throw of dice.
    pub(crate) fn pile(&self, square: u32, run: Run) -> Option<&Pile> {
        match run.chance {
            Some(_) => self.chance_pile(square),
            None => self.0.rules.faces.as_ref(),
        }
    }

    /// What is thrown from this square: the board's dice, or a die with a side for each chance card.
    pub(crate) fn dice_in(&self, square: u32, run: Run) -> Dice {
        self.pile(square, run).map_or(self.dice(), |pile| Dice::one(pile.drawn().len() as u32))
    }

    /// What happens on arriving on this square, if another player stands there.
    pub(crate) fn meeting(&self, square: u32) -> Meeting {
        if self.holds(square) {
            return match self.traps() {
                Traps::Share => Meeting::Share,
                Traps::Swap => Meeting::Swap,
            };
        }
        if matches!(self.effect(square), Some(Effect::Relief(_))) {
            return Meeting::Relieve;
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
        self.0.traps.binary_search(&square).is_ok()
    }

    pub(crate) fn is_held(&self, position: &Position, seat: usize) -> bool {
        let square = position.pawns[seat].square;
        self.holds(square) && position.other_on(square, seat).is_none()
    }

    /// Whether this seat's next turn uses a throw.
    pub(crate) fn must_throw(&self, position: &Position, seat: usize) -> bool {
        position.pawns[seat].skips == 0 && !self.is_held(position, seat)
    }

    pub(crate) fn roll(&self, throw: Throw, run: Run) -> Roll {
        if run.chance.is_some() {
            return Roll::plain(throw.sum());
        }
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

    /// The lowest run of each kind, in order. Within a kind, a throw walks to the same squares.
    pub(crate) fn kinds_of_run(&self) -> Vec<Run> {
        let last_of_streak = self.streak().map(|_| Run::with_streak(self.longest_streak()));
        let chance = (!self.0.rules.chance_squares.is_empty()).then_some(Run::CHANCE);
        [Run::NEW].into_iter().chain(last_of_streak).chain(chance).collect()
    }

    /// How a streak ends, if the board counts them.
    pub(crate) fn penalty(&self) -> Option<Penalty> {
        self.streak().map(|streak| streak.then)
    }

    /// Whether the end of a streak can put the mover on this square, whoever stands there.
    #[cfg(any(feature = "odds", feature = "simulate", feature = "clauses"))]
    pub(crate) fn streak_can_end_on(&self, square: u32) -> bool {
        [Some(Penalty::To(square)), Some(Penalty::Cancel)].contains(&self.penalty())
    }

    /// A bound on the runs in which a player can have to throw on one square, chance turns aside.
    #[cfg(feature = "odds")]
    pub(crate) fn most_runs(&self) -> f64 {
        let beginnings = if self.penalty() == Some(Penalty::Cancel) { self.size() } else { 1 };
        1.0 + f64::from(self.longest_streak()) * f64::from(beginnings)
    }

    /// The highest streak with which a player can have to throw.
    pub(crate) fn longest_streak(&self) -> u8 {
        self.streak().map_or(0, |streak| streak.throws as u8 - 1)
    }

    /// Moves the mover to `pawn`, unless the meeting prevents that.
    #[inline]
    fn arrive(
        &self,
        position: &mut Position,
        pawn: Pawn,
        meeting: Meeting,
        mut tell: impl FnMut(Event),
    ) -> bool {
        let seat = position.seat();
        if meeting != Meeting::Share
            && let Some(other) = position.other_on(pawn.square, seat)
        {
            let sent = match meeting {
                Meeting::Share => None,
                Meeting::Relieve => {
                    relieve(position, pawn.square, &mut tell);
                    None
                }
                Meeting::Block => {
                    tell(Event::Returned { seat: other });
                    return false;
                }
                Meeting::Swap => Some(position.mover().square),
                Meeting::SendHome => Some(self.start()),
            };
            if let Some(to) = sent {
                displace(position, pawn.square, to, &mut tell);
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

/// Several stand on one square only where the end of a streak has put them together.
fn displace(position: &mut Position, square: u32, to: u32, mut tell: impl FnMut(Event)) {
    for seat in position.others() {
        if position.pawns[seat].square == square {
            position.pawns[seat] = Pawn::on(to);
            tell(Event::Displaced { seat, to });
        }
    }
}

fn relieve(position: &mut Position, square: u32, mut tell: impl FnMut(Event)) {
    for seat in position.others() {
        let pawn = &mut position.pawns[seat];
        if pawn.square == square && std::mem::take(&mut pawn.skips) > 0 {
            tell(Event::Relieved { seat });
        }
    }
}

fn swap(position: &mut Position, rival: Rival, mut tell: impl FnMut(Event)) {
    let own = position.mover().square;
    let others = position.others().map(|seat| (seat, position.pawns[seat].square));
    let Some(seat) = rival.pick(own, others) else {
        return tell(Event::Stayed);
    };

    let to = position.pawns[seat].square;
    position.pawns[seat] = Pawn::on(own);
    position.pawns[position.seat()] = Pawn::on(to);
    tell(Event::Swapped { seat, to });
}
