//! `spellen ruilmarkt`

mod afford;
mod arguments;
mod bill;
mod cost;
mod offers;
mod plan;
mod question;
mod show;
mod trade;

use anyhow::Result;

use crate::output::{Answer, Output};

/// A barter market: trade, plan, or get a bill of materials
#[derive(clap::Subcommand)]
#[command(
    defer = true,
    after_help = "Example:\n  spellen ruilmarkt plan catan --have \"9 wol, 2 graan\" --want stad --harbour wol"
)]
pub(crate) enum Command {
    /// Make one trade for a good, if the hand can pay
    Trade(trade::Args),
    /// Add up what a wish list costs at the market's prices
    Cost(cost::Args),
    /// Get a bill of materials: what to fetch, and the steps to a wish list
    Bill(bill::Args),
    /// Find the shortest or cheapest way to a wish list, or what is missing for it
    Plan(plan::Args),
    /// Find what a hand can be turned into, and how many of each
    Afford(afford::Args),
    /// Print a market as a file, to read or to vary
    Show(show::Args),
}

impl Command {
    pub(crate) fn run(self, out: Output) -> Result<Answer> {
        match self {
            Self::Trade(args) => args.run(out),
            Self::Cost(args) => args.run(out),
            Self::Bill(args) => args.run(out),
            Self::Plan(args) => args.run(out),
            Self::Afford(args) => args.run(out),
            Self::Show(args) => args.run(out),
        }
    }
}
