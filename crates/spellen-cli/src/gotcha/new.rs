//! `spellen gotcha new`

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use spellen::gotcha::{Game, GameOptions};

use super::store;
use crate::load;
use crate::output::{Answer, Output, counted, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha new spring.gotcha names.txt")]
pub(crate) struct Args {
    /// The file to make
    game: PathBuf,
    /// A text file with one name a line
    sheet: PathBuf,
    /// Take the sheet's order as the ring
    #[arg(long, conflicts_with = "seed")]
    in_order: bool,
    /// Draw the same ring as in another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        ensure!(
            self.game.symlink_metadata().is_err(),
            "{} exists already; choose another name",
            self.game.display()
        );
        let sheet = || self.sheet.display().to_string();
        let text = load::bytes(&self.sheet, 64).and_then(load::decode).with_context(sheet)?;
        let names = text.lines().filter(|line| !line.trim().is_empty());
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(anyhow::Error::msg)?;
        let options = GameOptions::new().in_order(self.in_order).seed(self.seed);
        let game = Game::new(names, &options, secret, SystemTime::now()).with_context(sheet)?;
        store::create(&self.game, &game)?;
        out.answer(&json!({"status": "drawn", "players": game.alive(), "columns": []}), |text| {
            say!(text, "Drew a ring of {}.", counted(game.alive(), "player"));
        })
    }
}
