//! The game, played on the joint distribution in blocks. A block is some rounds, or one [sweep].

use std::ops::Range;

use super::joint::Joint;
use super::scope::{ExtraTurns, Layout};
use super::share::Yield;
use super::sweep;
use crate::analysis::odds::question::{Question, Stop, follow};
use crate::analysis::odds::table::Table;
use crate::analysis::odds::vector::Vector;
use crate::analysis::{Lengths, Meter};
use crate::position::{Position, Run};

/// The rounds in a block. More keep the basis of Arnoldi's method small, and fewer waste less at
/// the end.
const ROUNDS_A_BLOCK: usize = 6;

pub(super) struct Race<'a> {
    pub(super) question: &'a Question<'a>,
    pub(super) table: &'a Table,
    pub(super) layout: Layout,
    pub(super) joint: Joint,
    /// For each round of a block, the states of the last seat in which it is played.
    pub(super) plays: Vec<Range<usize>>,
    /// The states on a trap or a dead square. Only they make up hopeless positions.
    ends: Vec<usize>,
}

/// What some blocks have yielded.
#[derive(Clone)]
pub(super) struct Sums {
    pub(super) yielded: Yield,
    pub(super) stuck: f64,
    /// The wins, each times its turn.
    pub(super) timed: f64,
}

impl<'a> Race<'a> {
    pub(super) fn new(
        question: &'a Question<'a>,
        table: &'a Table,
        layout: Layout,
    ) -> Result<Self, Stop> {
        let is_an_end = |&state: &usize| {
            let square = table.states[state].pawn.square;
            question.board.holds(square) || question.board.is_dead(square)
        };
        let ends = (0..table.resting).filter(is_an_end).collect();
        let plays = if layout.in_sweeps {
            sweep::groups(table)
        } else {
            vec![0..table.resting; ROUNDS_A_BLOCK]
        };
        Ok(Self {
            question,
            table,
            layout,
            joint: Joint::new(table, layout, &plays, || question.threads())?,
            plays,
            ends,
        })
    }

    pub(super) fn threads(&self) -> usize {
        self.joint.threads()
    }

    pub(super) fn has_extra_turns(&self) -> bool {
        self.layout.extra_turns != ExtraTurns::None
    }

    /// The fewest rounds by which a block takes every game on.
    pub(super) fn rounds_a_block(&self) -> usize {
        if self.layout.in_sweeps { 1 } else { ROUNDS_A_BLOCK }
    }

    /// The turns that a block adds to each later win. None where games do not keep step, so that all
    /// turns are counted instead.
    pub(super) fn turns_a_block(&self) -> f64 {
        let keeps_step = !self.has_extra_turns() && !self.layout.in_sweeps;
        if keeps_step { (ROUNDS_A_BLOCK * self.question.players()) as f64 } else { 0.0 }
    }

    /// The distribution that the game starts from.
    pub(super) fn start(&self) -> Result<Vector, Stop> {
        let mut start = Vector::zeros(self.layout.shape.entries())?;
        start[self.first_entry()] = 1.0;
        Ok(start)
    }

    pub(super) fn nothing(&self) -> Sums {
        Sums { yielded: self.joint.nothing(), stuck: 0.0, timed: 0.0 }
    }

    /// Plays a block, and takes out the games that are won or stuck.
    pub(super) fn block(&mut self, now: &mut [f64], meter: &mut Meter<'_>) -> Result<Sums, Stop> {
        let mut sums = self.nothing();
        let players = self.question.players();
        for (turns_before, group) in (0..).step_by(players).zip(&self.plays) {
            let yielded = self.joint.play(0..players, group, now, meter)?;
            sums.yielded.add(&yielded, 1.0);
            for (turn, wins) in (turns_before + 1..).zip(yielded.wins) {
                sums.timed += turn as f64 * wins;
            }
        }
        if self.turns_a_block() == 0.0 {
            sums.timed = sums.yielded.turns;
        }
        sums.stuck = self.take_hopeless(now, &mut self.question.start.clone(), 0);
        Ok(sums)
    }

    /// Of a game without extra turns, which is `won` with this chance in `mean` turns.
    pub(super) fn lengths(
        &mut self,
        won: f64,
        mean: f64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Lengths>, Stop> {
        let players = self.question.players();
        let mut now = self.start()?;
        let first = self.first_entry();
        let mut round = |now: &mut [f64], meter: &mut Meter<'_>| {
            self.joint.round(now, meter).map(|yielded| yielded.wins)
        };

        // The shortest game may be too unlikely for a float, so follow only what is possible.
        let mut shortest = 1;
        loop {
            if let Some(seat) = round(&mut now, meter)?.iter().position(|&wins| wins > 0.0) {
                shortest += seat;
                break;
            }
            for chance in now.iter_mut() {
                *chance = f64::from(*chance > 0.0);
            }
            shortest += players;
        }

        now.fill(0.0);
        now[first] = 1.0;
        // An entry costs so little that games are followed further than by the other methods.
        let work = now.len() / 50;
        follow(shortest as u64, won, mean, work, meter, |by_turn, meter| {
            round(&mut now, meter).map(|wins| by_turn.extend(wins))
        })
    }

    /// Empties the hopeless positions in which the seats before `seat` are as in `position`, and
    /// gives their mass.
    fn take_hopeless(&self, block: &mut [f64], position: &mut Position, seat: usize) -> f64 {
        if seat == position.players() {
            let is_stuck = block[0] != 0.0 && self.question.board.is_hopeless(position);
            return if is_stuck { std::mem::take(&mut block[0]) } else { 0.0 };
        }
        let stride = self.layout.shape.stride(seat);
        let mut taken = 0.0;
        for &state in &self.ends {
            position.pawns[seat] = self.table.states[state].pawn;
            taken += self.take_hopeless(&mut block[state * stride..], position, seat + 1);
        }
        taken
    }

    fn first_entry(&self) -> usize {
        let pawns = self.question.start.pawns.iter().enumerate();
        pawns
            .map(|(seat, &pawn)| self.table.number(pawn, Run::NEW) * self.layout.shape.stride(seat))
            .sum()
    }
}

impl Sums {
    pub(super) fn won(&self) -> f64 {
        self.yielded.wins.iter().sum()
    }

    /// Adds a block `times` over. `turns_before` is the sum of the turns at which those began.
    pub(super) fn add(&mut self, block: &Self, times: f64, turns_before: f64) {
        self.yielded.add(&block.yielded, times);
        self.stuck += times * block.stuck;
        self.timed += times * block.timed + turns_before * block.won();
    }
}
