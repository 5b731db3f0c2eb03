//! `spellen ruilmarkt bill`

use std::path::PathBuf;

use anyhow::{Context, Result};
use spellen::ruilmarkt::Ruilmarkt;

use super::bill_text::BillText;
use super::question::QuestionArgs;
use super::route::Route;
use super::{bill_page, dot};
use crate::output::{Answer, Output, warn};
use crate::save::Audience;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen ruilmarkt bill catan-en --want \"city, 2 road\" --have \"2 ore\" --html bill.html")]
pub(crate) struct Args {
    #[command(flatten)]
    question: QuestionArgs,
    /// What making one trade costs, in the unit of the values [default: a typical item's value]
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        value_parser = clap::value_parser!(i64).range(0..=Ruilmarkt::MAX_EFFORT as i64)
    )]
    effort: Option<i64>,
    /// Count what is used from the hand in the cost too
    #[arg(long)]
    cheapest: bool,
    /// Also write a page to tick off, on a phone or on paper
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let args = &self.question;
        let graph = args.destination(args.dot.as_deref())?;
        let page = args.destination(self.html.as_deref())?;
        let loaded = args.market.load()?;
        let mut question = args.read(&loaded, self.cheapest)?;
        if let Some(effort) = self.effort {
            question.market =
                question.market.with_effort(effort.unsigned_abs()).context("--effort")?;
        }

        let (market, want) = (&question.market, question.want.clone());
        let bill =
            market.bill_with(&question.have, want, &question.options, args.time.watcher()?)?;
        let route = Route::of_bill(&question, &bill);
        let words = BillText { question: &question, bill: &bill, counts_hand: self.cheapest };
        dot::write(graph, route.as_ref())?;
        match (page, &route) {
            (Some(page), Some(route)) => {
                page.write(bill_page::render(&words, route).as_bytes(), Audience::Anyone)?;
            }
            (Some(_), None) => warn("there is no bill, so no page was written"),
            (None, _) => {}
        }

        let printed = out.answer(&bill, |text| {
            question.switched_off.tell(text);
            words.tell(text, route.as_ref());
        });
        Ok(printed?.yes_if(route.is_some()))
    }
}
