//! `spellen gotcha join`

use std::time::SystemTime;

use anyhow::Result;
use spellen::gotcha::Player;

use super::arguments::{GameArg, address, name_and_address};
use super::sentences::{self, EventJson};
use crate::output::{Answer, Output, warn};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  spellen gotcha join spring.gotcha \"Zoë Maes\" --email zoe@example.org"
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The new player
    name: String,
    /// Their team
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
        let (event, game) =
            self.game.update(|game| Ok(game.join(player, self.seed, SystemTime::now())?))?;

        let name = &game.player(&name)?.name;
        if game.clashes().iter().any(|&(hunter, target)| hunter == name || target == name) {
            warn(format_args!(
                "no place keeps {name} apart from their team, so they stand next to a team-mate"
            ));
        }
        out.answer(&EventJson::of(&event), |text| {
            text.line(sentences::event(&event));
            self.game.say_next(text, &game);
        })
    }
}
