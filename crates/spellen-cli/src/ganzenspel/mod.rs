//! `spellen ganzenspel`

mod analyse;
mod ask;
mod compare;
mod design;
mod json;
mod odds_text;
mod play;
mod show;
mod simulate;
mod tune;

use std::path::PathBuf;

use anyhow::{Context, Result};
use spellen::ganzenspel::Board;
use spellen_repr::Brief;

use self::json::Asked;
use crate::load::Readers;
use crate::names::items;
use crate::output::{Answer, Output};
use crate::save::Destination;

/// The Game of the Goose and its kin: play a board, or get its odds
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Example:\n  spellen ganzenspel analyse ganzenbord --players 3"
)]
pub(crate) enum Command {
    /// Make or change a board in the browser, and tune, print and play it there
    Design(design::Args),
    /// Play one game, and tell it turn by turn
    Play(play::Args),
    /// Find the exact odds: who is favoured, how long a game takes, whether it gets stuck
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Estimate the odds from many games, for any board and any number of players
    Simulate(simulate::Args),
    /// Put boards and numbers of players side by side, or find the square that matters most
    Compare(compare::Args),
    /// Move the special squares until a game lasts as long as you like, and is fair
    Tune(tune::Args),
    /// Print a board as a file to vary, or make a page to play on
    Show(show::Args),
}

impl Command {
    pub(crate) fn run(self, out: Output) -> Result<Answer> {
        match self {
            Self::Design(args) => args.run(out),
            Self::Play(args) => args.run(out),
            Self::Analyse(args) => args.run(out),
            Self::Simulate(args) => args.run(out),
            Self::Compare(args) => args.run(out),
            Self::Tune(args) => args.run(out),
            Self::Show(args) => args.run(out),
        }
    }
}

#[derive(clap::Args)]
struct BoardArg {
    /// A .toml or .json file, or ganzenbord, oca, chutes-and-ladders or voorbeeld
    board: PathBuf,
}

impl BoardArg {
    /// The board's own name, or its file's. The folder is no business of whoever reads a page.
    fn title(&self, board: &Board) -> String {
        let file_name =
            || self.board.file_name().unwrap_or_default().to_string_lossy().into_owned();
        board.name().map_or_else(file_name, String::from)
    }

    fn load(&self) -> Result<Board> {
        Readers {
            max_mib: ganzenspel_studio::file::MAX_MIB,
            builtin: Board::builtin,
            toml: Board::from_toml,
            json: Board::from_json,
        }
        .load(&self.board)
    }
}

// Where `analyse` and `simulate` begin.
#[derive(clap::Args)]
struct FromArg {
    /// Begin with each seat on its square, such as 31,12,0, and seat 1 to move
    #[arg(long, value_name = "SQUARES")]
    from: Option<String>,
}

impl FromArg {
    fn squares(&self) -> Result<Option<Vec<u32>>> {
        self.from.as_deref().map(|from| squares("--from", from)).transpose()
    }

    /// The flag to blame if the game cannot be set up.
    fn flags(&self) -> &'static str {
        if self.from.is_some() { "--players and --from" } else { "--players" }
    }
}

// What `analyse` and `simulate` can add to their odds.
#[derive(clap::Args)]
struct ExtrasArg {
    /// Also find the shortest game, and the turns within which half and 95% end
    #[arg(long)]
    lengths: bool,
    /// Also find how often each square is landed on
    #[arg(long)]
    landings: bool,
    /// The time that a turn takes, to give lengths in minutes too
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    seconds: Option<f64>,
    /// Also write a page with the board, its landings, the odds and the lengths
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl ExtrasArg {
    /// The page shows them too.
    fn needs_lengths(&self) -> bool {
        self.lengths || self.html.is_some()
    }

    fn needs_landings(&self) -> bool {
        self.landings || self.html.is_some()
    }

    fn asked(&self) -> Asked {
        let Self { landings, seconds, .. } = *self;
        Asked { lengths: self.needs_lengths(), landings, seconds, ..Asked::default() }
    }

    fn destination(&self, board: &BoardArg) -> Result<Option<Destination>> {
        self.html.as_deref().map(|path| Destination::new(path, &board.board)).transpose()
    }
}

fn squares(flag: &str, list: &str) -> Result<Vec<u32>> {
    let slip =
        |item| format!("{flag}: {} is not a square; write numbers, as in 31,12,0", Brief(item));
    items(list).map(|item| item.parse().with_context(|| slip(item))).collect()
}

/// A length of time, or a number of turns.
fn positive(text: &str) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number| (1e-3..=1e6).contains(number));
    number.ok_or_else(|| "give a number from 0.001 to 1000000, such as 10 or 7.5".into())
}
