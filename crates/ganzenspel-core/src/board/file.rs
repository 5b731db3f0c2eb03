//! A board as TOML or JSON.

use std::collections::BTreeSet;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_repr::{Entries, Whole};

use super::square_file::{Key, SquareFile};
use super::words::any_case;
use super::{
    Again, Board, BoardBuilder, BoardError, Face, Jumps, Occupied, Overshoot, Penalty, Streak,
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
        spellen_repr::read::toml::<BoardFile>(text).map_err(syntax)?.build()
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
        spellen_repr::read::json::<BoardFile>(text).map_err(syntax)?.build()
    }
}

#[cfg(any(feature = "json", feature = "toml"))]
fn syntax(fault: spellen_repr::read::Fault) -> BoardError {
    BoardError::Syntax { line: fault.line, message: fault.message }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let colour = |(colour, squares): (&str, &[u32])| {
            (colour.to_owned(), squares.iter().copied().map(Whole).collect())
        };
        let square = |(square, table)| (Key(square), SquareFile::Table(table));
        let opening = |(throw, to): (Throw, u32)| OpeningFile {
            throw: throw.faces().map(Whole).collect(),
            to: Whole(to),
        };
        let file = BoardFile {
            name: self.name().map(str::to_owned),
            size: Whole(self.size()),
            start: (self.start() > 0).then_some(Whole(self.start())),
            dice: self.faces().is_empty().then_some(self.dice()),
            faces: self.0.rules.faces.clone(),
            overshoot: self.overshoot(),
            occupied: self.occupied(),
            traps: self.traps(),
            jumps: self.jumps(),
            again: self.again().clone(),
            streak: self
                .streak()
                .map(|streak| StreakFile { throws: Whole(streak.throws), then: streak.then }),
            colours: Entries(self.colours().map(colour).collect()),
            squares: Entries(self.square_tables().map(square).collect()),
            opening: self.openings().map(opening).collect(),
        };
        file.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BoardFile::deserialize(deserializer)?.build().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a board")]
struct BoardFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    size: Whole<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Whole<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Dice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    faces: Option<Vec<Face>>,
    #[serde(default, deserialize_with = "any_case")]
    overshoot: Overshoot,
    #[serde(default, deserialize_with = "any_case")]
    occupied: Occupied,
    #[serde(default, deserialize_with = "any_case", skip_serializing_if = "is_shared")]
    traps: Traps,
    #[serde(default, deserialize_with = "any_case")]
    jumps: Jumps,
    #[serde(default)]
    again: Again,
    #[serde(skip_serializing_if = "Option::is_none")]
    streak: Option<StreakFile>,
    #[serde(default, skip_serializing_if = "Entries::is_empty")]
    colours: Entries<String, Vec<Whole<u32>>>,
    #[serde(default)]
    squares: Entries<Key, SquareFile>,
    #[serde(default)]
    opening: Vec<OpeningFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `throws` and `then`")]
struct StreakFile {
    throws: Whole<u32>,
    #[serde(deserialize_with = "any_case")]
    then: Penalty,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `throw` and `to`")]
struct OpeningFile {
    throw: Vec<Whole<u32>>,
    to: Whole<u32>,
}

impl BoardFile {
    fn build(self) -> Result<Board, BoardError> {
        let mut board = Board::builder(self.size.0)
            .start(self.start.map_or(0, |start| start.0))
            .overshoot(self.overshoot)
            .occupied(self.occupied)
            .traps(self.traps)
            .jumps(self.jumps)
            .again(self.again)
            .streak(self.streak.map(|streak| Streak::new(streak.throws.0, streak.then)));
        if let Some(name) = self.name {
            board = board.name(name);
        }
        board = match (self.dice, self.faces) {
            (Some(_), Some(_)) => return Err(BoardError::WithFaces { key: "dice" }),
            (None, Some(faces)) => board.faces(faces),
            (dice, None) => board.dice(dice.unwrap_or_default()),
        };

        let mut colours = BTreeSet::new();
        for (colour, squares) in self.colours.0 {
            if !colours.insert(colour.clone()) {
                return Err(BoardError::ColourTwice { colour });
            }
            board = board.colour(colour, numbers(squares));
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
    if let Some(sums) = table.until {
        board = board.until(square, numbers(sums));
    }
    if let Some(name) = table.name {
        board = board.square_name(square, name);
    }
    Ok(board)
}

fn numbers(list: Vec<Whole<u32>>) -> impl Iterator<Item = u32> {
    list.into_iter().map(|number| number.0)
}

fn is_shared(traps: &Traps) -> bool {
    *traps == Traps::Share
}
