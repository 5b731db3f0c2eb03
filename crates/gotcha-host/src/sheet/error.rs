//! What can be wrong with a sheet.

use std::path::{Path, PathBuf};

use gotcha_core::{NamesakeError, PlayerError, SetupError};
use spellen_text::input::InputError;
use spellen_text::{Brief, Hint, listed};

/// A sheet was refused.
#[derive(Debug, thiserror::Error)]
#[error("{}: {kind}", path.display())]
pub struct SheetError {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub kind: Box<SheetErrorKind>,
}

/// The cause of a [`SheetError`].
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum SheetErrorKind {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("this is an old .xls workbook; save it as .xlsx or .csv")]
    OldWorkbook,
    #[error("this is a binary .xlsb workbook; save it as .xlsx or .csv")]
    BinaryWorkbook,
    #[error("this file is protected by a password; save a copy without one, as .xlsx or .csv")]
    Locked,
    #[error("this file is damaged ({0}); download it again, or save it as .xlsx or .csv")]
    Damaged(String),
    #[error("this archive holds {0} sheets; unpack it, and name the one to read")]
    NotOneSheet(usize),
    #[error("the sheet is too large; the limit is 64 MiB, unpacked")]
    TooLarge,
    #[error("the sheet has over 1,048,576 rows; a game holds up to 100,000 players")]
    TooManyRows,
    #[error(
        "the sheet has too many cells; delete the columns and tabs that the game does not need"
    )]
    TooManyCells,
    #[error(
        "row {0} is too long; the limit is 16,384 cells and 8 MiB, so shorten it, or close its quote"
    )]
    RowTooLong(u32),
    #[error("the workbook has too many styles; save it as .csv")]
    TooManyStyles,
    #[error("row {0} opens a quote (\") that never closes; close it, or take it out")]
    UnclosedQuote(u32),
    #[error("row {0} has a stray quote (\") that swallows the next rows; close it, or take it out")]
    StrayQuote(u32),
    #[error("the workbook shows no tab; unhide one")]
    NoVisibleTab,
    #[error("there is no tab {}; choose from {}", Brief(tab), quoted(tabs))]
    NoSuchTab { tab: String, tabs: Vec<String> },
    #[error("this is not a workbook, so it has no tab {}", Brief(.0))]
    NotAWorkbook(String),
    #[error("there is nothing in it")]
    Empty,

    #[error("there is no column {}; {}", Brief(column), Hint(suggestion, &format!("choose from {}", quoted(headers))))]
    NoSuchColumn { column: String, suggestion: Option<String>, headers: Vec<String> },
    #[error("several columns are called {}; rename all but one", Brief(.0))]
    ColumnTwice(String),
    #[error("this is a list without a header, so it has no column {}; add a header row", Brief(.0))]
    NoColumns(String),
    #[error("it has no header, and more than a name and an address in a row; add a header row")]
    WideWithoutHeader,
    #[error("no header says which column holds the names; the sheet has {}", quoted(.0))]
    NoNameColumn(Vec<String>),
    #[error(
        "the columns {} could each hold the names; the sheet has {}",
        quoted(rivals),
        quoted(headers)
    )]
    RivalNameColumns { rivals: Vec<String>, headers: Vec<String> },
    #[error("no header asks for the victim or the code; the sheet has {}", quoted(.0))]
    NoKillColumn(Vec<String>),
    #[error("the columns {} could each hold the {part}", quoted(rivals))]
    RivalKillColumns { part: &'static str, rivals: Vec<String> },

    #[error("there are no players under the header; a game needs at least one")]
    NoPlayers,
    #[error("every row under the header is hidden ({0} in all); clear the filter, or unhide some")]
    AllHidden(usize),
    #[error("{}", PlayerError::TooManyPlayers)]
    TooManyPlayers,
    #[error(
        "the players' names, missions and shown columns, each with its header, come to over 100 MB; \
         show fewer columns, or shorten the headers"
    )]
    TooMuchText,
    #[error("row {0} has an address in place of a name, and names are published; add the name")]
    OnlyAnAddress(u32),
    #[error("rows {}: {error}; drop a row, or make the names differ", listed(rows, 20))]
    Namesakes { rows: Vec<u32>, error: NamesakeError },
    #[error("no row has two columns; write a header, then two names a row")]
    NoPairs,
    #[error("row {0} does not name two players; complete it, or drop it")]
    HalfAPair(u32),
    #[error(
        "no row names two players; in row {row}, {} is not one; {}",
        Brief(name),
        Hint(suggestion, "write the names as the sign-up sheet has them")
    )]
    NoPairPlays { row: u32, name: String, suggestion: Option<String> },
    #[error("row {row}: {error}")]
    Row { row: u32, error: SetupError },
}

/// Something in a sheet that was read all the same, and that the organiser should look at.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Warning {
    #[error("it is not UTF-8, and was read as {encoding}{}", samples(accented))]
    GuessedEncoding { encoding: &'static str, accented: Vec<String> },
    #[error(
        "row {0}: a quote (\") makes one cell of what looks like several cells or rows; \
         if they are, take it out"
    )]
    DoubtfulQuote(u32),
    #[error("only first names were taken, though there is also a column {}", Brief(.0))]
    OnlyFirstNames(String),
    #[error("hidden or filtered rows are left out: {0} in all")]
    HiddenRows(usize),
    #[error("row {0} has no name, and is skipped")]
    NoName(u32),
    #[error("row {0} repeats the header, and is skipped")]
    HeaderAgain(u32),
    #[error("row {0} shares a merged name with the row above, and is skipped")]
    MergedName(u32),
    #[error("row {row}: {} is not an address, so {} has none", Brief(text), Brief(name))]
    BadAddress { row: u32, text: String, name: String },
    #[error(
        "row {row}: {} seems to hold an address, and the name is published as {}; \
         if that is wrong, change it",
        Brief(typed),
        Brief(name)
    )]
    DoubtfulName { row: u32, typed: String, name: String },
    #[error(
        "{} signed up more than once (rows {}); the last row counts",
        Brief(name),
        listed(rows, 20)
    )]
    SignedUpAgain { name: String, rows: Vec<u32> },
    #[error("the namesakes called {} (rows {}) each got a number", Brief(name), listed(rows, 20))]
    Numbered { name: String, rows: Vec<u32> },
    #[error(
        "{} have one address, {}, so each can read the other's target",
        quoted(names),
        Brief(address)
    )]
    SharedAddress { address: String, names: Vec<String> },
    #[error("row {row}: {} is not a player, so that cell makes no pair", Brief(name))]
    NotAPlayer { row: u32, name: String },
    #[error(
        "row {row}: {} is not a player, so their pairs are left out; {}",
        Brief(name),
        Hint(suggestion, "if they do play, fix the name")
    )]
    Absent { row: u32, name: String, suggestion: Option<String> },
}

impl SheetErrorKind {
    pub(crate) fn at(self, path: &Path) -> SheetError {
        SheetError { path: path.to_owned(), kind: Box::new(self) }
    }

    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().chars().take(200).collect())
    }
}

fn quoted(texts: &[String]) -> String {
    if texts.is_empty() {
        return "nothing".into();
    }
    listed(texts.iter().map(|text| Brief(text)), 30)
}

fn samples(accented: &[String]) -> String {
    if accented.is_empty() { String::new() } else { format!(", which gives {}", quoted(accented)) }
}
