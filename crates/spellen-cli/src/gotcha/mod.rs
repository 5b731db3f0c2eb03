//! `spellen gotcha`

mod kill;
mod new;
mod ring;
mod store;
mod target;

use std::path::PathBuf;

pub(crate) use store::is_database;

use anyhow::Result;
use spellen::gotcha::Game;

use crate::output::{Answer, Output};

/// Gotcha (Assassin): run a live game from a sign-up sheet, in one file
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Example:\n  spellen gotcha new spring.gotcha sign-ups.csv")]
pub(crate) enum Command {
    /// Start a game from a list of names
    New(new::Args),
    /// Record a kill
    Kill(kill::Args),
    /// Show one player's target, mission and code
    Target(target::Args),
    /// Show who hunts whom, for the organiser's eyes only
    Ring(ring::Args),
}

impl Command {
    pub(crate) fn run(self, out: Output) -> Result<Answer> {
        match self {
            Self::New(args) => args.run(out),
            Self::Kill(args) => args.run(out),
            Self::Target(args) => args.run(out),
            Self::Ring(args) => args.run(out),
        }
    }
}

#[derive(clap::Args)]
struct GameArg {
    /// The game's file
    game: PathBuf,
}

impl GameArg {
    fn read(&self) -> Result<Game> {
        store::read(&self.game)
    }

    fn update<T>(&self, change: impl FnOnce(&mut Game) -> Result<T>) -> Result<(T, Game)> {
        store::update(&self.game, change)
    }
}
