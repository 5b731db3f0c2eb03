//! `spellen gotcha join`

use anyhow::Result;
use spellen::gotcha::{Phase, Player};

use super::arguments::{GameArg, address, name_and_address};
use crate::output::{Answer, Output, say, warn};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  spellen gotcha join spring.gotcha \"Zoë Maes\" --email zoe@example.org"
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The new player
    name: String,
    /// Their team: one to hunt with, or in a game without such teams one to be kept apart from
    #[arg(long)]
    team: Option<String>,
    /// Their address
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    email: Option<String>,
    /// Give the same result as another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let (name, address) = name_and_address(&self.name);
        let mut player = Player::new(&name);
        player.team = self.team;
        player.email = self.email.or(address);
        let (event, game) = self.game.update(|game, now| match game.phase() {
            Phase::SignUp => Ok(game.sign_up(player, now).map(|()| None)?),
            _ => Ok(Some(game.join(player, self.seed, now)?)),
        })?;

        let name = &game.player(&name)?.name;
        let Some(event) = event else {
            let json = serde_json::json!({"kind": "sign_up", "player": name});
            return out.answer(&json, |text| say!(text, "{name} has signed up."));
        };
        if game.keeps_teams_apart()
            && game.clashes().iter().any(|&(hunter, target)| hunter == name || target == name)
        {
            warn(format_args!(
                "no place keeps {name} apart from their team, so they stand next to a team-mate"
            ));
        }
        self.game.answer_with(&event, &game, out)
    }
}
