//! `spellen gotcha shuffle`

use std::time::SystemTime;

use anyhow::Result;

use super::arguments::GameArg;
use super::sentences::{self, EventJson};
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
        let (event, game) =
            self.game.update(|game| Ok(game.shuffle(self.seed, SystemTime::now())?))?;
        if let clashes @ 1.. = game.clashes().len() {
            let hunts = counted(clashes, "hunt");
            warn(format_args!(
                "no ring was found that keeps all teams and pairs apart; they meet in {hunts}"
            ));
        }
        out.answer(&EventJson::of(&event), |text| {
            text.line(sentences::event(&event));
            self.game.say_next(text, &game);
        })
    }
}
