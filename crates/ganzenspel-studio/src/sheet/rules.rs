//! A board's rules in words: a sentence for each thing that can happen on it, and no other.

use ganzenspel_core::Again;
use ganzenspel_core::clauses::{Clause, clauses};

use super::cards::Pack;
use crate::known::Named;
use crate::words::{Label, Subject, words};

/// A longer name, or those of more squares in one sentence, are left to the board.
const MAX_NAME: usize = 24;
const MAX_NAMED: usize = 6;

pub(super) struct Rules<'a> {
    /// That nobody can win, if that is so.
    pub(super) warning: Option<String>,
    pub(super) sentences: Vec<String>,
    /// The cards that can come into play.
    pub(super) packs: Vec<Pack<'a>>,
}

impl<'a> Rules<'a> {
    pub(super) fn of(named: Named<'a>) -> Self {
        let board = named.board;
        let words = words(named.language);
        let own = (!board.cards().is_empty()).then(|| Pack::new(named, None, board.cards()));
        let throws = |sums: &[u32]| match &own {
            Some(pack) => pack.called(sums).map(|names| words.any_of(&names)),
            None => {
                let sums: Vec<String> = sums.iter().map(u32::to_string).collect();
                Some(words.label(Label::ThrowOf(&words.any_of(&sums))))
            }
        };

        let mut rules = Self { warning: None, sentences: Vec::new(), packs: Vec::new() };
        for (clause, squares) in clauses(board) {
            let throws = match (&clause, board.again()) {
                (Clause::Until { sums }, _) | (Clause::AgainAfterSums, Again::Sums(sums)) => {
                    throws(sums)
                }
                _ => None,
            };
            let squares = with_names(named, &squares);
            let (squares, any_square) = (words.all_of(&squares), words.any_square(&squares));
            let sentence = words.clause(&clause, &Subject { board, squares, any_square, throws });

            if let Clause::Chance { list } = &clause {
                let lists = board.chances().filter(|(name, _)| name == list);
                rules.packs.extend(lists.map(|(name, cards)| Pack::new(named, Some(name), cards)));
            }
            match clause {
                Clause::NobodyWins => rules.warning = Some(sentence),
                _ => rules.sentences.push(sentence),
            }
        }
        rules.packs.splice(..0, own);
        rules
    }
}

fn with_names(named: Named<'_>, squares: &[u32]) -> Vec<String> {
    let is_short = |name: &&str| name.chars().count() <= MAX_NAME && squares.len() <= MAX_NAMED;
    let with_name = |&square: &u32| match named.square(square).filter(is_short) {
        Some(name) => format!("{square} ({name})"),
        None => square.to_string(),
    };
    squares.iter().map(with_name).collect()
}
