//! The arguments that several commands share.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ruilmarkt_workshop::Chest;
use serde::Serialize;
use spellen::ruilmarkt::{Hand, Lists, Progress, Ruilmarkt};
use spellen_text::input;

use crate::load::Readers;
use crate::names::items;
use crate::output::{Text, say};
use crate::progress::Bar;

const MAX_MIB: u64 = 64;
const MAX_CHEST_MIB: u64 = 1;
/// The JSON and the page have all.
const MAX_SKIPPED_TOLD: usize = 50;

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
    /// The chest, with what was typed added to it.
    pub(super) fn read(&self, lists: &Lists<'_>) -> Result<Chest> {
        let mut goods = self.typed.read(lists)?;
        let Some(path) = &self.have_file else { return Ok(Chest { goods, skipped: Vec::new() }) };
        let (name, bytes) = if path == Path::new("-") {
            ("standard input".to_owned(), input::standard_input(MAX_CHEST_MIB))
        } else {
            (path.display().to_string(), input::bytes(path, MAX_CHEST_MIB))
        };

        let read = || {
            let chest = Chest::read(&input::decode(&bytes?, None)?.text, lists)?;
            chest.goods.iter().try_for_each(|(good, count)| goods.add(good, count))?;
            anyhow::Ok(Chest { goods, ..chest })
        };
        read().context(name)
    }
}

/// An answer's JSON, with the rows of the chest that were skipped.
#[derive(Serialize)]
pub(super) struct WithSkipped<'a, T> {
    #[serde(flatten)]
    pub(super) answer: T,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub(super) skipped: &'a [String],
}

pub(super) fn tell_skipped(text: &mut Text, chest: &Chest) {
    for row in chest.skipped.iter().take(MAX_SKIPPED_TOLD) {
        say!(text, "Skipped in the chest: {row}");
    }
    if let more @ 1.. = chest.skipped.len().saturating_sub(MAX_SKIPPED_TOLD) {
        say!(text, "Skipped in the chest: {more} more rows.");
    }
}

/// The goods of a flag that takes names without counts.
pub(super) fn goods<'m>(
    typed: &str,
    flag: &'static str,
    lists: &Lists<'m>,
) -> Result<Vec<&'m str>> {
    items(typed).map(|good| lists.good(good)).collect::<Result<_, _>>().context(flag)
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
