//! `spellen ruilmarkt show`

use anyhow::Result;

use super::arguments::MarketArg;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen ruilmarkt show catan-en > my-catan.toml")]
pub(crate) struct Args {
    #[command(flatten)]
    market: MarketArg,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let market = self.market.load()?;
        out.answer(&market, |text| text.lines(&market.to_toml()))
    }
}
