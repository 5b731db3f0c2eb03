//! `spellen gotcha undo`

use anyhow::{Result, bail};

use super::arguments::GameArg;
use super::sentences::{self, EventJson};
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha undo spring.gotcha 12")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The id of an older kill, leave or award, from `log`
    event: Option<usize>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let (event, game) = self.game.change(|change| match self.event {
            Some(id) => Ok(change.game.undo_event(id)?),
            None if change.fell_due.is_empty() => Ok(change.game.undo()?),
            None => bail!(
                "something has just fallen due, so the last event may not be the one that you mean; \
                 look at `spellen gotcha log`, and undo by its id"
            ),
        })?;
        out.answer(&EventJson::of(&event), |text| {
            say!(text, "Took back event {}: {}.", event.id, sentences::what_happened(&event.kind));
            self.game.say_next(text, &game);
        })
    }
}
