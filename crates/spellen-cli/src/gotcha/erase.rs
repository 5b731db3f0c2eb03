//! `spellen gotcha erase`

use anyhow::Result;
use gotcha_host::folder::Folder;

use super::arguments::GameArg;
use crate::output::{Answer, Output, say, typed};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen gotcha erase spring.gotcha \"An Peeters\"

This cannot be undone. In a host's folder it includes the copies of the game.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The player, living or out
    name: String,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let folder = Folder::holding(&self.game.path)?;
        let ((label, copies), game) = self.game.update(|game, now| {
            let before = game.clone();
            let label = game.erase(&self.name, now)?;
            let copies =
                folder.map(|folder| folder.erase_in_copies(&self.game.path, &before, &self.name));
            Ok((label, copies.transpose()?.unwrap_or_default()))
        })?;

        let files: Vec<_> = copies.iter().map(|copy| copy.to_string_lossy()).collect();
        out.answer(&serde_json::json!({"label": label, "copies": files}), |text| {
            say!(text, "The player's name, address and answers are erased.");
            if let Some(label) = &label {
                say!(text, "Kills by them and of them still count, under the name \"{label}\".");
            }
            for copy in &copies {
                say!(text, "They are also erased from the copy {}.", typed(copy));
            }
            say!(text, "Other backups, and cards or files that you made earlier, still have them.");
            self.game.say_next(text, &game);
        })
    }
}
