//! The arguments that several commands share.

use std::path::PathBuf;

use anyhow::{Context, Result};
use spellen::ganzenspel::Board;
use spellen_text::Brief;

use super::json::Asked;
use crate::load::Readers;
use crate::names::items;
use crate::output::warn_all;
use crate::save::Destination;

#[derive(clap::Args)]
pub(super) struct BoardArg {
    /// A .toml or .json file, or ganzenbord, oca, chutes-and-ladders or voorbeeld
    pub(super) board: PathBuf,
}

impl BoardArg {
    /// The board's own name, or its file's. The folder is no business of whoever reads a page.
    pub(super) fn title(&self, board: &Board) -> String {
        let file_name =
            || self.board.file_name().unwrap_or_default().to_string_lossy().into_owned();
        board.name().map_or_else(file_name, String::from)
    }

    pub(super) fn load(&self) -> Result<Board> {
        let readers = Readers {
            max_mib: ganzenspel_studio::file::MAX_MIB,
            builtin: Board::builtin,
            toml: Board::from_toml,
            json: Board::from_json,
        };
        let board = readers.load(&self.board)?;
        warn_all(board.warnings().iter().map(|it| format!("{}: {it}", self.board.display())));
        Ok(board)
    }
}

// Where `analyse` and `simulate` begin.
#[derive(clap::Args)]
pub(super) struct FromArg {
    /// Begin with each seat on its square, such as 31,12,0, and seat 1 to move
    #[arg(long, value_name = "SQUARES")]
    from: Option<String>,
}

impl FromArg {
    pub(super) fn squares(&self) -> Result<Option<Vec<u32>>> {
        self.from.as_deref().map(|from| squares("--from", from)).transpose()
    }

    /// The flag to blame if the game cannot be set up.
    pub(super) fn flags(&self) -> &'static str {
        if self.from.is_some() { "--players and --from" } else { "--players" }
    }
}

// What `analyse` and `simulate` can add to their odds.
#[derive(clap::Args)]
pub(super) struct ExtrasArg {
    /// Also find the shortest game, and the turns within which half and 95% end
    #[arg(long)]
    lengths: bool,
    /// Also find how often each square is landed on
    #[arg(long)]
    pub(super) landings: bool,
    /// The time that a throw takes, to give lengths in minutes too
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    pub(super) seconds: Option<f64>,
    /// Also write a page with the board, its landings, the odds and the lengths
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl ExtrasArg {
    /// The page shows them too.
    pub(super) fn needs_lengths(&self) -> bool {
        self.lengths || self.html.is_some()
    }

    pub(super) fn needs_landings(&self) -> bool {
        self.landings || self.html.is_some()
    }

    pub(super) fn asked(&self) -> Asked {
        let Self { landings, seconds, .. } = *self;
        Asked { lengths: self.needs_lengths(), landings, seconds, ..Asked::default() }
    }

    pub(super) fn destination(&self, board: &BoardArg) -> Result<Option<Destination>> {
        self.html.as_deref().map(|path| Destination::new(path, &board.board)).transpose()
    }
}

pub(super) fn squares(flag: &str, list: &str) -> Result<Vec<u32>> {
    let slip =
        |item| format!("{flag}: {} is not a square; write numbers, as in 31,12,0", Brief(item));
    items(list).map(|item| item.parse().with_context(|| slip(item))).collect()
}

/// A length of time, or a number of turns.
pub(super) fn positive(text: &str) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number| (1e-3..=1e6).contains(number));
    number.ok_or_else(|| "give a number from 0.001 to 1000000, such as 10 or 7.5".into())
}
