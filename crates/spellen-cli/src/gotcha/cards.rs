//! `spellen gotcha cards`

use std::path::PathBuf;

use anyhow::Result;
use gotcha_host::pages;

use super::arguments::{GameArg, with_suggestions};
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
        let file = self.game.output(&self.output)?;
        let game = self.game.read_drawn()?;
        let chosen: Result<Vec<_>, _> = self.names.iter().map(|name| game.message(name)).collect();
        let chosen = chosen.map_err(|error| with_suggestions(error, &game))?;

        let mut messages = game.messages();
        messages.retain(|message| chosen.is_empty() || chosen.contains(message));
        file.write(pages::cards(&game, &messages).as_bytes(), Audience::Owner)?;

        out.answer(&serde_json::json!({"cards": messages.len()}), |text| {
            let cards = counted(messages.len(), "card");
            let file = self.output.display();
            if game.is_over() {
                return say!(text, "The game is over, so {file} holds no card.");
            }
            say!(
                text,
                "Wrote {cards} to {file}. Print it from a browser, on one side of the paper."
            );
        })
    }
}
