//! The question that `plan` and `bill` share: a market, a hand and a wish list.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ruilmarkt_workshop::{Chest, Wishes, graph};
use spellen::ruilmarkt::{Bill, Lists, PlanOptions, Route, Ruilmarkt, Stop};

use super::arguments::{
    MarketArg, StockArgs, TimeArg, WithUnknown, goods, is_standard_input, list_file, source_name,
    tell_skipped,
};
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
    #[arg(
        long,
        value_name = "GOODS",
        allow_hyphen_values = true,
        required_unless_present = "want_file"
    )]
    want: Option<String>,
    /// Wishes to add to --want: Litematica's material list, or a file as for --have-file
    #[arg(long, value_name = "FILE")]
    want_file: Option<PathBuf>,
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
    pub(super) wishes: Wishes<'m>,
    pub(super) options: PlanOptions,
    switched_off: SwitchedOff,
}

impl QuestionArgs {
    pub(super) fn read<'m>(&self, loaded: &'m Ruilmarkt, cheapest: bool) -> Result<Question<'m>> {
        let lists = self.market.lists(loaded)?;
        let (chest, wishes) = self.chest_and_wishes(&lists)?;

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
        Ok(Question { market, chest, wishes, options, switched_off })
    }

    fn chest_and_wishes<'m>(&self, lists: &Lists<'m>) -> Result<(Chest, Wishes<'m>)> {
        let files = [&self.want_file, &self.stock.have_file];
        ensure!(
            !files.iter().all(|file| file.as_deref().is_some_and(is_standard_input)),
            "standard input can be only one of --want-file and --have-file; name a file for the other"
        );
        let column = self.stock.column.as_deref();
        let file =
            self.want_file.as_ref().map(|path| list_file(path, column, lists)).transpose()?;
        let chest = self.stock.read(lists, file.as_ref())?;

        let typed = self.want.as_deref().unwrap_or_default();
        let mut wishes = Wishes::typed(lists.totals(typed).context("--want")?);
        if let (Some(path), Some(file)) = (&self.want_file, &file) {
            wishes.add(file, lists).with_context(|| source_name(path))?;
            if !is_standard_input(path) {
                wishes.title = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
            }
            if wishes.is_mostly_unknown {
                warn(format!(
                    "{}: the market does not know most of its items. The list may be in another language; \
                     for Minecraft, set the game to English (US) and export it again",
                    source_name(path)
                ));
            }
        }
        Ok((chest, wishes))
    }

    /// Where an output goes, if it was asked for and is none of the inputs.
    pub(super) fn destination(&self, path: Option<&Path>) -> Result<Option<Destination>> {
        let Some(path) = path else { return Ok(None) };
        for input in self.stock.have_file.iter().chain(&self.want_file).chain(&self.market.pack) {
            Destination::new(path, input)?;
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
        self.tell_as_is(text);
        // An empty bill says that the hand holds everything, which is untrue of the items above.
        let is_empty = |bill: &Bill| bill.is_complete() && bill.cost == 0 && bill.trades == 0;
        if self.wishes.as_is.is_empty()
            || !(self.wishes.goods.is_empty() || bill.is_some_and(is_empty))
        {
            text.lines(words);
        }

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

    pub(super) fn json<T>(&self, answer: T) -> WithUnknown<'_, T> {
        WithUnknown { answer, skipped: &self.chest.skipped, as_is: self.wishes.as_is.clone() }
    }

    fn tell_as_is(&self, text: &mut Text) {
        let rows = self.wishes.as_is_rows(&self.market);
        let Some(largest) = rows.first() else { return };
        let width = self.market.shown_count(largest.count).len();
        say!(text, "Fetch as it is:");
        for row in rows {
            let remark = row.remark.map_or(String::new(), |remark| format!(" ({remark})"));
            say!(text, "  {:>width$}  {}{remark}", self.market.shown_count(row.count), row.name);
        }
    }
}
