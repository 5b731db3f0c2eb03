//! What a language must be able to say.

use ganzenspel_core::Board;
use ganzenspel_core::clauses::{Clause, Does};
use spellen_text::WordList;

/// Of a longer list, the rest is left to the board to show.
const MAX_LISTED: usize = 24;

pub(crate) trait Words {
    /// A rule, in whole sentences.
    fn clause(&self, clause: &Clause, subject: &Subject<'_>) -> String;

    /// What a card does, as an order without a capital or a full stop.
    fn does(&self, does: Does<'_>) -> String;

    fn label(&self, label: Label<'_>) -> String;

    /// The words that join the last two of a list: "and", and "or".
    fn conjunctions(&self) -> [&'static str; 2];

    /// What stands for the items that a long list leaves out: "7 more".
    fn more(&self, count: usize) -> String;

    fn all_of(&self, items: &[String]) -> String {
        self.list(items, MAX_LISTED, self.conjunctions()[0])
    }

    fn any_square(&self, squares: &[String]) -> String {
        self.list(squares, MAX_LISTED, self.conjunctions()[1])
    }

    fn any_of(&self, items: &[String]) -> String {
        self.list(items, items.len(), self.conjunctions()[1])
    }

    fn list(&self, items: &[String], most: usize, conjunction: &str) -> String {
        WordList::new(items, most, conjunction, |count| self.more(count)).to_string()
    }
}

/// What a clause is about, in words.
pub(crate) struct Subject<'a> {
    pub(crate) board: &'a Board,
    /// Its squares, with their names: "9 and 14", and "9 or 14".
    pub(crate) squares: String,
    pub(crate) any_square: String,
    /// Its throws or cards. `None` if only a mark on the cards can tell them from others.
    pub(crate) throws: Option<String>,
}

/// A heading, or the few words on a square or a card.
#[derive(Clone, Copy)]
pub(crate) enum Label<'a> {
    /// The title of a board without a name, by its finish.
    RaceTo(u32),
    TheBoard,
    Rules,
    Start,
    Finish,
    To(u32),
    ToAndSkip(u32, u32),
    ToAndAgain(u32),
    Skip(u32),
    Again,
    Back,
    Trap,
    Only(&'a str),
    ThrowOf(&'a str),
    Chance,
    Question,
    /// By its letter.
    Pile(char),
    SeeTheRules,
    LongNames,
    Cards,
    ChanceCards(&'a str),
    CutOut,
    DrawAgain,
    Leaves(&'a str),
}
