//! What each [`Part`] buys: the same questions with one part switched off at a time.
//!
//! Each line of the file of questions is a JSON object with the fields of [`Asked`]. To run it:
//!
//! ```sh
//! QUESTIONS=$PWD/questions.jsonl cargo test --release -p ruilmarkt-core --lib survey -- --ignored --nocapture
//! ```

#![allow(clippy::print_stdout, reason = "it prints a table")]

use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;
use std::time::Instant;

use serde::Deserialize;

use crate::part::{Part, Switches};
use crate::{PlanOptions, Ruilmarkt};

/// A quarter of a second or so.
const BUDGET: u64 = 20_000_000;

/// One line of the file of questions.
#[derive(Deserialize)]
struct Asked {
    market: Ruilmarkt,
    have: BTreeMap<String, u64>,
    want: BTreeMap<String, u64>,
    #[serde(default)]
    cheapest: bool,
    /// Whether it asks for a bill, in place of a plan.
    #[serde(default)]
    bill: bool,
    #[serde(default)]
    seed: u64,
}

struct Outcome {
    /// `None` without an answer.
    cost: Option<f64>,
    is_proven: bool,
    seconds: f64,
}

#[test]
#[ignore = "it measures, for minutes, on the questions in the file that QUESTIONS names"]
fn what_each_part_buys() {
    let file = std::fs::read_to_string(std::env::var("QUESTIONS").unwrap()).unwrap();
    let mut pairs: BTreeMap<String, Vec<[Outcome; 2]>> = BTreeMap::new();
    for line in file.lines() {
        let asked: Asked = serde_json::from_str(line).unwrap();
        let (with_all, parts) = asked.ask(None);
        println!("{:?}: {:?} in {:.3} s", asked.want, with_all.cost, with_all.seconds);
        for part in parts {
            let (without, _) = asked.ask(Some(part));
            pairs.entry(format!("{part:?}")).or_default().push([Outcome { ..with_all }, without]);
        }
    }

    println!(
        "| without | questions | answers lost | proofs lost | cost | worst cost | time to a proof |"
    );
    for (part, pairs) in pairs {
        let lost = |has: fn(&Outcome) -> bool| -> i32 {
            pairs.iter().map(|[with, without]| i32::from(has(with)) - i32::from(has(without))).sum()
        };
        let costs = pairs.iter().filter_map(|[with, without]| Some(without.cost? / with.cost?));
        let proven = pairs.iter().filter(|pair| pair.iter().all(|outcome| outcome.is_proven));
        println!(
            "| {part} | {} | {} | {} | {:.3} | {:.2} | {:.2} |",
            pairs.len(),
            lost(|outcome| outcome.cost.is_some()),
            lost(|outcome| outcome.is_proven),
            geometric_mean(costs.clone()),
            costs.fold(1.0, f64::max),
            geometric_mean(proven.map(|[with, without]| without.seconds / with.seconds)),
        );
    }
}

impl Asked {
    /// Also gives the parts that it called for.
    fn ask(&self, off: Option<Part>) -> (Outcome, Vec<Part>) {
        let switches = Switches { off, seed: self.seed, asked: Vec::new() };
        let began = Instant::now();
        let ((cost, is_proven), switches) = switches.during(|| self.answer());
        let cost = cost.map(|cost| cost.max(1) as f64);
        (Outcome { cost, is_proven, seconds: began.elapsed().as_secs_f64() }, switches.asked)
    }

    /// Its cost, and whether that is proven.
    fn answer(&self) -> (Option<u128>, bool) {
        let (market, want) = (&self.market, self.want.clone());
        let have = market.hand(self.have.clone()).unwrap();
        let options = PlanOptions::new().budget(BUDGET).cheapest(self.cheapest);
        if self.bill {
            let bill = market.bill_with(&have, want, &options, |_| Continue(())).unwrap();
            return ((bill.proven || bill.fetch.is_some()).then_some(bill.cost), bill.proven);
        }

        let answer = market.plan_with(&have, want, &options, |_| Continue(())).unwrap();
        let is_proven = answer.stopped().is_none();
        let cost = match (answer.plan(), answer.shortage()) {
            (Some(plan), _) => Some(if self.cheapest { plan.value } else { plan.trades.into() }),
            (_, Some(shortage)) if is_proven || shortage.then.is_some() => Some(shortage.value),
            _ => None,
        };
        (cost, is_proven)
    }
}

fn geometric_mean(ratios: impl Iterator<Item = f64>) -> f64 {
    let logarithms: Vec<f64> = ratios.map(f64::ln).collect();
    (logarithms.iter().sum::<f64>() / logarithms.len().max(1) as f64).exp()
}
