//! `spellen gotcha target`

use anyhow::Result;

use super::arguments::{GameArg, with_suggestions};
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha target spring.gotcha \"An Peeters\"")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The player
    name: String,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let game = self.game.read_drawn()?;
        let message = game.message(&self.name).map_err(|error| with_suggestions(error, &game))?;

        out.answer(&message, |text| {
            let name = &message.name;
            if game.is_over() {
                say!(text, "The game is over, so {name} hunts nobody.");
                return text.line(game.status().headline());
            }
            say!(text, "{name} hunts {}.", message.target);
            for (column, cell) in message.about.iter().filter(|(_, cell)| !cell.is_empty()) {
                say!(text, "{column}: {cell}");
            }
            if let Some(mission) = &message.mission {
                say!(text, "Mission: {mission}");
            }
            say!(text, "The code that {name} hands over when killed is {}.", message.code);
        })
    }
}
