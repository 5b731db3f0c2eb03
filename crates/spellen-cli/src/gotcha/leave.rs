//! `spellen gotcha leave`

use std::time::SystemTime;

use anyhow::Result;

use super::{GameArg, log};
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  spellen gotcha leave spring.gotcha \"An Peeters\" \"Bert Claes\""
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The players who leave
    #[arg(value_name = "NAME", required = true)]
    names: Vec<String>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let (events, game) =
            self.game.update(|game| Ok(game.leave(&self.names, SystemTime::now())?))?;
        out.answer(&log::Events::of(&events), |text| {
            events.iter().for_each(|event| text.line(log::sentence(event)));
            self.game.say_next(text, &game);
        })
    }
}
