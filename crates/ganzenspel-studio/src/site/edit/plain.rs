//! A board's errors in plain words. The core's own name the keys of the file.

use ganzenspel_core::{Board, BoardBuilder, BoardError, CardError};
use spellen_web::form::FormError;

use crate::words::Language;

/// Checks the board. What is wrong with it is told beside the field that `blame` gives.
pub(in crate::site) fn build(
    board: BoardBuilder,
    say: Language,
    blame: impl Fn(&BoardError) -> String,
) -> Result<Board, FormError> {
    board.build().map_err(|error| FormError::at(&blame(&error), in_words(&error, say)))
}

pub(in crate::site) fn in_words(error: &BoardError, say: Language) -> String {
    match error {
        BoardError::NoSuchSquare { key, .. } if key == "opening" => say.openings_do_not_fit(),
        BoardError::NoSuchSquare { square, .. } => say.square_in_use(square),
        BoardError::JumpOff { square, to, .. } => say.jump_off(square, to),
        BoardError::SpecialEnd { square } => say.special_end(square),
        BoardError::JumpRing { square } => say.jump_ring(square),
        BoardError::OpeningThrow { .. } | BoardError::WithFaces { .. } => say.openings_do_not_fit(),
        BoardError::AlwaysAgain { .. } => say.always_again(),
        BoardError::NoWayOut { square, .. } => say.no_way_out(square),
        BoardError::StreakWithoutAgain => say.streak_without_again(),
        BoardError::StreakToFinish => say.streak_to_finish(),
        BoardError::FaceCount { .. } | BoardError::ChanceCount { .. } => say.card_count(),
        BoardError::ChanceLists { .. } => say.pile_count(Board::MAX_CHANCES),
        BoardError::QuizTwice { .. } => say.name_is_taken(),
        BoardError::QuestionCount { .. } => say.question_count(Board::MAX_QUESTIONS),
        BoardError::Card { error: CardError::Name { .. }, .. } => say.card_name(),
        BoardError::Card { error: CardError::NameTwice { .. }, .. } => say.card_name_twice(),
        BoardError::Card { error: CardError::UnknownColour { .. }, .. }
        | BoardError::Answer { .. }
        | BoardError::UnknownChance { .. }
        | BoardError::UnknownCard { .. }
        | BoardError::NoSuchPlace { .. } => say.something_is_gone(),
        // The forms let nothing else through.
        error => say.cannot_be(error),
    }
}
