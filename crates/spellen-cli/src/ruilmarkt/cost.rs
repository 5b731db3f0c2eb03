//! `spellen ruilmarkt cost`

use anyhow::{Context, Result, bail};
use serde::Serialize;
use spellen::ruilmarkt::{Cost, GoodError};
use spellen_text::Brief;

use super::arguments::MarketArg;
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
        let lists = self.market.lists(&market)?;
        let want = lists.parse(&self.want).context("--want")?;

        let cost = match market.cost(want) {
            Err(GoodError::NotForSale { name, .. }) => bail!(
                "--want: {} has no price; to see how to get it, use `spellen ruilmarkt bill` or `plan`",
                Brief(&name)
            ),
            cost => cost.context("--want")?,
        };
        out.answer(&Json { cost: &cost }, |text| {
            say!(text, "That costs {}.", market.words(cost.iter()))
        })
    }
}
