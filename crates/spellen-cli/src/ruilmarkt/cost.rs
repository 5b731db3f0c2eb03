//! `spellen ruilmarkt cost`

use anyhow::{Context, Result};
use serde::Serialize;
use spellen::ruilmarkt::Cost;

use super::{MarketArg, list};
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen ruilmarkt cost voorbeeld --want \"goud, 2 erts\"")]
pub(crate) struct Args {
    #[command(flatten)]
    market: MarketArg,
    /// The wish list, such as "goud, 2 erts"
    #[arg(long, value_name = "GOODS", allow_hyphen_values = true)]
    want: String,
}

#[derive(Serialize)]
struct Json<'a> {
    cost: &'a Cost,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let market = self.market.load()?;
        let want =
            list::parse(&self.want, &market, &self.market.names(&market)?).context("--want")?;
        let cost = market.cost(want).context("--want")?;
        out.answer(&Json { cost: &cost }, |text| {
            say!(text, "That costs {}.", list::words(cost.iter()))
        })
    }
}
