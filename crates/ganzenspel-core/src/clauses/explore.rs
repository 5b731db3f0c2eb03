//! Finds a board's clauses by making every throw from every square that a player can reach.
//!
//! It takes it that there are other players, who can be wherever the mover can.

use std::collections::{BTreeMap, BTreeSet};

use super::clause::Clause;
use crate::position::{ChanceTurn, Pawn, Run};
use crate::turn::{Meeting, Roll, Step};
use crate::{
    Again, Board, Draw, Effect, Event, Face, Jumps, Occupied, Overshoot, Penalty, Rival, Streak,
    Traps,
};

/// What can happen on this board, in order, each with the squares that it is about.
pub fn clauses(board: &Board) -> Vec<(Clause, Vec<u32>)> {
    let mut explorer = Explorer { board, found: BTreeMap::new(), seen: Seen::default() };
    explorer.add_throwing();

    let rolls = board.rolls();
    let mut reached = BTreeSet::new();
    let mut pending = vec![(board.start(), Run::NEW)];
    while let Some(state @ (square, run)) = pending.pop() {
        if !reached.insert(state) {
            continue;
        }
        explorer.rest_on(square);
        for &(roll, _) in &rolls.of(square, run).rolls {
            let step = explorer.throw(square, run, roll);
            if let Some(pawn) = step.to {
                let next = step.next.filter(|_| pawn.skips == 0).unwrap_or(Run::NEW);
                pending.extend([(pawn.square, next), (pawn.square, Run::NEW)]);
            }
        }
    }

    explorer.add_what_follows();
    explorer.found.into_iter().map(|(clause, squares)| (clause, Vec::from_iter(squares))).collect()
}

struct Explorer<'a> {
    board: &'a Board,
    found: BTreeMap<Clause, BTreeSet<u32>>,
    seen: Seen,
}

/// What matters only together with what other throws do.
#[derive(Default)]
struct Seen {
    win: bool,
    swap_with_extra_turn: bool,
    /// The squares on which a turn can begin, a player can wait, and a player can be displaced.
    resting: BTreeSet<u32>,
    waiting: BTreeSet<u32>,
    contested: BTreeSet<u32>,
    /// The jumps that have been followed.
    jumps: BTreeSet<u32>,
}

/// A walk under way.
struct Walk {
    square: u32,
    /// Negative if it is backwards.
    distance: i64,
    has_begun: bool,
}

impl Explorer<'_> {
    fn add(&mut self, clause: Clause) {
        self.found.entry(clause).or_default();
    }

    fn add_if(&mut self, holds: bool, clause: Clause) {
        if holds {
            self.add(clause);
        }
    }

    fn add_on(&mut self, square: u32, clause: Clause) {
        self.found.entry(clause).or_default().insert(square);
    }

    fn add_throwing(&mut self) {
        self.add(Clause::Goal);
        self.add(match self.board.draw() {
            Draw::Replace if self.board.cards().is_empty() => Clause::Dice,
            Draw::Replace => Clause::CardsPutBack,
            Draw::Deck => Clause::Deck,
        });
        match self.board.again() {
            Again::Never => {}
            Again::Sums(_) => self.add(Clause::AgainAfterSums),
            Again::Doubles => self.add(Clause::AgainAfterDoubles),
        }
    }

    fn rest_on(&mut self, square: u32) {
        self.seen.resting.insert(square);
        if let Some(sums) = self.board.until(square) {
            self.add_on(square, Clause::Until { sums: sums.to_vec() });
        }
    }

    fn throw(&mut self, from: u32, run: Run, roll: Roll) -> Step {
        let mut events = Vec::new();
        let step = self.board.step(Pawn::on(from), run, roll, |event| events.push(event));
        let face = self.board.pile(from, run).map(|pile| &pile.faces[roll.sum as usize - 1]);

        let distance =
            if let Some(&Face::Walk(squares)) = face { squares.into() } else { roll.sum.into() };
        let mut walk = Walk { square: from, distance, has_begun: false };
        for &event in &events {
            self.on_event(event, &mut walk, face, roll);
        }

        self.seen.win |= step.to.is_none();
        let Some(pawn) = step.to else { return step };
        if let (Some(meeting), Some(&last)) = (step.meeting, events.last()) {
            self.on_arriving(pawn, last, run);
            self.on_meeting(pawn, meeting, &step);
        }
        if pawn.skips > 0 {
            self.seen.waiting.insert(pawn.square);
        }
        match step.swaps {
            Some(Rival::Leader | Rival::Last) => self.add(Clause::SwapCard),
            Some(Rival::Next) => self.add(Clause::SwapNextCard),
            None => {}
        }

        // Without the extra turn that the throw gives, is there still one?
        if step.kept.is_some() {
            let run = Run { chance: run.chance.map(|_| ChanceTurn { is_followed: false }), ..run };
            let next =
                self.board.step(Pawn::on(from), run, Roll { again: false, ..roll }, drop).next;
            let earns_turn = next.is_some_and(|next| next.chance.is_none_or(|it| it.is_followed));
            self.add_if(earns_turn, Clause::OneExtraTurn);
        }
        if let Some(next) = step.next {
            self.on_extra_turn(pawn, next, &step);
        }
        step
    }

    fn on_event(&mut self, event: Event, walk: &mut Walk, face: Option<&Face>, roll: Roll) {
        match event {
            Event::Walked { .. } | Event::Bounced { .. } | Event::Overshot => self.on_walk(walk),
            Event::Jumped { .. } => self.on_jump(walk.square),
            Event::Opened { to } => {
                let is_it =
                    |&(throw, at): &(_, u32)| at == to && self.board.roll(throw, Run::NEW) == roll;
                for (throw, to) in Vec::from_iter(self.board.openings().filter(is_it)) {
                    self.add(Clause::Opening { throw, to });
                }
            }
            Event::Moved { .. } => {
                if let Some(Face::Next { colour, times }) = face {
                    let ahead =
                        self.board.0.rules.colours[colour].iter().filter(|&&it| it > walk.square);
                    self.add_if(ahead.count() < *times as usize, Clause::NoColourAhead);
                }
            }
            Event::Streak { to } => self.on_streak(to),
            Event::LastThrow => self.on_streak(walk.square),
            // The card or the `until` says so itself.
            Event::Stayed | Event::Delayed { .. } => {}
            // No throw's step has these. They are found from its meeting and its extra turn.
            Event::Skipped { .. }
            | Event::Passed
            | Event::Returned { .. }
            | Event::Displaced { .. }
            | Event::Trapped
            | Event::Won
            | Event::Again
            | Event::Swapped { .. }
            | Event::Relieved { .. }
            | Event::Chance => {}
        }
        walk.square = event.landing().unwrap_or(walk.square);
    }

    /// The mover completes a streak, and stands on this square.
    fn on_streak(&mut self, square: u32) {
        let Some(Streak { throws, then }) = self.board.streak() else { return };
        self.add(match then {
            Penalty::Pass => Clause::StreakPasses { throws },
            Penalty::Home => Clause::StreakGoesHome { throws },
            Penalty::To(to) => Clause::StreakGoesTo { throws, to },
            Penalty::Stop => Clause::StreakStops { throws },
            Penalty::Cancel => Clause::StreakCancels { throws },
        });
        if !self.board.streak_can_end_on(square) {
            return;
        }

        let effect = self.board.effect(square);
        self.add_if(matches!(effect, Some(Effect::Trap | Effect::Until)), Clause::StreakEndsHeld);
        if effect == Some(Effect::Trap) {
            self.add_on(square, self.of_a_trap());
        }
        let displaces = matches!(self.board.meeting(square), Meeting::Swap | Meeting::SendHome);
        self.add_if(displaces, Clause::AllAreSent);
    }

    fn of_a_trap(&self) -> Clause {
        match self.board.traps() {
            Traps::Share => Clause::TrapShared,
            Traps::Swap => Clause::TrapSwaps,
        }
    }

    /// One stretch of a walk, from where it has come.
    fn on_walk(&mut self, walk: &mut Walk) {
        let is_repeated = std::mem::replace(&mut walk.has_begun, true);
        if is_repeated && self.board.effect(walk.square) == Some(Effect::Back) {
            walk.distance = -walk.distance.abs();
            self.add_on(walk.square, Clause::Back);
        } else if is_repeated {
            self.add_on(walk.square, Clause::Goose);
            self.add_if(walk.distance < 0, Clause::GooseBackwards);
        }

        let finish = i64::from(self.board.finish());
        let mut aim = i64::from(walk.square) + walk.distance;
        if aim > finish {
            match self.board.overshoot() {
                Overshoot::Stay => {
                    self.add(Clause::StayIfPast);
                    self.add_if(is_repeated, Clause::StayIfGoosePast);
                }
                Overshoot::Finish => self.add(Clause::StopOnFinish),
                Overshoot::Bounce => {
                    self.add(Clause::Bounce);
                    (aim, walk.distance) = (2 * finish - aim, -walk.distance);
                }
            }
        }
        self.add_if(aim < self.board.start().into(), Clause::StopOnStart);
    }

    /// The jump on this square is taken.
    fn on_jump(&mut self, first: u32) {
        if !self.seen.jumps.insert(first) {
            return;
        }
        let mut waits = 0;
        let mut square = first;
        let mut is_first = true;
        while let Some((effect, to)) =
            self.board.effect(square).and_then(|it| Some((it, it.destination()?)))
        {
            if !std::mem::take(&mut is_first) {
                match self.board.jumps() {
                    Jumps::Once => return self.add(Clause::JumpOnce),
                    Jumps::Chain => self.add(Clause::JumpChain),
                }
            }
            self.add_on(square, self.of_jump(square, effect, to));
            self.add_if(square == self.board.start(), Clause::StartJumps);
            waits += usize::from(matches!(effect, Effect::JumpAndSkip { .. }));
            square = to;
        }
        waits += usize::from(matches!(
            self.board.effect(square),
            Some(Effect::Skip(_) | Effect::Relief(_))
        ));
        self.add_if(waits > 1, Clause::LongestSkip);
    }

    fn of_jump(&self, square: u32, effect: Effect, to: u32) -> Clause {
        match effect {
            Effect::JumpAndSkip { turns, .. } => Clause::JumpAndSkip { turns },
            Effect::JumpAndAgain(_) => Clause::JumpAndAgain,
            _ if square == self.board.finish() => Clause::FinishJumps { to },
            _ if to > square => Clause::JumpOn,
            _ => Clause::JumpBack,
        }
    }

    /// `last` is how the mover got there.
    fn on_arriving(&mut self, pawn: Pawn, last: Event, run: Run) {
        let square = pawn.square;
        let Some(effect) = self.board.effect(square) else { return };
        let clause = match effect {
            Effect::Goose | Effect::Back => {
                return self.add_on(
                    square,
                    match last {
                        Event::Jumped { .. } => Clause::NoWalkAfterJump,
                        Event::Opened { .. } => Clause::NoWalkAfterOpening,
                        _ => Clause::NoWalkAfterCard,
                    },
                );
            }
            Effect::Jump(_) | Effect::JumpAndSkip { .. } | Effect::JumpAndAgain(_) => {
                if let Event::Opened { .. } = last {
                    self.add_on(square, Clause::NoJumpAfterOpening);
                }
                return;
            }
            Effect::Chance if run.chance.is_some() => return self.add(Clause::NoChanceAfterChance),
            Effect::Chance if pawn.skips > 0 => {
                return self.add_on(square, Clause::NoChanceWithSkips);
            }
            Effect::Chance => {
                Clause::Chance { list: self.board.chance(square).unwrap_or_default().into() }
            }
            Effect::Skip(turns) => Clause::Skip { turns },
            Effect::Relief(turns) => Clause::Relief { turns },
            Effect::Again => Clause::Again,
            Effect::Until => {
                Clause::Until { sums: self.board.until(square).unwrap_or_default().into() }
            }
            Effect::Trap => self.of_a_trap(),
        };
        self.add_on(square, clause);
        self.add_if(matches!(last, Event::Jumped { .. }), Clause::JumpEndsOnSpecial);
    }

    fn on_meeting(&mut self, pawn: Pawn, meeting: Meeting, step: &Step) {
        if matches!(meeting, Meeting::Swap | Meeting::SendHome) {
            self.seen.contested.insert(pawn.square);
        }
        match meeting {
            // The square's own clause tells of these.
            _ if self.board.holds(pawn.square) => {}
            Meeting::Relieve => {}
            Meeting::Share if self.board.occupied() == Occupied::Share => self.add(Clause::Share),
            Meeting::Share => self.add(Clause::StartIsShared),
            Meeting::Swap => self.add(Clause::Swap),
            Meeting::SendHome => self.add(Clause::SendHome),
            Meeting::Block => {
                self.add(Clause::Return);
                self.add_if(pawn.skips > 0 || step.next != step.kept, Clause::ReturnUndoes);
            }
        }
    }

    fn on_extra_turn(&mut self, pawn: Pawn, next: Run, step: &Step) {
        if let Some(chance) = next.chance {
            self.add_if(chance.is_followed, Clause::AgainAfterChance);
            self.add_if(chance.is_followed && next.streak > 0, Clause::ChanceKeepsStreak);
        }
        self.add_if(pawn.skips > 0, Clause::SkipEatsExtraTurn);
        self.add_if(
            step.meeting.is_some() && self.board.holds(pawn.square),
            Clause::TrapEatsExtraTurn,
        );
        self.seen.swap_with_extra_turn |= step.swaps.is_some();
    }

    /// What happens to a player whom another moves, and whether anyone can win.
    fn add_what_follows(&mut self) {
        let Seen { win, swap_with_extra_turn, resting, waiting, contested, .. } =
            std::mem::take(&mut self.seen);
        let has = |clause| self.found.contains_key(&clause);
        let has_swap_card = has(Clause::SwapCard) || has(Clause::SwapNextCard);
        let goes_anywhere = has_swap_card || has(Clause::Swap) || has(Clause::TrapSwaps);

        let start = BTreeSet::from_iter(has(Clause::SendHome).then(|| self.board.start()));
        let sent_to = if goes_anywhere { &resting } else { &start };
        let effects: Vec<Effect> = sent_to.iter().filter_map(|&it| self.board.effect(it)).collect();
        let holds = |effect: &Effect| matches!(effect, Effect::Trap | Effect::Until);

        let loses_skips = waiting.iter().any(|square| has_swap_card || contested.contains(square));
        self.add_if(loses_skips, Clause::MovedLosesSkips);
        self.add_if(!effects.iter().all(holds), Clause::MovedDoesNotArrive);
        self.add_if(effects.iter().any(holds), Clause::MovedIsHeld);
        self.add_if(
            swap_with_extra_turn && effects.contains(&Effect::Trap),
            Clause::TrapEatsExtraTurn,
        );
        self.add_if(!win, Clause::NobodyWins);
    }
}
