//! `spellen gotcha undo`

use anyhow::Result;
use spellen::gotcha::{Due, PlayError};

use super::arguments::GameArg;
use super::sentences::EventJson;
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
            Some(id) => Ok(change.game.undo_event(id, change.now)?),
            None if change.fell_due.iter().any(|due| matches!(due, Due::Recorded(_))) => {
                Err(PlayError::JustFellDue.into())
            }
            None => Ok(change.game.undo(change.now)?),
        })?;
        out.answer(&EventJson::of(&event), |text| {
            say!(text, "Took back event {}: {}.", event.id, event.kind);
            self.game.say_next(text, &game);
        })
    }
}
