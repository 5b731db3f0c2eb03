//! `spellen ganzenspel show`

use std::path::PathBuf;

use anyhow::{Context, Result};
use ganzenspel_studio::sheet::{Language, Shape, Sheet};

use super::arguments::BoardArg;
use crate::output::{Answer, Output, warn};
use crate::save::{Audience, Destination};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ganzenspel show oca > mine.toml
  spellen ganzenspel show mine.toml --html board.html
  spellen ganzenspel show ganzenbord --html ganzenbord.html --lang nl")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArg,
    /// Also write A4 pages to play on: the board, its rules, and any cards to cut out
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The language of those pages: en or nl
    #[arg(long, value_name = "TAG", requires = "html", value_parser = language)]
    lang: Option<Language>,
    /// The shape of the track: rows or spiral; a game of the goose is a spiral by default
    #[arg(long, requires = "html", value_parser = shape)]
    shape: Option<Shape>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let board = self.board.load()?;
        if let Some(path) = &self.html {
            let file = Destination::new(path, &self.board.board)?;
            let sheet =
                Sheet::new(&board, self.lang.unwrap_or_default(), self.shape).context("--html")?;
            if let Some(warning) = &sheet.warning {
                warn(warning);
            }
            file.write(sheet.html.as_bytes(), Audience::Anyone)?;
        }
        out.answer(&board, |text| text.lines(&board.to_toml()))
    }
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("choose en for English or nl for Dutch")
}

fn shape(name: &str) -> Result<Shape, &'static str> {
    Shape::from_name(name).ok_or("choose rows or spiral")
}
