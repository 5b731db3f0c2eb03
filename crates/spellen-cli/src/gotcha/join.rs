//! `spellen gotcha join`

use std::time::SystemTime;

use anyhow::{Result, ensure};
use spellen::gotcha::Player;

use super::{GameArg, log, sheet};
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
        let mut player = Player::new(&self.name);
        (player.team, player.email) = (self.team, self.email);
        let (event, game) =
            self.game.update(|game| Ok(game.join(player, self.seed, SystemTime::now())?))?;
        let name = &game.player(&self.name)?.name;
        if game.clashes().iter().any(|&(hunter, target)| hunter == name || target == name) {
            warn(format_args!(
                "no place keeps {name} apart from their team, so they stand next to a team-mate"
            ));
        }
        out.answer(&log::Json::of(&event), |text| {
            say!(text, "{}", log::sentence(&event));
            self.game.say_next(text, &game);
        })
    }
}

/// An address, or nothing.
pub(super) fn address(typed: &str) -> Result<String> {
    let address = sheet::as_address(typed.trim());
    ensure!(
        address.is_some() || typed.trim().is_empty(),
        "write an address such as an@example.org"
    );
    Ok(address.unwrap_or("").to_owned())
}
