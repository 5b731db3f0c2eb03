//! `spellen gotcha end`

use std::time::SystemTime;

use anyhow::Result;

use super::arguments::GameArg;
use super::sentences::{self, EventJson};
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha end spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let (event, game) = self.game.update(|game| Ok(game.end(SystemTime::now())?))?;
        out.answer(&EventJson::of(&event), |text| {
            text.line(sentences::event(&event));
            self.game.say_next(text, &game);
        })
    }
}
