//! `spellen gotcha shuffle`

use anyhow::Result;

use super::arguments::GameArg;
use crate::output::{Answer, Output, counted, warn};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha shuffle spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// Give the same result as another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let (event, game) = self.game.update(|game, now| Ok(game.shuffle(self.seed, now)?))?;
        if let clashes @ 1.. = game.clashes().len() {
            let hunts = counted(clashes, "hunt");
            warn(format_args!(
                "no ring was found that keeps all teams and pairs apart; they meet in {hunts}"
            ));
        }
        self.game.answer_with(&event, &game, out)
    }
}
