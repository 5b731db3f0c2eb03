//! `spellen ruilmarkt afford`

use anyhow::Result;
use serde::Serialize;
use spellen::ruilmarkt::{AffordOptions, Affordable, Ruilmarkt};

use super::arguments::{MarketArg, StockArgs, TimeArg, WithUnknown, goods, tell_skipped};
use super::offers::OfferArgs;
use crate::output::{Answer, Output, Text, say};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen ruilmarkt afford catan-en --have \"7 wool, 3 lumber, grain, ore\"")]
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
        let chest = self.stock.read(&lists, None)?;
        let (market, switched_off) = self.offers.apply(&loaded, &lists)?;

        let mut options = AffordOptions::new().budget(u64::MAX);
        if let Some(typed) = &self.want {
            options = options.goods(goods(typed, "--want", &lists)?);
        }

        let afford = market.afford_with(&chest.goods, &options, self.time.watcher()?)?;
        out.answer(
            &WithUnknown {
                answer: Json { afford: &afford },
                skipped: &chest.skipped,
                as_is: Default::default(),
            },
            |text| {
                switched_off.tell(text);
                tell_skipped(text, &chest);
                tell(text, &afford, &market);
            },
        )
    }
}

fn tell(text: &mut Text, afford: &[Affordable], market: &Ruilmarkt) {
    let row = |row: &Affordable| {
        let most = row.most.map_or("no limit".to_owned(), |most| market.shown_count(most));
        let doubt = if row.proven { "" } else { "or more" };
        [format!("  {most}"), market.shown_name(&row.good).into(), doubt.to_owned()]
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
