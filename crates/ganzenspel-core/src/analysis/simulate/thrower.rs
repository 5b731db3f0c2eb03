//! Random steps for one game at a time.
//!
//! A step is the same whenever a player throws the same from the same square, so on a board of
//! ordinary size each is worked out once and then remembered.

use std::collections::BTreeSet;

use crate::deck::Deck;
use crate::position::{Pawn, Run};
use crate::turn::{Roll, Step};
use crate::{Board, Cup, Dice, Throw};

/// The most steps that are remembered. They then take 5 MiB, and more would leave the cache.
const MAX_REMEMBERED: u128 = 1 << 18;

pub(super) struct Thrower<'a> {
    board: &'a Board,
    pub(super) cup: Cup,
    pub(super) deck: Option<Deck>,
    /// The different rolls. It is empty if the steps are too many to remember.
    rolls: Vec<Roll>,
    /// By the number of a throw, its place in `rolls`. Many throws share one, which saves cache.
    roll_of_throw: Vec<u32>,
    /// By streak, square and roll.
    remembered: Vec<Option<Step>>,
    /// The events of the steps that were worked out, which is a measure of their cost.
    pub(super) events: usize,
}

impl<'a> Thrower<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let states = u128::from(board.size()) * u128::from(1 + board.longest_streak());
        let fits = states * board.dice().throws() <= MAX_REMEMBERED;
        let throws = if fits { board.every_throw() } else { Vec::new() };
        let rolls = Vec::from_iter(BTreeSet::from_iter(throws.iter().copied()));
        let place = |roll: &Roll| rolls.partition_point(|other| other < roll) as u32;
        Self {
            board,
            cup: Cup::new(0),
            deck: Deck::of(board),
            roll_of_throw: throws.iter().map(place).collect(),
            remembered: vec![None; states as usize * rolls.len()],
            rolls,
            events: 0,
        }
    }

    /// The step of a player who must throw.
    #[inline]
    pub(super) fn step(&mut self, square: u32, run: Run) -> Step {
        if run.chance.is_some() || run.began.is_some() || self.rolls.is_empty() {
            let roll = self.roll(square, run);
            return self.board.step(Pawn::on(square), run, roll, |_| self.events += 1);
        }

        let throw = self.number_of_throw();
        let roll = self.roll_of_throw[throw] as usize;
        let state = usize::from(run.streak) * self.board.size() as usize + square as usize;
        let entry = state * self.rolls.len() + roll;
        self.remembered[entry].unwrap_or_else(|| {
            let step = self.work_out(square, run, self.rolls[roll]);
            *self.remembered[entry].insert(step)
        })
    }

    #[inline]
    fn roll(&mut self, square: u32, run: Run) -> Roll {
        let dice = self.board.dice_in(square, run);
        let may_open = square == self.board.start();
        let throw = match &mut self.deck {
            Some(deck) if run.chance.is_none() => Throw::of_place(deck.draw(&mut self.cup)),
            _ if run.chance.is_some() || may_open => self.cup.throw(dice),
            _ => return self.plain_roll(dice),
        };
        self.board.roll(throw, run)
    }

    /// Away from the start the single faces do not matter, and keeping them takes a third of a turn.
    #[inline]
    fn plain_roll(&mut self, dice: Dice) -> Roll {
        let first = 1 + self.cup.below(dice.sides());
        let (mut sum, mut is_doubles) = (first, true);
        for _ in 1..dice.count() {
            let face = 1 + self.cup.below(dice.sides());
            sum += face;
            is_doubles &= face == first;
        }
        Roll { again: self.board.earns_again(sum, is_doubles), ..Roll::plain(sum) }
    }

    /// As [`Board::every_throw`] numbers them.
    #[inline]
    fn number_of_throw(&mut self) -> usize {
        if let Some(deck) = &mut self.deck {
            return deck.draw(&mut self.cup) as usize - 1;
        }
        let dice = self.board.dice();
        let mut number = 0;
        let mut digit = 1;
        for _ in 0..dice.count() {
            number += digit * self.cup.below(dice.sides());
            digit *= dice.sides();
        }
        number as usize
    }

    /// For a step that is then remembered, which is seldom.
    #[cold]
    fn work_out(&mut self, square: u32, run: Run, roll: Roll) -> Step {
        self.board.step(Pawn::on(square), run, roll, |_| self.events += 1)
    }
}
