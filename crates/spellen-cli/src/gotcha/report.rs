//! `spellen gotcha report`

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::Result;
use gotcha_host::pages;

use super::arguments::GameArg;
use crate::output::{Answer, Output, say};
use crate::save::Audience;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha report spring.gotcha -o scores.html")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let file = self.game.output(&self.output)?;
        let game = self.game.read()?;
        file.write(pages::scoreboard(&game, SystemTime::now()).as_bytes(), Audience::Anyone)?;

        out.answer(&serde_json::json!({"alive": game.alive()}), |text| {
            say!(
                text,
                "Wrote the scoreboard to {}. It holds no secrets, so it can be published.",
                self.output.display()
            );
        })
    }
}
