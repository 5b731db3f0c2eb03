//! A board as TOML or JSON.

use std::collections::BTreeSet;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_text::{Entries, Whole};

use super::rules::Rules;
use super::square_file::{Key, SquareFile};
use super::streak_file::StreakFile;
use super::throws_file::{AgainFile, ThrowFile};
use super::words::any_case;
use super::{
    Board, BoardBuilder, BoardError, Card, Draw, Jumps, Occupied, Overshoot, Pace, Quiz, Streak,
    Traps,
};
use crate::{Dice, Throw};

impl Board {
    /// Reads a board from TOML.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Effect};
    ///
    /// let board = Board::from_toml("size = 30\nsquares = { 4 = { to = 14 }, 9 = 'goose' }")?;
    /// assert_eq!(board.effect(9), Some(Effect::Goose));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text has another shape, or breaks a rule of the format.
    #[cfg(feature = "toml")]
    pub fn from_toml(text: &str) -> Result<Self, BoardError> {
        spellen_text::read::toml::<BoardFile>(text).map_err(syntax)?.build()
    }

    /// Reads a board from JSON.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Effect};
    ///
    /// let board = Board::from_json(r#"{"size": 30, "squares": {"27": -15}}"#)?;
    /// assert_eq!(board.effect(27), Some(Effect::Jump(12)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text has another shape, or breaks a rule of the format.
    #[cfg(feature = "json")]
    pub fn from_json(text: &str) -> Result<Self, BoardError> {
        spellen_text::read::json::<BoardFile>(text).map_err(syntax)?.build()
    }
}

#[cfg(any(feature = "json", feature = "toml"))]
fn syntax(fault: spellen_text::read::Fault) -> BoardError {
    BoardError::Syntax { line: fault.line, message: fault.message }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BoardFile::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BoardFile::deserialize(deserializer)?.build().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a board")]
pub(super) struct BoardFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    pub(super) size: Whole<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) dice: Option<Dice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) faces: Option<Vec<Card>>,
    #[serde(default, deserialize_with = "any_case", skip_serializing_if = "is_default")]
    pub(super) draw: Draw,
    #[serde(default, deserialize_with = "any_case")]
    pub(super) overshoot: Overshoot,
    #[serde(default, deserialize_with = "any_case")]
    pub(super) occupied: Occupied,
    #[serde(default, deserialize_with = "any_case", skip_serializing_if = "is_default")]
    pub(super) traps: Traps,
    #[serde(default, deserialize_with = "any_case")]
    pub(super) jumps: Jumps,
    #[serde(default)]
    pub(super) again: AgainFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) streak: Option<StreakFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) studio: Option<Pace>,
    #[serde(default, skip_serializing_if = "Entries::is_empty")]
    pub(super) colours: Entries<String, Vec<Whole<u32>>>,
    #[serde(default, skip_serializing_if = "Entries::is_empty")]
    pub(super) chances: Entries<String, Vec<Card>>,
    #[serde(default, skip_serializing_if = "Entries::is_empty")]
    pub(super) quizzes: Entries<String, Quiz>,
    #[serde(default)]
    pub(super) squares: Entries<Key, SquareFile>,
    #[serde(default)]
    pub(super) opening: Vec<OpeningFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `throw` and `to`")]
pub(super) struct OpeningFile {
    pub(super) throw: Vec<Whole<u32>>,
    pub(super) to: Whole<u32>,
}

impl BoardFile {
    pub(super) fn of(board: &Board) -> Self {
        // Every rule is named, so that a new one cannot be left out of the file.
        let Rules {
            name: _,
            size,
            start,
            dice,
            faces,
            draw,
            overshoot,
            occupied,
            jumps,
            traps,
            again: _,
            streak,
            colours,
            mut chances,
            quizzes,
            pace,
            until: _,
            chance_squares: _,
            square_names: _,
            square_pictures: _,
        } = board.0.rules.clone();
        chances.retain(|list, _| !quizzes.contains_key(list));

        let colour =
            |(colour, squares): (_, Vec<u32>)| (colour, squares.into_iter().map(Whole).collect());
        let square = |(square, table)| (Key(square), SquareFile::Table(table));
        let opening = |(throw, to): (Throw, u32)| OpeningFile {
            throw: throw.faces().map(Whole).collect(),
            to: Whole(to),
        };
        Self {
            name: board.name().map(str::to_owned),
            size: Whole(size),
            start: (start > 0).then_some(Whole(start)),
            dice: faces.is_none().then_some(dice),
            faces: faces.map(|pile| pile.cards),
            draw,
            overshoot,
            occupied,
            traps,
            jumps,
            again: AgainFile::of(board),
            streak: streak.map(|it| StreakFile { throws: Whole(it.throws), then: it.then }),
            colours: Entries(colours.into_iter().map(colour).collect()),
            chances: Entries(chances.into_iter().map(|(list, pile)| (list, pile.cards)).collect()),
            quizzes: Entries(
                quizzes.into_iter().map(|(name, quiz)| (name, Quiz::clone(&quiz))).collect(),
            ),
            studio: pace,
            squares: Entries(board.square_tables().map(square).collect()),
            opening: board.openings().map(opening).collect(),
        }
    }

    fn build(self) -> Result<Board, BoardError> {
        let (again, again_cards) = self.again.split();
        let mut board = Board::builder(self.size.0)
            .start(self.start.map_or(0, |start| start.0))
            .overshoot(self.overshoot)
            .occupied(self.occupied)
            .traps(self.traps)
            .jumps(self.jumps)
            .draw(self.draw)
            .again(again)
            .streak(self.streak.map(|streak| Streak::new(streak.throws.0, streak.then)));
        board = again_cards.into_iter().fold(board, BoardBuilder::again_on);
        if let Some(name) = self.name {
            board = board.name(name);
        }
        if let Some(pace) = self.studio {
            board = board.pace(pace);
        }
        board = match (self.dice, self.faces) {
            (Some(_), Some(_)) => return Err(BoardError::WithFaces { key: "dice" }),
            (None, Some(faces)) => board.cards(faces),
            (dice, None) => board.dice(dice.unwrap_or_default()),
        };

        let mut colours = BTreeSet::new();
        for (colour, squares) in self.colours.0 {
            if !colours.insert(colour.clone()) {
                return Err(BoardError::ColourTwice { colour });
            }
            board = board.colour(colour, numbers(squares));
        }

        let mut lists = BTreeSet::new();
        for (list, cards) in self.chances.0 {
            if !lists.insert(list.clone()) {
                return Err(BoardError::ChanceTwice { list });
            }
            board = board.chances(list, cards);
        }
        for (name, quiz) in self.quizzes.0 {
            if !lists.insert(name.clone()) {
                return Err(BoardError::QuizTwice { quiz: name });
            }
            board = board.quiz(name, quiz);
        }

        let mut squares = BTreeSet::new();
        for (Key(square), written) in self.squares.0 {
            if !squares.insert(square) {
                return Err(BoardError::SquareTwice { square });
            }
            board = with_square(board, square, written)?;
        }

        for OpeningFile { throw, to } in self.opening {
            board = board.opening(numbers(throw), to.0);
        }
        board.build()
    }
}

fn with_square(
    mut board: BoardBuilder,
    square: u32,
    written: SquareFile,
) -> Result<BoardBuilder, BoardError> {
    let table = match written {
        SquareFile::Offset(offset) => {
            let jump = board.jump_by(square, offset)?;
            return Ok(board.square(square, jump));
        }
        SquareFile::Table(table) => table,
    };

    // Keys that clash were refused as they were read.
    board = board.square(square, table.effect().ok().flatten());
    if let Some((sums, cards)) = table.until.map(ThrowFile::split) {
        board = board.until(square, sums);
        board = cards.into_iter().fold(board, |board, card| board.until_card(square, card));
    }
    if let Some(list) = table.chance {
        board = board.chance(square, list);
    }
    if let Some(name) = table.name {
        board = board.square_name(square, name);
    }
    if let Some(picture) = table.picture {
        board = board.square_picture(square, picture);
    }
    Ok(board)
}

fn numbers(list: Vec<Whole<u32>>) -> impl Iterator<Item = u32> {
    list.into_iter().map(|number| number.0)
}

fn is_default<T: Default + PartialEq>(rule: &T) -> bool {
    *rule == T::default()
}
