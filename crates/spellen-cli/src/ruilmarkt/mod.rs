//! `spellen ruilmarkt`

mod cost;
mod dot;
mod list;
mod plan;
mod trade;

use std::path::PathBuf;

use anyhow::{Context, Result};
use spellen::ruilmarkt::{Hand, Ruilmarkt};

use crate::load::Readers;
use crate::names::Names;
use crate::output::{Answer, Output};

/// A barter market: trade, or find the shortest way to a wish list
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Example:\n  spellen ruilmarkt plan catan --have \"9 wol, 2 graan\" --want stad --harbour wol"
)]
pub(crate) enum Command {
    /// Buy one good at its price, if the hand can pay
    Trade(trade::Args),
    /// Add up what a wish list costs at the market's prices
    Cost(cost::Args),
    /// Find the fewest trades that lead to a wish list, or what is missing for it
    Plan(plan::Args),
}

impl Command {
    pub(crate) fn run(self, out: Output) -> Result<Answer> {
        match self {
            Self::Trade(args) => args.run(out),
            Self::Cost(args) => args.run(out),
            Self::Plan(args) => args.run(out),
        }
    }
}

#[derive(clap::Args)]
struct MarketArg {
    /// A .toml or .json file, or catan or voorbeeld
    market: PathBuf,
}

impl MarketArg {
    fn load(&self) -> Result<Ruilmarkt> {
        let (toml, json) = (Ruilmarkt::from_toml, Ruilmarkt::from_json);
        Readers { most_mib: 64, builtin: Ruilmarkt::builtin, toml, json }.load(&self.market)
    }

    fn names<'m>(&self, market: &'m Ruilmarkt) -> Result<Names<'m>> {
        list::typable(market).with_context(|| self.market.display().to_string())
    }
}

#[derive(clap::Args)]
struct HandArg {
    /// The hand, such as "graan, 3 erts"
    #[arg(
        long,
        value_name = "GOODS",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    have: String,
}

impl HandArg {
    fn read<'m>(&self, market: &'m Ruilmarkt, names: &Names<'m>) -> Result<Hand> {
        list::hand(&self.have, market, names).context("--have")
    }
}
