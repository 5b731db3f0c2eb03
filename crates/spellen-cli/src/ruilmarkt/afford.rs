//! `spellen ruilmarkt afford`

use anyhow::{Context, Result};
use serde::Serialize;
use spellen::ruilmarkt::{AffordOptions, Affordable};

use super::arguments::{MarketArg, StockArgs, TimeArg};
use super::list::Lists;
use super::offers::OfferArgs;
use crate::names::items;
use crate::output::{Answer, Output, Text, say};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen ruilmarkt afford catan-en --have \"7 wool, 3 lumber, grain, ore\" --bank")]
pub(crate) struct Args {
    #[command(flatten)]
    market: MarketArg,
    #[command(flatten)]
    stock: StockArgs,
    /// The goods to look at, in place of all that can be made
    #[arg(long, value_name = "GOODS", allow_hyphen_values = true)]
    want: Option<String>,
    #[command(flatten)]
    offers: OfferArgs,
    #[command(flatten)]
    time: TimeArg,
}

#[derive(Serialize)]
struct Json<'a> {
    afford: &'a [Affordable],
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let loaded = self.market.load()?;
        let lists = self.market.lists(&loaded)?;
        let have = self.stock.read(&lists)?;
        let (market, switched_off) = self.offers.apply(&loaded, &lists)?;

        let mut options = AffordOptions::new().budget(u64::MAX);
        if let Some(goods) = &self.want {
            let goods: Result<Vec<_>> = items(goods).map(|good| lists.good(good)).collect();
            options = options.goods(goods.context("--want")?);
        }

        let afford = market.afford_with(&have, &options, self.time.watcher()?)?;
        out.answer(&Json { afford: &afford }, |text| {
            switched_off.tell(text);
            tell(text, &afford, &lists);
        })
    }
}

fn tell(text: &mut Text, afford: &[Affordable], lists: &Lists<'_>) {
    let row = |row: &Affordable| {
        let most = row.most.map_or("no limit".to_owned(), |most| lists.count(most));
        let doubt = if row.proven { "" } else { "or more" };
        [format!("  {most}"), row.good.clone(), doubt.to_owned()]
    };
    let rows: Vec<_> = afford.iter().filter(|row| row.most != Some(0)).map(row).collect();
    if rows.is_empty() {
        say!(text, "No way was found to make anything from this hand.");
    } else {
        say!(text, "The hand can come to hold any one of these:");
        text.table("><<", rows);
    }

    let unproven = afford.iter().filter(|row| !row.proven).count();
    if unproven > 0 {
        say!(text, "For {unproven} of the goods it is not proven that no more can be had.");
    }
}
