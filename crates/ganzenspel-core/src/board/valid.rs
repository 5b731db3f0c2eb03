//! A valid board, and what can be read off it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use super::cards::{Card, Draw, Face, Pile};
use super::in_use::Rule;
use super::proven::Proven;
use super::rules::{Again, Effect, Jumps, Landing, Occupied, Overshoot, Rules, Streak, Traps};
use super::warning::BoardWarning;
use crate::{Dice, Pace, Quiz, Throw};

/// The squares and rules of a race game. It is always valid, and cheap to clone.
///
/// Everyone starts on the start, which is square 0 by default, and the last square is the finish.
/// Serde gives it the shape of a board file, which needs a self-describing format such as JSON or
/// TOML.
///
/// ```
/// use ganzenspel_core::{Board, Effect};
///
/// let board = Board::builtin("ganzenbord")?;
/// assert_eq!(board.finish(), 63);
/// assert_eq!(board.effect(6), Some(Effect::Jump(12)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board(pub(crate) Arc<Parts>);

#[derive(Debug)]
pub(crate) struct Parts {
    pub(crate) rules: Rules,
    /// In the order of their squares.
    pub(crate) effects: Vec<(u32, Effect)>,
    /// In order. Every turn asks for these, and they are few.
    pub(crate) traps: Vec<u32>,
    /// By the throw's faces, lowest first.
    pub(crate) openings: BTreeMap<Throw, u32>,
    /// Under [`Jumps::Chain`], where the chain from each jump ends.
    pub(crate) chain_ends: BTreeMap<u32, Landing>,
    /// The rules that come into play on it.
    #[cfg_attr(not(any(feature = "odds", feature = "simulate")), expect(dead_code))]
    pub(crate) in_use: BTreeSet<Rule>,
    /// They are about how the board was written, and are no part of its value.
    pub(crate) warnings: Vec<BoardWarning>,
    pub(crate) proven: OnceLock<Proven>,
}

impl Board {
    /// The most squares on a board.
    pub const MAX_SIZE: u32 = 1_000_000;
    /// The most turns that a square can make a player skip.
    pub const MAX_SKIP: u32 = 1000;
    /// The most players in a game.
    pub const MAX_PLAYERS: usize = 64;
    /// The most chance lists and quizzes on a board.
    pub const MAX_CHANCES: usize = 20;
    /// The most characters in the name of a board, a square, a colour, a card or a chance list.
    pub const MAX_NAME: usize = 200;
    /// The most characters in a question, an answer or the text of a card.
    pub const MAX_TEXT: usize = 300;
    /// The most questions in a quiz.
    pub const MAX_QUESTIONS: usize = 1000;

    /// Whether this text can be the picture of a square or a card: one emoji. A flag or a joined emoji is one.
    pub fn is_picture(text: &str) -> bool {
        super::draft::is_one_emoji(text)
    }

    /// Its title, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.0.rules.name.as_deref().filter(|name| !name.trim().is_empty())
    }

    /// The number of squares from 0 to the finish. Those below the start do not exist.
    pub fn size(&self) -> u32 {
        self.0.rules.size
    }

    /// The square on which everyone starts.
    pub fn start(&self) -> u32 {
        self.0.rules.start
    }

    /// The last square.
    pub fn finish(&self) -> u32 {
        self.size() - 1
    }

    /// The dice that are thrown in a turn.
    pub fn dice(&self) -> Dice {
        self.0.rules.dice
    }

    /// What each side of the one die stands for. It is empty on a board with plain dice.
    pub fn faces(&self) -> &[Face] {
        self.0.rules.faces.as_ref().map_or(&[], |pile| &pile.faces)
    }

    /// The [faces](Self::faces) as they were listed, with their counts and names.
    pub fn cards(&self) -> &[Card] {
        self.0.rules.faces.as_ref().map_or(&[], |pile| &pile.cards)
    }

    /// The card that a throw of this sum shows, on a board with faces.
    pub fn card(&self, sum: u32) -> Option<&Card> {
        self.0.rules.faces.as_ref()?.card_at(sum)
    }

    /// Whether its cards are put back.
    pub fn draw(&self) -> Draw {
        self.0.rules.draw
    }

    /// Each chance list with its name, in order. A [quiz](Self::quiz) is one too.
    pub fn chances(&self) -> impl Iterator<Item = (&str, &[Card])> {
        self.0.rules.chances.iter().map(|(name, pile)| (&**name, &pile.cards[..]))
    }

    /// The quiz that this chance list stands for, if it is one.
    pub fn quiz(&self, list: &str) -> Option<&Quiz> {
        self.0.rules.quizzes.get(list).map(|quiz| &**quiz)
    }

    /// The quiz whose questions are asked on this square, if it has one.
    pub fn quiz_on(&self, square: u32) -> Option<&Quiz> {
        self.quiz(self.chance(square)?)
    }

    /// The players and the time of a throw that it is made for, if it says so.
    pub fn pace(&self) -> Option<Pace> {
        self.0.rules.pace
    }

    /// The name of the list that is drawn from on this square, if it is an [`Effect::Chance`].
    pub fn chance(&self, square: u32) -> Option<&str> {
        self.0.rules.chance_squares.get(&square).map(String::as_str)
    }

    /// Each colour with its squares, in order.
    pub fn colours(&self) -> impl Iterator<Item = (&str, &[u32])> {
        self.0.rules.colours.iter().map(|(colour, squares)| (&**colour, &squares[..]))
    }

    /// What happens to a move that would pass the finish.
    pub fn overshoot(&self) -> Overshoot {
        self.0.rules.overshoot
    }

    /// What happens on arriving where another player stands.
    pub fn occupied(&self) -> Occupied {
        self.0.rules.occupied
    }

    /// What happens when a jump leads to another.
    pub fn jumps(&self) -> Jumps {
        self.0.rules.jumps
    }

    /// The throws that earn another turn.
    pub fn again(&self) -> &Again {
        &self.0.rules.again
    }

    /// What too many of those throws in a row lead to, if anything.
    pub fn streak(&self) -> Option<Streak> {
        self.0.rules.streak
    }

    /// What happens on arriving on a trap where another player stands.
    pub fn traps(&self) -> Traps {
        self.0.rules.traps
    }

    /// The name of this square, if it has one.
    pub fn square_name(&self, square: u32) -> Option<&str> {
        self.0.rules.square_names.get(&square).map(String::as_str)
    }

    /// The emoji on this square, if it has one.
    pub fn square_picture(&self, square: u32) -> Option<&str> {
        self.0.rules.square_pictures.get(&square).map(String::as_str)
    }

    /// The squares that have a picture, in order.
    pub fn square_pictures(&self) -> impl Iterator<Item = (u32, &str)> {
        self.0.rules.square_pictures.iter().map(|(&square, picture)| (square, &**picture))
    }

    /// The sums with which a player leaves this square, if it is an [`Effect::Until`].
    pub fn until(&self, square: u32) -> Option<&[u32]> {
        self.0.rules.until.get(&square).map(Vec::as_slice)
    }

    /// What this square does, if it is special.
    #[inline]
    pub fn effect(&self, square: u32) -> Option<Effect> {
        let effects = &self.0.effects;
        effects.binary_search_by_key(&square, |&(at, _)| at).ok().map(|at| effects[at].1)
    }

    /// The special squares, in order.
    pub fn effects(&self) -> impl ExactSizeIterator<Item = (u32, Effect)> {
        self.0.effects.iter().copied()
    }

    /// The throws that lead from the start straight to another, with their faces lowest first.
    pub fn openings(&self) -> impl ExactSizeIterator<Item = (Throw, u32)> {
        self.0.openings.iter().map(|(&throw, &to)| (throw, to))
    }

    /// The squares that have a name, in order.
    pub fn square_names(&self) -> impl Iterator<Item = (u32, &str)> {
        self.0.rules.square_names.iter().map(|(&square, name)| (square, &**name))
    }

    /// What was ignored when this board was made. Show these to whoever wrote it.
    pub fn warnings(&self) -> &[BoardWarning] {
        &self.0.warnings
    }

    /// The chance list of this square, if it has one.
    pub(crate) fn chance_pile(&self, square: u32) -> Option<&Pile> {
        self.0.rules.chances.get(self.chance(square)?)
    }

    /// Whether no other rules than these come into play on it.
    #[cfg(any(feature = "odds", feature = "simulate"))]
    pub(crate) fn uses_only(&self, rules: &[Rule]) -> bool {
        self.0.in_use.iter().all(|rule| rules.contains(rule))
    }

    #[cfg(feature = "odds")]
    pub(crate) fn uses(&self, rule: Rule) -> bool {
        self.0.in_use.contains(&rule)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.0.rules == other.0.rules
            && self.0.effects == other.0.effects
            && self.0.openings == other.0.openings
    }
}

impl Eq for Board {}
