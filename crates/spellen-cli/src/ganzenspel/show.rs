//! `spellen ganzenspel show`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ganzenspel_studio::sheet::{MAX_SQUARES, sheet};

use super::BoardArg;
use crate::output::{Answer, Output, grouped};
use crate::save::{Audience, Destination};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ganzenspel show oca > mine.toml
  spellen ganzenspel show mine.toml --html board.html")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArg,
    /// Also write an A4 page to play on, with the squares and the rules
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let board = self.board.load()?;
        if let Some(path) = &self.html {
            ensure!(
                board.size() - board.start() <= MAX_SQUARES,
                "--html: a page to play on holds {} squares at most; make the board smaller",
                grouped(MAX_SQUARES)
            );
            let sheet = sheet(&self.board.title(&board), &board);
            Destination::new(path, &self.board.board)?.write(sheet.as_bytes(), Audience::Anyone)?;
        }
        out.answer(&board, |text| text.lines(&board.to_toml()))
    }
}
