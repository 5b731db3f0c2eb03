//! The question that `plan` and `bill` share: a market, a hand and a wish list.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ruilmarkt_workshop::{Chest, graph};
use spellen::ruilmarkt::{Bill, PlanOptions, Route, Ruilmarkt, Stop};

use super::arguments::{MarketArg, StockArgs, TimeArg, goods, tell_skipped};
use super::offers::{OfferArgs, SwitchedOff};
use crate::output::{Text, say, warn};
use crate::save::{Audience, Destination};

#[derive(clap::Args)]
pub(super) struct QuestionArgs {
    #[command(flatten)]
    pub(super) market: MarketArg,
    #[command(flatten)]
    stock: StockArgs,
    /// The wish list, all of which must be held at once
    #[arg(long, value_name = "GOODS", allow_hyphen_values = true)]
    want: String,
    #[command(flatten)]
    pub(super) offers: OfferArgs,
    /// What one item is worth, in place of the market's value, such as "40 sam, 3 oil"
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    value: Option<String>,
    /// The goods that can be fetched, in place of the market's own
    #[arg(long, value_name = "GOODS")]
    gather: Option<String>,
    /// More goods that can be fetched
    #[arg(long, value_name = "GOODS")]
    also_gather: Option<String>,
    #[command(flatten)]
    pub(super) time: TimeArg,
    /// Also write the steps as a Graphviz graph
    #[arg(long, value_name = "FILE")]
    pub(super) dot: Option<PathBuf>,
}

pub(super) struct Question<'m> {
    /// As the flags have changed it.
    pub(super) market: Ruilmarkt,
    pub(super) chest: Chest,
    /// Goods and groups.
    pub(super) want: BTreeMap<&'m str, u64>,
    pub(super) options: PlanOptions,
    switched_off: SwitchedOff,
}

impl QuestionArgs {
    pub(super) fn read<'m>(&self, loaded: &'m Ruilmarkt, cheapest: bool) -> Result<Question<'m>> {
        let lists = self.market.lists(loaded)?;
        let chest = self.stock.read(&lists)?;
        let want = lists.totals(&self.want).context("--want")?;

        let (mut market, switched_off) = self.offers.apply(loaded, &lists)?;
        if let Some(values) = &self.value {
            let values = lists.parse(values).context("--value")?;
            market = market.with_values(values).context("--value")?;
        }

        let mut options = PlanOptions::new().budget(u64::MAX).cheapest(cheapest);
        if let Some(typed) = &self.gather {
            options = options.gather(goods(typed, "--gather", &lists)?);
        }
        if let Some(typed) = &self.also_gather {
            options = options.also_gather(goods(typed, "--also-gather", &lists)?);
        }
        Ok(Question { market, chest, want, options, switched_off })
    }

    /// Where an output goes, if it was asked for and is none of the inputs.
    pub(super) fn destination(&self, path: Option<&Path>) -> Result<Option<Destination>> {
        let Some(path) = path else { return Ok(None) };
        if let Some(stock) = &self.stock.have_file {
            Destination::new(path, stock)?;
        }
        Destination::new(path, &self.market.market).map(Some)
    }
}

impl Question<'_> {
    /// Writes the graph, if it was asked for.
    pub(super) fn draw<'a>(
        &self,
        file: Option<Destination>,
        route: impl FnOnce() -> Option<Route<'a>>,
    ) -> Result<()> {
        let Some(file) = file else { return Ok(()) };
        match route() {
            Some(route) => {
                file.write(graph(&route, &self.chest.goods).as_bytes(), Audience::Anyone)?
            }
            None => warn("there is no plan to draw, so no graph was written"),
        }
        Ok(())
    }

    /// The answer's own words, and the flags that could give a better one.
    pub(super) fn tell(
        &self,
        text: &mut Text,
        words: &str,
        bill: Option<&Bill>,
        stopped: Option<Stop>,
    ) {
        self.switched_off.tell(text);
        tell_skipped(text, &self.chest);
        text.lines(words);

        match bill {
            Some(bill) if !bill.blocked.is_empty() => {
                say!(text, "If you can fetch such a good, name it with --also-gather.")
            }
            Some(bill) if bill.fetch.is_none() && bill.proven => {
                say!(text, "Name other goods with --gather.")
            }
            Some(bill)
                if bill.guessed && bill.fetch.as_ref().is_some_and(|fetch| !fetch.is_empty()) =>
            {
                say!(text, "Name those goods with --gather, or list them in the market.");
            }
            _ => {}
        }
        if stopped == Some(Stop::Watcher) {
            say!(text, "A higher --time-limit may do better.");
        }
    }
}
