//! Writes a board as a person would, with a line for each square.
//!
//! Every key of the file is named here, so that a new one cannot be left out.

use std::fmt::Debug;

use spellen_text::Whole;
use spellen_text::toml_text::{array, document, inline_table, key, string, table};

use super::cards_file::CardTable;
use super::file::{BoardFile, OpeningFile};
use super::square_file::{Key, SquareFile, SquareTable};
use super::streak_file::StreakFile;
use super::throws_file::{AgainFile, ThrowFile};
use super::{Board, Card, Face, Pace, Penalty, Question, Quiz};

/// A longer list of cards gets a line for each, unless they are all numbers.
const SHORT_LIST: usize = 80;

impl Board {
    /// The board as a TOML file, which [`from_toml`](Self::from_toml) reads back as an equal one.
    /// Rules that are at their default are left out.
    ///
    /// ```
    /// use ganzenspel_core::{Board, Effect};
    ///
    /// let board = Board::builder(20).square(16, Effect::Jump(6)).build()?;
    /// assert_eq!(board.to_toml(), "size = 20\ndice = \"1d6\"\n\n[squares]\n16 = { to = 6 }\n");
    /// # Ok::<(), ganzenspel_core::BoardError>(())
    /// ```
    pub fn to_toml(&self) -> String {
        let BoardFile {
            name,
            size,
            start,
            dice,
            faces,
            draw,
            overshoot,
            occupied,
            traps,
            jumps,
            again,
            streak,
            studio,
            colours,
            chances,
            quizzes,
            squares,
            opening,
        } = BoardFile::of(self);

        let again = match again {
            AgainFile::Throws(list) => (!list.is_empty()).then(|| throws(&list)),
            AgainFile::Doubles => Some(string("doubles")),
        };
        let streak = streak.map(|StreakFile { throws, then }| {
            let then = match then {
                Penalty::To(square) => inline_table(entries([("to", Some(square.to_string()))])),
                then => word(then),
            };
            inline_table(entries([("throws", Some(number(throws))), ("then", Some(then))]))
        });
        let studio = studio.map(|Pace { players, seconds }| {
            inline_table([format!("players = {players}"), format!("seconds = {seconds}")])
        });
        let rules = entries([
            ("name", name.as_deref().map(string)),
            ("size", Some(number(size))),
            ("start", start.map(number)),
            ("dice", dice.map(|dice| string(&dice.to_string()))),
            ("faces", faces.as_deref().map(cards)),
            ("draw", unless_default(draw)),
            ("overshoot", unless_default(overshoot)),
            ("occupied", unless_default(occupied)),
            ("traps", unless_default(traps)),
            ("jumps", unless_default(jumps)),
            ("again", again),
            ("streak", streak),
            ("studio", studio),
        ]);

        let colours = colours.0.iter().map(|(it, list)| format!("{} = {}", key(it), numbers(list)));
        let chances = chances.0.iter().map(|(it, list)| format!("{} = {}", key(it), cards(list)));
        let squares = squares.0.iter().map(|(Key(at), it)| format!("{at} = {}", square(it)));
        let mut sections = vec![
            rules,
            table("colours", colours),
            table("chances", chances),
            table("squares", squares),
        ];
        for OpeningFile { throw, to } in opening {
            let lines = entries([("throw", Some(numbers(&throw))), ("to", Some(number(to)))]);
            sections.push(table("[opening]", lines));
        }
        sections.extend(
            quizzes.0.iter().map(|(name, it)| table(&format!("quizzes.{}", key(name)), quiz(it))),
        );
        document(sections)
    }
}

fn quiz(Quiz { right, wrong, knows, questions }: &Quiz) -> Vec<String> {
    let face = |face: &Face| Some(card(&Card::new(face.clone())));
    let question = |Question { ask, answer }: &Question| {
        inline_table(entries([
            ("ask", Some(string(ask))),
            ("answer", answer.as_deref().map(string)),
        ]))
    };
    entries([
        ("right", face(right)),
        ("wrong", face(wrong)),
        ("knows", Some(knows.to_string())),
        ("questions", Some(one_a_line(&Vec::from_iter(questions.iter().map(question))))),
    ])
}

fn one_a_line(items: &[String]) -> String {
    format!("[\n    {},\n]", items.join(",\n    "))
}

fn cards(list: &[Card]) -> String {
    let cards: Vec<String> = list.iter().map(card).collect();
    match array(&cards) {
        line if line.len() <= SHORT_LIST || !line.contains('{') => line,
        _ => one_a_line(&cards),
    }
}

fn card(card: &Card) -> String {
    let table = CardTable::of(card);
    if let Some(squares) = table.number() {
        return squares.to_string();
    }
    let CardTable { walk, to, next, times, skip, again, swap, count, name, text, picture } = table;
    inline_table(entries([
        ("walk", walk.map(number)),
        ("to", to.map(number)),
        ("next", next.as_deref().map(string)),
        ("times", times.map(number)),
        ("skip", skip.map(number)),
        ("again", flag(again)),
        ("swap", swap.map(word)),
        ("count", count.map(number)),
        ("name", name.as_deref().map(string)),
        ("text", text.as_deref().map(string)),
        ("picture", picture.as_deref().map(string)),
    ]))
}

fn square(square: &SquareFile) -> String {
    let table = match square {
        SquareFile::Offset(offset) => return offset.to_string(),
        SquareFile::Table(table) => table,
    };
    if let Some(only_word) = table.word() {
        return word(only_word);
    }
    let SquareTable { is, to, skip, again, until, relief, chance, name, picture } = table;
    inline_table(entries([
        ("is", is.map(word)),
        ("to", to.map(number)),
        ("skip", skip.map(number)),
        ("again", flag(*again)),
        ("until", until.as_deref().map(throws)),
        ("relief", flag(*relief)),
        ("chance", chance.as_deref().map(string)),
        ("name", name.as_deref().map(string)),
        ("picture", picture.as_deref().map(string)),
    ]))
}

fn throws(list: &[ThrowFile]) -> String {
    array(list.iter().map(|throw| match throw {
        ThrowFile::Sum(sum) => sum.to_string(),
        ThrowFile::Card(name) => string(name),
    }))
}

fn number(Whole(number): Whole<impl ToString>) -> String {
    number.to_string()
}

fn numbers(list: &[Whole<u32>]) -> String {
    array(list.iter().copied().map(number))
}

fn flag(is_set: bool) -> Option<String> {
    is_set.then(|| "true".into())
}

/// Each word of the file is the name of a variant, in lower case.
fn word(variant: impl Debug) -> String {
    string(&format!("{variant:?}").to_lowercase())
}

fn unless_default<T: Debug + Default + PartialEq>(rule: T) -> Option<String> {
    (rule != T::default()).then(|| word(rule))
}

/// `key = value` for each key that has one.
fn entries<const N: usize>(values: [(&str, Option<String>); N]) -> Vec<String> {
    values.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?))).collect()
}
