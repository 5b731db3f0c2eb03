//! A board's errors in plain words. The core's own name the keys of the file.

use ganzenspel_core::{Board, BoardBuilder, BoardError, CardError};
use spellen_web::Fields;
use spellen_web::form::FormError;

const OPENINGS_DO_NOT_FIT: &str =
    "The special first throws would not fit any more. Take them away first, under House rules.";

/// Checks the board. What is wrong with it is told beside the field that `blame` gives.
pub(super) fn build(
    board: BoardBuilder,
    blame: impl Fn(&BoardError) -> String,
) -> Result<Board, FormError> {
    board.build().map_err(|error| FormError::at(&blame(&error), in_words(&error)))
}

/// The text in a field, if it is short enough for a name.
pub(super) fn name<'a>(typed: &'a Fields, field: &str) -> Result<&'a str, FormError> {
    let name = Some(typed.get(field)).filter(|name| name.chars().count() <= Board::MAX_NAME);
    name.ok_or_else(|| {
        FormError::at(field, format!("This is too long. Use up to {} characters.", Board::MAX_NAME))
    })
}

fn in_words(error: &BoardError) -> String {
    match error {
        BoardError::NoSuchSquare { key, .. } if key == "opening" => OPENINGS_DO_NOT_FIT.into(),
        BoardError::NoSuchSquare { square, .. } => {
            format!("Square {square} would be off the board, but is still in use. Clear it first, and change any jump or card that leads there.")
        }
        BoardError::JumpOff { square, to, .. } => {
            format!("Square {square} jumps to {to}, which would be off the board. Change that square first.")
        }
        BoardError::SpecialEnd { square } => {
            format!("Square {square} would be the start or the finish, which cannot do what it does. Make it an ordinary square first.")
        }
        BoardError::JumpRing { square } => {
            format!("The jumps from square {square} would lead round in a ring. Let one lead elsewhere, or let players take only one jump.")
        }
        BoardError::OpeningThrow { .. } | BoardError::WithFaces { .. } => OPENINGS_DO_NOT_FIT.into(),
        BoardError::AlwaysAgain { .. } => {
            "Every throw would give another turn, so the next player would never get one. Leave at least one throw without.".into()
        }
        BoardError::NoWayOut { square, .. } => {
            format!("Nobody could ever leave square {square}. Choose a throw for it that can be made.")
        }
        BoardError::StreakWithoutAgain => {
            "A limit on extra turns needs a throw that gives one. Choose such a throw, or no limit, under House rules.".into()
        }
        BoardError::FaceCount { .. } | BoardError::ChanceCount { .. } => "Use 1 to 1,000 cards in all.".into(),
        BoardError::ChanceLists { .. } => format!("A board has up to {} piles of chance cards.", Board::MAX_CHANCES),
        BoardError::Card { error: CardError::Name { .. }, .. } => {
            "Call this card by a word without a comma or a colon. It cannot be a number, undo or quit.".into()
        }
        BoardError::Card { error: CardError::NameTwice { .. }, .. } => "Another card is called that already.".into(),
        // The forms let nothing else through.
        error => format!("This cannot be: {error}."),
    }
}
