//! `spellen gotcha ring`

use anyhow::Result;
use serde::Serialize;

use super::arguments::GameArg;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha ring spring.gotcha")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
}

#[derive(Serialize)]
struct Json<'a> {
    ring: &'a [&'a str],
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let game = self.game.read_drawn()?;
        let ring: Vec<&str> = game.ring().collect();
        let hunts = ring.iter().zip(ring.iter().cycle().skip(1));
        out.answer(&Json { ring: &ring }, |text| {
            text.table(
                "<<<",
                hunts.map(|(&hunter, &target)| [hunter, "hunts", target].map(String::from)),
            );
        })
    }
}
