//! `spellen ruilmarkt plan`

use std::path::PathBuf;

use anyhow::{Context, Result};
use spellen::ruilmarkt::{self, Hand, PlanOptions, Ruilmarkt};

use super::arguments::{MarketArg, OfferArgs, StockArgs, TimeArg};
use super::dot;
use super::list::Lists;
use super::plan_text::PlanText;
use crate::names::items;
use crate::output::{Answer, Output, say, warn};
use crate::save::{Audience, Destination};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ruilmarkt plan catan --have \"9 wol, 2 graan\" --want stad --bank --harbour wol
  spellen ruilmarkt plan voorbeeld --want \"2 goud\"    (the bill of materials)")]
pub(crate) struct Args {
    #[command(flatten)]
    market: MarketArg,
    #[command(flatten)]
    stock: StockArgs,
    /// The wish list, all of which must be held at once
    #[arg(long, value_name = "GOODS", allow_hyphen_values = true)]
    want: String,
    #[command(flatten)]
    offers: OfferArgs,
    /// Use the least value from the hand, however many trades that takes
    #[arg(long)]
    cheapest: bool,
    /// What one item is worth, in place of the market's value, such as "40 sam, 3 oil"
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    value: Option<String>,
    /// The goods that can be fetched, in place of the market's own
    #[arg(long, value_name = "GOODS")]
    gather: Option<String>,
    #[command(flatten)]
    time: TimeArg,
    /// Also write the plan as a Graphviz graph
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let graph = self.graph_destination()?;

        let loaded = self.market.load()?;
        let lists = self.market.lists(&loaded)?;
        let have = self.stock.read(&lists)?;
        let want = lists.hand(&self.want).context("--want")?;
        let market =
            self.with_values(self.offers.apply(&loaded, &lists)?, &lists).context("--value")?;

        let options = self.options(&lists)?;
        let answer = market.plan_with(&have, want.iter(), &options, self.time.watcher()?)?;
        if let Some(graph) = graph {
            draw(&graph, &answer, &have, &want)?;
        }

        let printed = out.answer(&answer, |text| {
            PlanText { market: &market, lists: &lists, have: &have, want: &want }
                .tell(text, &answer);
            if answer.plan().is_none() && self.offers.lacks_bank(&market) {
                say!(text, "The bank was left out; add --bank for its 4 for 1.");
            }
        });
        Ok(printed?.yes_if(answer.plan().is_some()))
    }

    fn graph_destination(&self) -> Result<Option<Destination>> {
        let Some(path) = &self.dot else { return Ok(None) };
        if let Some(stock) = &self.stock.have_file {
            Destination::new(path, stock)?;
        }
        Destination::new(path, &self.market.market).map(Some)
    }

    fn with_values(&self, market: Ruilmarkt, lists: &Lists<'_>) -> Result<Ruilmarkt> {
        let Some(values) = &self.value else { return Ok(market) };
        Ok(market.with_values(lists.parse(values)?)?)
    }

    fn options(&self, lists: &Lists<'_>) -> Result<PlanOptions> {
        let options = PlanOptions::new().budget(u64::MAX).cheapest(self.cheapest);
        let Some(goods) = &self.gather else { return Ok(options) };
        let goods: Result<Vec<_>> = items(goods).map(|good| lists.good(good)).collect();
        Ok(options.gather(goods.context("--gather")?))
    }
}

/// Draws the plan, or the one that goes with the bill.
fn draw(graph: &Destination, answer: &ruilmarkt::Answer, have: &Hand, want: &Hand) -> Result<()> {
    let Some(plan) = answer.plan().or(answer.then()) else {
        warn("there is no plan to draw, so no graph was written");
        return Ok(());
    };
    let missing = answer.missing().cloned().unwrap_or_default();
    graph.write(dot::graph(plan, have, &missing, want).as_bytes(), Audience::Anyone)
}
