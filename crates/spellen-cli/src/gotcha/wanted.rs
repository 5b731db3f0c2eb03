//! `spellen gotcha wanted`

use anyhow::Result;

use super::arguments::GameArg;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spellen gotcha wanted spring.gotcha \"An Peeters\"\n  spellen gotcha wanted spring.gotcha --all --lift"
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The players whom anyone may kill
    #[arg(value_name = "NAME", required_unless_present = "all")]
    names: Vec<String>,
    /// Open season: everyone, also those who join or are revived later
    #[arg(long, conflicts_with = "names")]
    all: bool,
    /// End it for these players, or with --all for everyone
    #[arg(long)]
    lift: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        self.game.record(out, |game, now| match (self.all, self.lift) {
            (false, false) => game.make_wanted(&self.names, now),
            (false, true) => game.lift_wanted(&self.names, now),
            (true, false) => game.open_season(now),
            (true, true) => game.lift_all_wanted(now),
        })
    }
}
