//! `spellen gotcha undo`

use anyhow::Result;

use super::arguments::GameArg;
use super::sentences::{self, EventJson};
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha undo spring.gotcha 12")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The id of an older kill or leave, from `log`
    event: Option<usize>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let (event, game) = self.game.update(|game| match self.event {
            Some(id) => Ok(game.undo_event(id)?),
            None => Ok(game.undo()?),
        })?;
        out.answer(&EventJson::of(&event), |text| {
            say!(text, "Took back event {}: {}.", event.id, sentences::what_happened(&event.kind));
            self.game.say_next(text, &game);
        })
    }
}
