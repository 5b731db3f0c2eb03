//! The arguments that several commands share.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use spellen::ruilmarkt::{Hand, Progress, Ruilmarkt};

use super::chest;
use super::list::Lists;
use crate::load::Readers;
use crate::progress::Bar;

const MAX_MIB: u64 = 64;

#[derive(clap::Args)]
pub(super) struct MarketArg {
    /// A .toml or .json file, or catan, catan-en or voorbeeld
    pub(super) market: PathBuf,
}

#[derive(clap::Args)]
pub(super) struct HandArg {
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

// A hand that may be too large to type. Clap would take a doc comment here for the command's own.
#[derive(clap::Args)]
pub(super) struct StockArgs {
    #[command(flatten)]
    typed: HandArg,
    /// A chest to add to --have: a list, a table of names and counts, or JSON; - is standard input
    #[arg(long, value_name = "FILE")]
    pub(super) have_file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct TimeArg {
    /// Answer with the best so far after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0)]
    time_limit: f64,
}

impl MarketArg {
    pub(super) fn load(&self) -> Result<Ruilmarkt> {
        let readers = Readers {
            max_mib: MAX_MIB,
            builtin: Ruilmarkt::builtin,
            toml: Ruilmarkt::from_toml,
            json: Ruilmarkt::from_json,
        };
        readers.load(&self.market)
    }

    pub(super) fn lists<'m>(&self, market: &'m Ruilmarkt) -> Result<Lists<'m>> {
        Lists::new(market).with_context(|| self.market.display().to_string())
    }
}

impl HandArg {
    pub(super) fn read(&self, lists: &Lists<'_>) -> Result<Hand> {
        lists.hand(&self.have).context("--have")
    }
}

impl StockArgs {
    pub(super) fn read(&self, lists: &Lists<'_>) -> Result<Hand> {
        let mut hand = self.typed.read(lists)?;
        if let Some(path) = &self.have_file {
            chest::add(&mut hand, path, lists)?;
        }
        Ok(hand)
    }
}

impl TimeArg {
    /// A watcher that shows progress, and stops a search once the time from now is up.
    pub(super) fn watcher(&self) -> Result<impl FnMut(Progress) -> ControlFlow<()> + use<>> {
        let limit = self.time_limit;
        ensure!(limit >= 0.0, "--time-limit: give a number of seconds, such as 10");

        let began = Instant::now();
        let mut bar = Bar::new("Searching");
        Ok(move |_| match began.elapsed().as_secs_f64() {
            spent if spent < limit => bar.show(spent / limit),
            _ => ControlFlow::Break(()),
        })
    }
}
