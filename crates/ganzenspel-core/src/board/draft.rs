//! A board before it is checked, and the checks that all its parts share.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;

use super::error::BoardError;
use super::rules::{Effect, Rules};
use super::valid::Board;

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) rules: Rules,
    pub(super) effects: BTreeMap<u32, Effect>,
    pub(super) openings: Vec<(Vec<u32>, u32)>,
    /// The cards that earn another turn, by name, besides the sums in the rules.
    pub(super) again_cards: Vec<String>,
    /// The same for each `until` square.
    pub(super) until_cards: BTreeMap<u32, Vec<String>>,
}

impl Draft {
    /// From the start to the finish.
    pub(super) fn squares(&self) -> Result<RangeInclusive<u32>, BoardError> {
        let start = self.rules.start;
        let finish = self.rules.size.checked_sub(1).ok_or(BoardError::Size { size: 0 })?;
        if start > finish {
            return Err(BoardError::NoSuchSquare {
                key: "start".into(),
                square: start,
                start: 0,
                finish,
            });
        }
        Ok(start..=finish)
    }
}

pub(super) fn check_square(
    square: u32,
    squares: &RangeInclusive<u32>,
    key: impl Fn() -> String,
) -> Result<(), BoardError> {
    if squares.contains(&square) {
        return Ok(());
    }
    Err(BoardError::NoSuchSquare {
        key: key(),
        square,
        start: *squares.start(),
        finish: *squares.end(),
    })
}

/// The square that a jump from `square` leads to, if it is on the board.
pub(super) fn check_jump(
    square: u32,
    to: i64,
    squares: &RangeInclusive<u32>,
) -> Result<u32, BoardError> {
    let on_the_board = u32::try_from(to).ok().filter(|to| squares.contains(to));
    on_the_board.ok_or(BoardError::JumpOff {
        square,
        to,
        start: *squares.start(),
        finish: *squares.end(),
    })
}

pub(super) fn check_length(name: &str, key: impl Fn() -> String) -> Result<(), BoardError> {
    if name.chars().count() <= Board::MAX_NAME {
        Ok(())
    } else {
        Err(BoardError::NameTooLong { key: key() })
    }
}

pub(super) fn check_text(text: &str, key: impl Fn() -> String) -> Result<(), BoardError> {
    // Counting the bytes is enough for nearly every text, and a tuning checks thousands of boards.
    if text.len() <= Board::MAX_TEXT || text.chars().count() <= Board::MAX_TEXT {
        Ok(())
    } else {
        Err(BoardError::TextTooLong { key: key() })
    }
}

pub(super) fn check_picture(picture: &str, key: impl Fn() -> String) -> Result<(), BoardError> {
    if is_one_emoji(picture) {
        Ok(())
    } else {
        Err(BoardError::Picture { key: key(), picture: picture.to_owned() })
    }
}

pub(super) fn is_one_emoji(text: &str) -> bool {
    /// The longest emoji has ten.
    const MAX_CHARACTERS: usize = 16;

    let count = text.chars().count();
    // A digit and half of a flag are emoji characters, but no emoji by themselves.
    let can_begin = |first: char| {
        first.is_emoji_char() && (count > 1 || !(first.is_ascii() || ('🇦'..='🇿').contains(&first)))
    };
    count <= MAX_CHARACTERS
        && text.starts_with(can_begin)
        && text.graphemes(true).count() == 1
        && text.chars().all(UnicodeEmoji::is_emoji_char_or_emoji_component)
}
