//! The question that `plan` and `bill` share: a market, a hand and a wish list.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use spellen::ruilmarkt::{Hand, PlanOptions, Ruilmarkt};

use super::arguments::{MarketArg, StockArgs, TimeArg};
use super::list::Lists;
use super::offers::{OfferArgs, SwitchedOff};
use crate::names::items;
use crate::save::Destination;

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
    #[command(flatten)]
    pub(super) time: TimeArg,
    /// Also write the steps as a Graphviz graph
    #[arg(long, value_name = "FILE")]
    pub(super) dot: Option<PathBuf>,
}

pub(super) struct Question<'m> {
    /// As the flags have changed it.
    pub(super) market: Ruilmarkt,
    pub(super) lists: Lists<'m>,
    pub(super) have: Hand,
    /// Goods and groups.
    pub(super) want: BTreeMap<&'m str, u64>,
    pub(super) options: PlanOptions,
    pub(super) switched_off: SwitchedOff,
}

impl QuestionArgs {
    pub(super) fn read<'m>(&self, loaded: &'m Ruilmarkt, cheapest: bool) -> Result<Question<'m>> {
        let lists = self.market.lists(loaded)?;
        let have = self.stock.read(&lists)?;
        let want = lists.totals(&self.want).context("--want")?;

        let (mut market, switched_off) = self.offers.apply(loaded, &lists)?;
        if let Some(values) = &self.value {
            let values = lists.parse(values).context("--value")?;
            market = market.with_values(values).context("--value")?;
        }

        let mut options = PlanOptions::new().budget(u64::MAX).cheapest(cheapest);
        if let Some(goods) = &self.gather {
            let goods: Result<Vec<_>> = items(goods).map(|good| lists.good(good)).collect();
            options = options.gather(goods.context("--gather")?);
        }
        Ok(Question { market, lists, have, want, options, switched_off })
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
