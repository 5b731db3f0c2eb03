//! `spellen ruilmarkt plan`

use anyhow::Result;

use super::question::QuestionArgs;
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen ruilmarkt plan catan --have \"9 wol, 2 graan\" --want stad --harbour wol")]
pub(crate) struct Args {
    #[command(flatten)]
    question: QuestionArgs,
    /// Use the least value from the hand, however many trades that takes
    #[arg(long)]
    cheapest: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let args = &self.question;
        let graph = args.destination(args.dot.as_deref())?;
        let loaded = args.market.load_until_exit()?;
        let question = args.read(loaded, self.cheapest)?;

        let (market, want) = (&question.market, question.wishes.goods.clone());
        let answer = market.plan_with(
            &question.chest.goods,
            want,
            &question.options,
            args.time.watcher()?,
        )?;
        let bill = answer.shortage().and_then(|shortage| shortage.bill.as_deref());
        question
            .draw(graph, || answer.plan().map(|plan| plan.route()).or_else(|| bill?.route()))?;

        let json = question.json(&answer);
        let printed = out
            .answer(&json, |text| question.tell(text, &answer.to_string(), bill, answer.stopped()));
        Ok(printed?.yes_if(answer.plan().is_some()))
    }
}
