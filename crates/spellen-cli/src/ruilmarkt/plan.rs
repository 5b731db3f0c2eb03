//! `spellen ruilmarkt plan`

use anyhow::Result;

use super::question::QuestionArgs;
use super::route::Route;
use super::{dot, plan_text};
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen ruilmarkt plan catan --have \"9 wol, 2 graan\" --want stad --bank --harbour wol")]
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
        let loaded = args.market.load()?;
        let question = args.read(&loaded, self.cheapest)?;

        let (market, want) = (&question.market, question.want.clone());
        let answer =
            market.plan_with(&question.have, want, &question.options, args.time.watcher()?)?;
        let plan = answer.plan().or(answer.then());
        let route = plan.map(|plan| Route::of_plan(&question, plan, answer.missing()));
        dot::write(graph, route.as_ref())?;

        let printed = out.answer(&answer, |text| {
            question.switched_off.tell(text);
            plan_text::tell(text, &question, &answer, route.as_ref());
            if answer.plan().is_none() && args.offers.rates.lacks_bank(market) {
                say!(text, "The bank was left out; add --bank for its 4 for 1.");
            }
        });
        Ok(printed?.yes_if(answer.plan().is_some()))
    }
}
