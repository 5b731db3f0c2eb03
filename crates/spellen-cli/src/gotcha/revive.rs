//! `spellen gotcha revive`

use anyhow::Result;

use super::arguments::GameArg;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spellen gotcha revive spring.gotcha \"An Peeters\"\n  spellen gotcha revive spring.gotcha --all"
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The players who come back, with a new code
    #[arg(value_name = "NAME", required_unless_present = "all")]
    names: Vec<String>,
    /// Everyone who is out, except those who were taken out with `leave`
    #[arg(long, conflicts_with = "names")]
    all: bool,
    /// Give the same result as another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        self.game.record(out, |game, now| {
            if self.all {
                game.revive_all(self.seed, now)
            } else {
                game.revive(&self.names, self.seed, now)
            }
        })
    }
}
