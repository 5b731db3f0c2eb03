//! `spellen ganzenspel`

mod play;

use std::path::PathBuf;

use anyhow::Result;
use spellen::ganzenspel::Board;

use crate::load::Readers;
use crate::output::{Answer, Output};

/// The Game of the Goose and its kin: play a board, or get its odds
#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  spellen ganzenspel play ganzenbord --players Jan,An")]
pub(crate) enum Command {
    Play(play::Args),
}

impl Command {
    pub(crate) fn run(self, out: Output) -> Result<Answer> {
        match self {
            Self::Play(args) => args.run(out),
        }
    }
}

#[derive(clap::Args)]
struct BoardArg {
    /// A .toml or .json file, or ganzenbord, chutes-and-ladders or voorbeeld
    board: PathBuf,
}

impl BoardArg {
    fn load(&self) -> Result<Board> {
        Readers {
            most_mib: 16,
            builtin: Board::builtin,
            toml: Board::from_toml,
            json: Board::from_json,
        }
        .load(&self.board)
    }
}
