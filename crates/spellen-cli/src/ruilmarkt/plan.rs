//! `spellen ruilmarkt plan`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use spellen::ruilmarkt::{self, Hand, Plan, PlanOptions, Rate, Shortage, Step};

use super::{HandArg, MarketArg, dot, list};
use crate::names::items;
use crate::output::{Answer, Output, Text, counted, grouped, say, warn};
use crate::progress::Bar;
use crate::save::{Audience, Destination};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ruilmarkt plan catan --have \"9 wol, 2 graan\" --want stad --bank --harbour wol
  spellen ruilmarkt plan voorbeeld --want \"2 goud\"    (the bill of materials)")]
pub(crate) struct Args {
    #[command(flatten)]
    market: MarketArg,
    #[command(flatten)]
    hand: HandArg,
    /// The wish list, all of which must be held at once
    #[arg(long, value_name = "GOODS", allow_hyphen_values = true)]
    want: String,
    /// Add 4 of one resource for 1 of any other
    #[arg(long)]
    bank: bool,
    /// Add 2 of this resource for 1 of any other, or with `any`, 3 of each; can be repeated
    #[arg(long, value_name = "GOOD", alias = "harbor")]
    harbour: Vec<String>,
    /// The goods that can be fetched, in place of the market's own
    #[arg(long, value_name = "GOODS")]
    gather: Option<String>,
    /// Answer with the best so far after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0)]
    time_limit: f64,
    /// Also write the plan as a Graphviz graph
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let began = Instant::now();
        ensure!(self.time_limit >= 0.0, "--time-limit: give a number of seconds, such as 10");
        let graph = self
            .dot
            .as_deref()
            .map(|path| Destination::new(path, &self.market.market))
            .transpose()?;
        // The program ends right after, which frees a large market faster than dropping it.
        let plain = std::mem::ManuallyDrop::new(self.market.load()?);
        let names = self.market.names(&plain)?;
        let have = self.hand.read(&plain, &names)?;
        let want = list::hand(&self.want, &plain, &names).context("--want")?;

        let harbour = |good: &str| match good.eq_ignore_ascii_case("any") {
            true => Rate::AnyHarbour,
            false => Rate::Harbour(names.spelling(good).to_owned()),
        };
        let harbours = self.harbour.iter().flat_map(|goods| items(goods)).map(harbour);
        let market = plain.with_rates(harbours.chain(self.bank.then_some(Rate::Bank)))?;
        let mut options = PlanOptions::new().budget(u64::MAX);
        if let Some(goods) = &self.gather {
            let goods = items(goods).map(|good| plain.good(names.spelling(good)));
            options = options.gather(goods.collect::<Result<Vec<_>, _>>().context("--gather")?);
        }

        let (mut bar, limit) = (Bar::new("Searching"), self.time_limit);
        let answer = market.plan_with(&have, want.iter(), &options, move |_| {
            match began.elapsed().as_secs_f64() {
                spent if spent < limit => bar.show(spent / limit),
                _ => ControlFlow::Break(()),
            }
        })?;
        match (graph, answer.plan()) {
            (Some(graph), Some(plan)) => {
                graph.write(dot::graph(plan, &have, &want).as_bytes(), Audience::Anyone)?
            }
            (Some(_), None) => warn("there is no plan to draw, so no graph was written"),
            (None, _) => {}
        }
        let printed = out.answer(&answer, |text| match &answer {
            ruilmarkt::Answer::Optimal(plan) | ruilmarkt::Answer::Feasible(plan) => tell_plan(text, plan, &want),
            ruilmarkt::Answer::Impossible(shortage) => tell_shortage(text, shortage, have.is_empty()),
            _ => say!(text, "Time ran out with no plan, and no proof that there is none. Try a higher --time-limit."),
        });
        Ok(printed?.yes_if(answer.plan().is_some()))
    }
}

fn tell_plan(text: &mut Text, plan: &Plan, want: &Hand) {
    let trades = counted(plan.trades, "trade");
    match plan.lower_bound {
        _ if plan.trades == 0 => say!(text, "The hand holds the whole wish list already."),
        bound if bound == plan.trades => say!(text, "The shortest plan takes {trades}:"),
        bound => say!(
            text,
            "This plan takes {trades}. Time ran out; the shortest takes at least {}.",
            grouped(bound)
        ),
    }
    let mut rows = Vec::new();
    number_steps(&plan.steps, "", &mut rows);
    text.table("<<", rows);
    let spare = plan.left.iter().map(|(good, count)| (good, count - want.count(good)));
    say!(text, "Left over: {}.", list::words(spare.filter(|&(_, count)| count > 0)));
}

fn number_steps(steps: &[Step], outer: &str, rows: &mut Vec<[String; 2]>) {
    let indent = "  ".repeat(outer.matches('.').count());
    for (number, step) in (1..).zip(steps) {
        let number = format!("{outer}{number}.");
        match step {
            Step::Trade { give, get, times, .. } => {
                let (give, get) = (list::words(give.iter()), list::words(get.iter()));
                let times =
                    if *times > 1 { format!(", {} times", grouped(times)) } else { String::new() };
                rows.push([number, format!("{indent}Trade {give} for {get}{times}.")]);
            }
            Step::Block { repeat, steps, .. } => {
                rows.push([number.clone(), format!("{indent}Do this {} times:", grouped(repeat))]);
                number_steps(steps, &number, rows);
            }
            _ => rows.push([number, format!("{step:?}")]),
        }
    }
}

fn tell_shortage(text: &mut Text, shortage: &Shortage, is_bill: bool) {
    let Some(missing) = &shortage.missing else {
        return match shortage.fewest {
            true => say!(
                text,
                "There is no plan, and nothing that can be fetched helps. Name other goods with --gather."
            ),
            false => say!(
                text,
                "There is no plan. Time ran out before it was known what to fetch; try a higher --time-limit."
            ),
        };
    };
    let (start, items) = (
        if is_bill { "From an empty hand" } else { "There is no plan yet. For one" },
        counted(missing.total(), "item"),
    );
    let proof = if shortage.fewest { "no fewer will do" } else { "time ran out, so fewer may do" };
    say!(text, "{start}, fetch {items} ({proof}):");
    text.table(
        "><",
        missing.iter().map(|(good, count)| [format!("  {}", grouped(count)), good.to_owned()]),
    );
    say!(text, "Add that to --have to see the trades.");
}
