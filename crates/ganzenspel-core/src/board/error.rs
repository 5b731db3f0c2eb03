//! What can be wrong with a board.

use std::ops::RangeInclusive;

use spellen_text::{Brief, Hint};

use super::Board;
use crate::{Dice, Throw};

/// An invalid [`Board`]. Each message starts with the key of the board file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum BoardError {
    /// The text is not TOML or JSON in the shape of a board.
    #[error("line {line}: {message}")]
    Syntax { line: usize, message: String },
    /// No built-in board has this name.
    #[error("there is no built-in board {}; {}", Brief(name), Hint(suggestion, &choices()))]
    UnknownBuiltin { name: String, suggestion: Option<String> },
    /// No squares, or more than [`Board::MAX_SIZE`].
    #[error("`size`: a board cannot have {size} squares; use 1 to {}", Board::MAX_SIZE)]
    Size { size: u32 },
    /// A square is named twice.
    #[error("`squares.{square}`: this square is named twice; keep one of the two")]
    SquareTwice { square: u32 },
    /// A jump leads off the board.
    #[error("`squares.{square}`: the jump leads to {to}, off the board; aim at {start} to {finish}{}", offset_hint(*square, *to, *start..=*finish))]
    JumpOff { square: u32, to: i64, start: u32, finish: u32 },
    /// The start or the finish holds something that it cannot.
    #[error(
        "`squares.{square}`: the start and the finish can only hold a plain jump, or the start an `until`; move or drop this"
    )]
    SpecialEnd { square: u32 },
    /// No turns to skip, or more than [`Board::MAX_SKIP`].
    #[error("`squares.{square}`: cannot skip {turns} turns; use 1 to {}", Board::MAX_SKIP)]
    Skip { square: u32, turns: u32 },
    /// Chained jumps lead round in a ring.
    #[error(
        "`squares.{square}`: chained jumps lead back here; change one, or use jumps = \"once\""
    )]
    JumpRing { square: u32 },
    /// The dice cannot show an opening's throw.
    #[error("`opening`: {dice} cannot show {:?}; name one face for each die", &faces[..faces.len().min(12)])]
    OpeningThrow { faces: Vec<u32>, dice: Dice },
    /// Two openings have the same throw.
    #[error("`opening`: the throw {throw} is named twice; keep one of the two")]
    OpeningTwice { throw: Throw },
    /// The first player would never give up the turn.
    #[error("`again`: every throw of {dice} would earn another turn; leave at least one out")]
    AlwaysAgain { dice: Dice },
    /// This key names a square below the start or past the finish.
    #[error("`{key}`: there is no square {square}; the squares are {start} to {finish}")]
    NoSuchSquare { key: String, square: u32, start: u32, finish: u32 },
    /// An `until` lists no sum that can be thrown.
    #[error(
        "`squares.{square}`: no throw would leave this square; list a sum that {dice} can show"
    )]
    NoWayOut { square: u32, dice: Dice },
    /// No faces, or more than [`Dice::MAX_SIDES`].
    #[error("`faces`: cannot play with {faces} faces; list 1 to {}", Dice::MAX_SIDES)]
    FaceCount { faces: usize },
    /// A key that needs dice is used with faces.
    #[error("`faces`: this cannot go with `{key}`; drop one of the two")]
    WithFaces { key: &'static str },
    /// A colour is listed twice.
    #[error("`colours`: {} is named twice; put its squares in one list", Brief(colour))]
    ColourTwice { colour: String },
    /// A streak is shorter than 2 throws, or longer than 10.
    #[error("`streak`: a streak cannot be {throws} throws; use 2 to 10")]
    StreakLength { throws: u32 },
    /// No throw can make a streak.
    #[error("`streak`: no throw earns another turn; say which do, as in again = [6]")]
    StreakWithoutAgain,
    /// A streak ends on the finish.
    #[error("`streak`: a streak cannot end on the finish; name a square before it")]
    StreakToFinish,
    /// A name is past [`Board::MAX_NAME`].
    #[error("`{key}`: this name is too long; use up to {} characters", Board::MAX_NAME)]
    NameTooLong { key: String },
    /// A question, an answer or the text of a card is past [`Board::MAX_TEXT`].
    #[error("`{key}`: this text is too long; use up to {} characters", Board::MAX_TEXT)]
    TextTooLong { key: String },
    /// A picture is not one emoji.
    #[error("`{key}`: {} is no picture; use one emoji, such as 🦊", Brief(picture))]
    Picture { key: String, picture: String },
    /// A quiz has no questions, or more than [`Board::MAX_QUESTIONS`].
    #[error(
        "`quizzes.{quiz}`: a quiz cannot have {questions} questions; list 1 to {}",
        Board::MAX_QUESTIONS
    )]
    QuestionCount { quiz: String, questions: usize },
    /// What a right or a wrong answer does is not possible.
    #[error("`{key}`: {error}")]
    Answer { key: String, error: CardError },
    /// More than all answers of a quiz are right.
    #[error("`quizzes.{quiz}.knows`: {knows}% of the answers cannot be right; use 0 to 100")]
    Knows { quiz: String, knows: u32 },
    /// A quiz has the name of another, or of a chance list.
    #[error("`quizzes`: another quiz or a chance list is called {} too; rename one", Brief(quiz))]
    QuizTwice { quiz: String },
    /// The [`Pace`](crate::Pace) is out of range.
    #[error("`studio`: use 1 to {} players, and 0.001 to 1000000 seconds", Board::MAX_PLAYERS)]
    Pace,
    /// The card at this index of `faces`, or of a list under `chances`, is wrong.
    #[error("`{list}[{place}]`: {error}")]
    Card { list: String, place: usize, error: CardError },
    /// There is a deck, but no cards.
    #[error("`draw`: a deck needs cards; list them in `faces`, in place of `dice`")]
    DeckWithoutFaces,
    /// More than [`Board::MAX_CHANCES`] chance lists.
    #[error("`chances`: {lists} lists are too many; use up to {}", Board::MAX_CHANCES)]
    ChanceLists { lists: usize },
    /// A chance list has no throws, or more than [`Dice::MAX_SIDES`].
    #[error("`chances.{list}`: cannot draw from {throws} cards; list 1 to {}", Dice::MAX_SIDES)]
    ChanceCount { list: String, throws: usize },
    /// A chance list is given twice.
    #[error("`chances`: {} is named twice; put its cards in one list", Brief(list))]
    ChanceTwice { list: String },
    /// A chance square names a list that the board does not have.
    #[error(
        "`squares.{square}`: there is no chance list {}; {}",
        Brief(list),
        Hint(suggestion, "write it under [chances] or [quizzes]")
    )]
    UnknownChance { square: u32, list: String, suggestion: Option<String> },
    /// `again` or an `until` names a card that is not among the faces.
    #[error(
        "`{key}`: no card is called {}; {}",
        Brief(name),
        Hint(suggestion, "give one in `faces` that name, or write a number without quotes")
    )]
    UnknownCard { key: String, name: String, suggestion: Option<String> },
    /// `again` or an `until` lists a place past the last of the counted or named cards.
    #[error("`{key}`: there is no card {place}; use a card's name, or its place from 1 to {last}")]
    NoSuchPlace { key: String, place: u32, last: u32 },
}

/// What is wrong with one [`Card`](crate::Card).
///
/// ```
/// use ganzenspel_core::{Board, BoardError, Card, CardError, Face};
///
/// let board = Board::builder(20).cards([Card::new(Face::Walk(2)).count(0)]).build();
/// assert!(matches!(board, Err(BoardError::Card { error: CardError::ZeroCount, .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum CardError {
    /// It has no copies.
    #[error("`count` is 0; use at least 1, or drop this card")]
    ZeroCount,
    /// It goes to the next square of a colour 0 times.
    #[error("`times` is 0; use at least 1")]
    ZeroTimes,
    /// It names a colour that the board does not have.
    #[error(
        "there is no colour {}; {}",
        Brief(colour),
        Hint(suggestion, "list its squares under [colours]")
    )]
    UnknownColour { colour: String, suggestion: Option<String> },
    /// No turns to skip, or more than [`Board::MAX_SKIP`].
    #[error("cannot skip {turns} turns; use 1 to {}", Board::MAX_SKIP)]
    Skip { turns: u32 },
    /// Its name could be taken for something else where a throw is typed.
    #[error(
        "a card cannot be called {}; use a word other than undo or quit, without a comma or a colon",
        Brief(name)
    )]
    Name { name: String },
    /// An earlier card of the list has its name.
    #[error("two cards are called {}; rename one, or give one a `count`", Brief(name))]
    NameTwice { name: String },
}

fn choices() -> String {
    format!("choose from {}", Board::BUILTINS.join(", "))
}

/// `16 = 6` is often meant as a chute to 6.
fn offset_hint(square: u32, to: i64, squares: RangeInclusive<u32>) -> String {
    match to - i64::from(square) {
        offset if u32::try_from(offset).is_ok_and(|offset| squares.contains(&offset)) => {
            format!(
                " (that is {offset} squares on; a jump to square {offset} is written {{ to = {offset} }})"
            )
        }
        _ => String::new(),
    }
}
