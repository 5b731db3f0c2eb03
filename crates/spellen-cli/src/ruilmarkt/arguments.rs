//! The arguments that several commands share.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use spellen::ruilmarkt::{GoodError, Hand, Progress, Rate, Ruilmarkt};
use spellen_repr::{Brief, Hint, fold, input};

use super::list::{Item, Lists};
use crate::load::Readers;
use crate::names::items;
use crate::output::warn_all;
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
    /// A list to add to --have, with commas or an item a line; unknown goods are skipped
    #[arg(long, value_name = "FILE")]
    pub(super) have_file: Option<PathBuf>,
}

// Which offers the player can use.
#[derive(clap::Args)]
pub(super) struct OfferArgs {
    /// Add 4 of one resource for 1 of any other
    #[arg(long)]
    bank: bool,
    /// Add 2 of this resource for 1 of any other, or with `any`, 3 of each; can be repeated
    #[arg(long, value_name = "GOOD", alias = "harbor")]
    harbour: Vec<String>,
    /// Switch off the offers of this name; can be repeated
    #[arg(long, value_name = "NAME")]
    without: Vec<String>,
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
            add_file(&mut hand, path, lists).with_context(|| path.display().to_string())?;
        }
        Ok(hand)
    }
}

/// A game's inventory holds much that no recipe names, so an unknown good is only a warning.
fn add_file(hand: &mut Hand, path: &Path, lists: &Lists<'_>) -> Result<()> {
    let bytes = input::bytes(path, 1)?;
    let text = input::decode(&bytes, None)?.text;
    let mut skipped = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let place = || format!("line {number}");
        for item in lists.items(line).with_context(place)? {
            match item {
                Item::Known { good, count } => hand.add(good, count).with_context(place)?,
                Item::Unknown(GoodError::Unknown { name, suggestion }) => skipped.push(format!(
                    "{}: line {number}: the market has no good {}, so it is skipped; {}",
                    path.display(),
                    Brief(&name),
                    Hint(&suggestion, "that does no harm if no offer needs it")
                )),
                Item::Unknown(error) => return Err(error).with_context(place),
            }
        }
    }
    warn_all(skipped);
    Ok(())
}

impl OfferArgs {
    /// The market with the player's rates, and without the offers that are switched off.
    pub(super) fn apply(&self, market: &Ruilmarkt, lists: &Lists<'_>) -> Result<Ruilmarkt> {
        let switched_off = self.without.iter().flat_map(|typed| offer_names(market, typed));
        let market = market.without(switched_off).context("--without")?;

        let harbour = |good: &str| {
            if good.eq_ignore_ascii_case("any") {
                Rate::AnyHarbour
            } else {
                Rate::Harbour(lists.spelling(good).to_owned())
            }
        };
        let harbours = self.harbour.iter().flat_map(|goods| items(goods)).map(harbour);
        Ok(market.with_rates(harbours.chain(self.bank.then_some(Rate::Bank)))?)
    }

    /// Whether a harbour was given without the bank, which every player of Catan has.
    pub(super) fn lacks_bank(&self, market: &Ruilmarkt) -> bool {
        !self.harbour.is_empty() && !market.rates().contains(&Rate::Bank)
    }
}

/// The names of offers that match a typed one, or else that: the library refuses it with a hint.
fn offer_names<'a>(market: &'a Ruilmarkt, typed: &'a str) -> BTreeSet<&'a str> {
    let key = fold(typed);
    let names = market.offers().filter_map(|offer| offer.name());
    let matching: BTreeSet<&str> = names.filter(|name| fold(name) == key).collect();
    if matching.is_empty() { [typed].into() } else { matching }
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
