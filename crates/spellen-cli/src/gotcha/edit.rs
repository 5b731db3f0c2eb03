//! `spellen gotcha edit`

use anyhow::{Context, Result};

use super::arguments::{GameArg, address, name_and_address};
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  spellen gotcha edit spring.gotcha \"An Peters\" --name \"An Peeters\" --set Study=Biology"
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The player
    #[arg(value_name = "NAME")]
    player: String,
    /// Their new name
    #[arg(long, required_unless_present_any = ["email", "team", "rename_team", "set", "new_code", "new_link"])]
    name: Option<String>,
    /// Their new address, or "" for none
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    email: Option<String>,
    /// Their new team, or "" for none; where teams hunt together, only until the draw
    #[arg(long)]
    team: Option<String>,
    /// A new name for their whole team
    #[arg(long, value_name = "NAME", conflicts_with = "team")]
    rename_team: Option<String>,
    /// The new text of a shown column; can be repeated
    #[arg(long, value_name = "COLUMN=TEXT")]
    set: Vec<String>,
    /// Give them a new code, since the old one has leaked
    #[arg(long)]
    new_code: bool,
    /// Give them a new link to their page, since the old one has leaked
    #[arg(long)]
    new_link: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let (name, game) = self.game.update(|game, now| {
            let mut player = game.player(&self.player)?.clone();
            if let Some(typed) = &self.name {
                let (name, address) = name_and_address(typed);
                player.name = name;
                player.email = address.or(player.email);
            }
            player.email = self.email.clone().or(player.email);
            player.team = self.team.clone().or(player.team);
            for change in &self.set {
                let (column, cell) = change.split_once('=').context("--set: write COLUMN=TEXT")?;
                player = player.about(column, cell);
            }

            let name = player.name.clone();
            game.edit(&self.player, player)?;
            if let Some(team) = &self.rename_team {
                game.rename_team(&name, team)?;
            }
            if self.new_code {
                game.renew_code(&name, now)?;
            }
            if self.new_link {
                game.renew_token(&name, now)?;
            }
            Ok(name)
        })?;

        let player = game.player(&name)?;
        let json =
            serde_json::json!({"name": player.name, "email": player.email, "about": player.about});
        out.answer(&json, |text| {
            say!(text, "Changed {}.", player.name);
            self.game.say_next(text, &game);
        })
    }
}
