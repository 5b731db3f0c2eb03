//! `spellen gotcha award`

use anyhow::Result;

use super::arguments::GameArg;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  spellen gotcha award spring.gotcha \"An Peeters\" 3 --for \"the best disguise\""
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The player, living or out
    name: String,
    /// From -1000 to 1000, but not 0
    #[arg(allow_negative_numbers = true)]
    points: i64,
    /// The reason, which the player sees
    #[arg(long = "for", value_name = "TEXT", allow_hyphen_values = true)]
    reason: Option<String>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let reason = self.reason.as_deref().unwrap_or("");
        self.game.record(out, |game, now| game.award(&self.name, self.points, reason, now))
    }
}
