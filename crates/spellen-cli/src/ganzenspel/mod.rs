//! `spellen ganzenspel`

mod analyse;
mod arguments;
mod ask;
mod compare;
mod design;
mod json;
mod odds_text;
mod play;
mod show;
mod simulate;
mod tune;

use anyhow::Result;

use crate::output::{Answer, Output};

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
