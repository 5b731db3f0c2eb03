//! The board's file, which something else may change at any time.

use std::io;
use std::path::{Path, PathBuf};

use ganzenspel_core::Board;
use spellen_text::atomic::{self, Audience};
use spellen_text::input::{self, has_extension};

use crate::file::{MAX_MIB, text_for};

/// The files that are looked at for a list of boards, and the MiB of each.
const MAX_LISTED: usize = 200;
const MAX_LISTED_MIB: u64 = 2;

pub(super) struct Store {
    pub(super) path: PathBuf,
    /// What the file held when it was last read or written. `None` if there was none.
    known: Option<Vec<u8>>,
    /// Whether that has comments, which a save would lose.
    has_comments: bool,
}

/// What has become of the file.
pub(super) enum Found {
    AsItWas,
    Other(Board),
    /// It is no board now, for this reason.
    Broken(String),
}

/// A file with this stem and extension that does not exist yet, such as `my-board-2.toml`.
///
/// ```
/// use ganzenspel_studio::site::free_path;
///
/// assert_eq!(free_path("Cargo".as_ref(), "toml"), std::path::Path::new("Cargo-2.toml"));
/// ```
pub fn free_path(stem: &Path, extension: &str) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = stem.as_os_str().to_owned();
        name.push(if number == 1 {
            format!(".{extension}")
        } else {
            format!("-{number}.{extension}")
        });
        PathBuf::from(name)
    };
    (1..).map(numbered).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// The boards in the folder of this file, by name.
pub(super) fn boards_beside(path: &Path) -> Vec<(PathBuf, Board)> {
    let entries = std::fs::read_dir(atomic::folder(path)).into_iter().flatten().flatten();
    let may_be_a_board =
        |it: &PathBuf| (has_extension(it, "toml") || has_extension(it, "json")) && it.is_file();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(may_be_a_board).collect();
    paths.sort();
    let with_board = |path: PathBuf| {
        let (board, _) = parse(&path, &input::bytes(&path, MAX_LISTED_MIB).ok()?).ok()?;
        Some((path, board))
    };
    paths.into_iter().take(MAX_LISTED).filter_map(with_board).collect()
}

/// The board of a file, and whether the file has comments.
fn parse(path: &Path, bytes: &[u8]) -> Result<(Board, bool), Box<dyn std::error::Error>> {
    let text = input::decode(bytes, None)?.text;
    let is_json = text.trim_start().starts_with('{') || has_extension(path, "json");
    let board = if is_json { Board::from_json(&text) } else { Board::from_toml(&text) }?;
    // A `#` in a name makes one copy too many, which does no harm.
    let has_comments = !is_json && text.contains('#') && text != board.to_toml();
    Ok((board, has_comments))
}

impl Store {
    pub(super) fn new(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        atomic::remove_leftovers(&path);
        Self { path, known: None, has_comments: false }
    }

    /// A file that is gone is as it was, since the next save makes it again.
    pub(super) fn look(&mut self) -> Found {
        if !self.path.exists() {
            (self.known, self.has_comments) = (None, false);
            return Found::AsItWas;
        }
        match self.read_if_changed() {
            Ok(board) => board.map_or(Found::AsItWas, Found::Other),
            Err(error) => Found::Broken(format!("{}: {error}", self.path.display())),
        }
    }

    fn read_if_changed(&mut self) -> Result<Option<Board>, Box<dyn std::error::Error>> {
        let bytes = input::bytes(&self.path, MAX_MIB)?;
        if self.known.as_ref() == Some(&bytes) {
            return Ok(None);
        }

        let (board, has_comments) = parse(&self.path, &bytes)?;
        self.has_comments = has_comments;
        self.known = Some(bytes);
        Ok(Some(board))
    }

    /// Saves the board wholly or not at all. Gives the copy that keeps the file's comments, if any.
    pub(super) fn save(&mut self, board: &Board) -> io::Result<Option<PathBuf>> {
        // A rename would replace such a file all the same.
        if self.path.metadata().is_ok_and(|it| it.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }

        let mut copy = None;
        if let Some(original) = self.known.as_ref().filter(|_| self.has_comments) {
            copy = Some(self.write_beside("-with-comments", original)?);
            self.has_comments = false;
        }

        let text = text_for(&self.path, board);
        atomic::replace(&self.path, text.as_bytes(), Audience::Anyone)?;
        self.known = Some(text.into_bytes());
        Ok(copy)
    }

    /// Saves a board that is about to be undone in a file of its own, and gives that.
    pub(super) fn keep_copy(&self, board: &Board) -> io::Result<PathBuf> {
        self.write_beside("-before-undo", board.to_toml().as_bytes())
    }

    /// The copy is for its owner only, since the file itself may be.
    fn write_beside(&self, suffix: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let mut stem = self.path.with_extension("").into_os_string();
        stem.push(suffix);
        let path = free_path(stem.as_ref(), "toml");
        atomic::create(&path, bytes).map(|()| path)
    }
}
