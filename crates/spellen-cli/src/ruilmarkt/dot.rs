//! A plan as a Graphviz graph: goods are ovals, trades are boxes, and an arrow carries its total.

use std::collections::BTreeMap;

use spellen::ruilmarkt::{Cost, Hand, Plan, Step};

use crate::output::{grouped, harmless};

/// One offer, wherever it stands in the plan.
struct Trade<'p> {
    give: &'p Cost,
    get: &'p Cost,
    times: u64,
    steps: Vec<String>,
}

/// What is noted on the oval of a good.
struct Counts {
    have: u64,
    fetch: u64,
    want: u64,
    spare: u64,
}

/// The plan starts from `have`, with what is `fetched` added.
pub(super) fn graph(plan: &Plan, have: &Hand, fetched: &Cost, want: &Hand) -> String {
    let mut trades = BTreeMap::new();
    collect(&plan.steps, "", 1, &mut trades);
    let sides = trades.values().flat_map(|trade| trade.give.iter().chain(trade.get.iter()));
    let mut goods: Vec<&str> = sides.chain(want.iter()).map(|(good, _)| good).collect();
    goods.sort_unstable();
    goods.dedup();

    let mut lines = vec![
        "rankdir=LR".to_owned(),
        r#"node [fontname="sans-serif", style=filled]; edge [fontname="sans-serif", fontsize=11]"#
            .to_owned(),
    ];
    for (number, &good) in goods.iter().enumerate() {
        let counts = Counts {
            have: have.count(good),
            fetch: fetched.count(good),
            want: want.count(good),
            spare: plan.left.count(good) - want.count(good),
        };
        lines.push(oval(number, good, &counts));
    }

    let node = |good: &str| goods.partition_point(|&other| other < good);
    for (offer, trade) in &trades {
        let label = format!("step {}\\n{} ×", trade.steps.join(", "), grouped(trade.times));
        lines.push(format!(r##"t{offer} [label="{label}", shape=box, fillcolor="#eeeeee"]"##));

        let total = |count: u64| grouped(u128::from(count) * u128::from(trade.times));
        for (good, count) in trade.give.iter() {
            lines.push(format!(r#"g{} -> t{offer} [label=" {} "]"#, node(good), total(count)));
        }
        for (good, count) in trade.get.iter() {
            lines.push(format!(r#"t{offer} -> g{} [label=" {} "]"#, node(good), total(count)));
        }
    }
    format!("digraph plan {{\n  {}\n}}\n", lines.join("\n  "))
}

fn oval(number: usize, good: &str, counts: &Counts) -> String {
    let Counts { have, fetch, want, spare } = *counts;
    let mut label = escaped(good);
    for (word, count) in [("have", have), ("fetch", fetch), ("want", want), ("spare", spare)] {
        if count > 0 {
            label += &format!("\\n{word} {}", grouped(count));
        }
    }

    let colour = match (want, fetch, have) {
        (1.., _, _) => "#ffd98a",
        (_, 1.., _) => "#d3edcf",
        (_, _, 1..) => "#cfe3f7",
        _ => "white",
    };
    format!(r#"g{number} [label="{label}", fillcolor="{colour}"]"#)
}

fn collect<'p>(
    steps: &'p [Step],
    outer: &str,
    rounds: u64,
    trades: &mut BTreeMap<usize, Trade<'p>>,
) {
    for (number, step) in (1..).zip(steps) {
        match step {
            Step::Trade { give, get, times, offer, .. } => {
                let trade = trades.entry(*offer).or_insert(Trade {
                    give,
                    get,
                    times: 0,
                    steps: Vec::new(),
                });
                trade.times += rounds * times;
                trade.steps.push(format!("{outer}{number}"));
            }
            Step::Block { repeat, steps, .. } => {
                collect(steps, &format!("{outer}{number}."), rounds * repeat, trades)
            }
            _ => {}
        }
    }
}

/// In a label, Graphviz reads backslashes and HTML entities.
fn escaped(name: &str) -> String {
    harmless(name).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
