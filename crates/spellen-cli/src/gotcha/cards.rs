//! `spellen gotcha cards`

use std::path::PathBuf;

use anyhow::Result;

use super::GameArg;
use crate::output::{Answer, Output, counted, say};
use crate::save::Audience;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha cards spring.gotcha -o cards.html")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Only these players
    #[arg(value_name = "NAME")]
    names: Vec<String>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let (file, game) = (self.game.output(&self.output)?, self.game.read()?);
        let chosen: Vec<_> =
            self.names.iter().map(|name| game.message(name)).collect::<Result<_, _>>()?;
        let mut messages = game.messages();
        messages.retain(|message| chosen.is_empty() || chosen.contains(message));
        file.write(super::pages::cards(&game, &messages).as_bytes(), Audience::Owner)?;
        out.answer(&serde_json::json!({"cards": messages.len()}), |text| {
            let (cards, file) = (counted(messages.len(), "card"), self.output.display());
            say!(
                text,
                "Wrote {cards} to {file}. Print it from a browser, on one side of the paper."
            );
        })
    }
}
