//! The arguments that several commands share.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ruilmarkt_workshop::minecraft::{self, Minecraft};
use ruilmarkt_workshop::{Chest, ListFile};
use serde::Serialize;
use spellen::ruilmarkt::{Hand, Lists, Progress, Ruilmarkt};
use spellen_text::{Brief, input};

use crate::load::Readers;
use crate::names::items;
use crate::output::{Text, note, say};
use crate::progress::Bar;

const MAX_MIB: u64 = 64;
const MAX_LIST_MIB: u64 = 1;
/// The market that stands for the installed game.
const MINECRAFT: &str = "minecraft";
/// The JSON and the page have all.
const MAX_SKIPPED_TOLD: usize = 50;

#[derive(clap::Args)]
pub(super) struct MarketArg {
    /// A .toml or .json file; catan, catan-en or voorbeeld; minecraft for your installed game; or that
    /// game's .jar, or a data pack
    pub(super) market: PathBuf,
    /// A Minecraft data pack or a mod's jar to add on top; can be repeated
    #[arg(long, value_name = "PACK")]
    pub(super) pack: Vec<PathBuf>,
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
    /// The column of a table that has the counts, such as Missing [default: Total]
    #[arg(long, value_name = "HEADING")]
    pub(super) column: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct TimeArg {
    /// Answer with the best so far after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0)]
    time_limit: f64,
}

impl MarketArg {
    pub(super) fn load(&self) -> Result<Ruilmarkt> {
        if self.market == Path::new(MINECRAFT) {
            let (version, jar) = minecraft::newest_release(&minecraft::versions_folder())?;
            note(format!("Using Minecraft {version}, from {}.", jar.display()));
            return self.load_minecraft(&jar);
        }
        // A folder may have the name of a built-in.
        if minecraft::is_pack(&self.market)
            && Ruilmarkt::builtin(&self.market.to_string_lossy()).is_err()
        {
            return self.load_minecraft(&self.market);
        }

        ensure!(
            self.pack.is_empty(),
            "--pack adds to Minecraft's own files; name `minecraft`, a jar or a data pack as the market"
        );
        let readers = Readers {
            max_mib: MAX_MIB,
            builtin: Ruilmarkt::builtin,
            toml: Ruilmarkt::from_toml,
            json: Ruilmarkt::from_json,
        };
        readers.load(&self.market)
    }

    /// It is never freed, since that takes a twentieth of the time of a question about a large market.
    pub(super) fn load_until_exit(&self) -> Result<&'static Ruilmarkt> {
        Ok(Box::leak(Box::new(self.load()?)))
    }

    fn load_minecraft(&self, game: &Path) -> Result<Ruilmarkt> {
        let Minecraft { market, notes } = Minecraft::read(game, &self.pack)?;
        notes.into_iter().for_each(note);
        Ok(market)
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
    /// The chest, with what was typed added to it. `--column` is for the chest unless the wish file has it.
    pub(super) fn read(&self, lists: &Lists<'_>, wish_file: Option<&ListFile>) -> Result<Chest> {
        let mut goods = self.typed.read(lists)?;
        let is_column_taken = wish_file.is_some_and(|file| file.has_column);
        let column = self.column.as_deref().filter(|_| !is_column_taken);
        let file =
            self.have_file.as_ref().map(|path| list_file(path, column, lists)).transpose()?;
        if let Some(column) = column {
            ensure!(
                file.as_ref().is_some_and(|file| file.has_column),
                "--column: no file has a column {}; name one of its header, such as Total, Missing or Available",
                Brief(column)
            );
        }

        let (Some(path), Some(file)) = (&self.have_file, file) else {
            return Ok(Chest { goods, skipped: Vec::new() });
        };
        let read = || {
            let chest = Chest::new(&file, lists)?;
            chest.goods.iter().try_for_each(|(good, count)| goods.add(good, count))?;
            anyhow::Ok(Chest { goods, ..chest })
        };
        read().with_context(|| source_name(path))
    }
}

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub(super) fn source_name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

pub(super) fn list_file(path: &Path, column: Option<&str>, lists: &Lists<'_>) -> Result<ListFile> {
    let read = || {
        let bytes = if is_standard_input(path) {
            input::standard_input(MAX_LIST_MIB)?
        } else {
            input::bytes(path, MAX_LIST_MIB)?
        };
        anyhow::Ok(ListFile::read(&input::decode(&bytes, None)?.text, column, lists)?)
    };
    read().with_context(|| source_name(path))
}

/// An answer's JSON, with the items of the files that the market does not know.
#[derive(Serialize)]
pub(super) struct WithUnknown<'a, T> {
    #[serde(flatten)]
    pub(super) answer: T,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub(super) skipped: &'a [String],
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) as_is: BTreeMap<String, u64>,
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
