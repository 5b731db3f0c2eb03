//! `spellen ganzenspel`

mod analyse;
mod drawing;
mod figures;
mod page;
mod play;
mod simulate;

use std::path::PathBuf;

use anyhow::Result;
use spellen::ganzenspel::Board;

use crate::load::Readers;
use crate::output::{Answer, Output};
use crate::save::Destination;

/// The Game of the Goose and its kin: play a board, or get its odds
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Example:\n  spellen ganzenspel analyse ganzenbord --players 3"
)]
pub(crate) enum Command {
    /// Play one game, and tell it turn by turn
    Play(play::Args),
    /// Find the exact odds: who is favoured, how long a game takes, whether it gets stuck
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Estimate the odds from many games, for any board and any number of players
    Simulate(simulate::Args),
}

impl Command {
    pub(crate) fn run(self, out: Output) -> Result<Answer> {
        match self {
            Self::Play(args) => args.run(out),
            Self::Analyse(args) => args.run(out),
            Self::Simulate(args) => args.run(out),
        }
    }
}

#[derive(clap::Args)]
struct BoardArg {
    /// A .toml or .json file, or ganzenbord, chutes-and-ladders or voorbeeld
    board: PathBuf,
}

impl BoardArg {
    /// Without the folder, which is no business of whoever reads a page.
    fn name(&self) -> String {
        self.board.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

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

// What `analyse` and `simulate` can add to their odds.
#[derive(clap::Args)]
struct ExtrasArg {
    /// Also find the shortest game, and the turns within which half and 95% end
    #[arg(long)]
    lengths: bool,
    /// Also write a page with the board, its landings, the odds and the lengths
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl ExtrasArg {
    /// The page shows them too.
    fn needs_lengths(&self) -> bool {
        self.lengths || self.html.is_some()
    }

    fn destination(&self, board: &BoardArg) -> Result<Option<Destination>> {
        self.html.as_deref().map(|path| Destination::new(path, &board.board)).transpose()
    }
}
