//! `spellen gotcha draw`

use anyhow::Result;
use gotcha_host::zone::Zone;
use spellen::gotcha::Order;

use super::arguments::GameArg;
use crate::output::{Answer, Output, counted, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha draw spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// Take the order of signing up as the ring
    #[arg(long, conflicts_with = "seed")]
    in_order: bool,
    /// Give the same result as another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let order = match self.seed {
            Some(seed) => Order::Seeded(seed),
            None if self.in_order => Order::OfSigningUp,
            None => Order::Random,
        };
        let ((), game) = self.game.update(|game, now| Ok(game.draw(order, now)?))?;

        out.answer(&serde_json::json!({"status": "drawn", "players": game.alive()}), |text| {
            let size = counted(game.ring().len(), if game.has_teams() { "team" } else { "player" });
            say!(text, "Drew a ring of {size}. Sign-up has closed.");
            if let Some(start) = game.schedule().start {
                say!(text, "Players see their targets from {}.", Zone::of(&game).minute(start));
            }
            self.game.say_next(text, &game);
        })
    }
}
