//! `spellen ganzenspel show`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use maud::html;
use spellen::ganzenspel::Board;
use spellen_repr::page::page;

use super::{BoardArg, drawing, rules};
use crate::output::{Answer, Output, grouped};
use crate::save::{Audience, Destination};

/// The board takes the height that the rules leave, so that all fits on one sheet.
const STYLE: &str = "
@page{size:A4;margin:12mm}
.rules{columns:2 16rem;margin:.8rem 0 0;padding-left:1.1rem;font-size:.85rem;overflow-wrap:anywhere}
.rules li{break-inside:avoid}.board rect{stroke:#8a94a3;stroke-width:.8}
@media print{body{display:flex;flex-direction:column;height:272mm;padding:0}
.board{flex:1 1 0;min-height:90mm}.rules{font-size:8.5pt;line-height:1.3}}
";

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
                board.size() - board.start() <= drawing::MAX_CELLS,
                "--html: a page to play on holds {} squares at most; make the board smaller",
                grouped(drawing::MAX_CELLS)
            );
            let sheet = sheet(&self.board.title(&board), &board);
            Destination::new(path, &self.board.board)?.write(sheet.as_bytes(), Audience::Anyone)?;
        }
        out.answer(&board, |text| text.lines(&board.to_toml()))
    }
}

fn sheet(title: &str, board: &Board) -> String {
    let body = html! {
        h1 { (title) }
        (drawing::to_play_on(board))
        ul.rules { @for rule in rules::in_words(board) { li { (rule) } } }
    };
    page("en", title, &[drawing::STYLE, STYLE].concat(), body)
}
