//! `spellen ruilmarkt bill`

use std::path::PathBuf;

use anyhow::{Context, Result};
use ruilmarkt_workshop::bill_page;
use spellen::ruilmarkt::Ruilmarkt;

use super::question::QuestionArgs;
use crate::output::{Answer, Output, warn};
use crate::save::Audience;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen ruilmarkt bill minecraft --want-file castle.csv --html castle.html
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
    /// Give the bill of the least cost, with a proof, in place of advice
    #[arg(long)]
    least_cost: bool,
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
        let loaded = args.market.load_until_exit()?;
        let mut question = args.read(loaded, self.cheapest)?;
        if let Some(effort) = self.effort {
            question.market =
                question.market.with_effort(effort.unsigned_abs()).context("--effort")?;
        }

        let (market, want) = (&question.market, question.wishes.goods.clone());
        let options = question.options.clone().least_cost(self.least_cost);
        let mut bill =
            market.bill_with(&question.chest.goods, want, &options, args.time.watcher()?)?;
        question.wishes.take_blocked(&mut bill, market);
        question.draw(graph, || bill.route())?;
        if let Some(file) = page {
            match bill_page(&bill, &question.wishes, &question.chest.skipped) {
                Some(page) => file.write(page.as_bytes(), Audience::Anyone)?,
                None => warn("there is no bill, so no page was written"),
            }
        }

        let printed = out.answer(&question.json(&bill), |text| {
            question.tell(text, &bill.to_string(), Some(&bill), bill.stopped)
        });
        Ok(printed?.yes_if(bill.is_complete()))
    }
}
