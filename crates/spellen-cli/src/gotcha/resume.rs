//! `spellen gotcha resume`

use anyhow::Result;
use spellen::gotcha::Game;

use super::arguments::GameArg;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha resume spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        self.game.record(out, Game::resume)
    }
}
