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

pub(super) fn graph(plan: &Plan, have: &Hand, want: &Hand) -> String {
    let mut trades = BTreeMap::new();
    collect(&plan.steps, "", 1, &mut trades);
    let sides = trades.values().flat_map(|trade| trade.give.iter().chain(trade.get.iter()));
    let mut goods: Vec<&str> = sides.chain(want.iter()).map(|(good, _)| good).collect();
    goods.sort_unstable();
    goods.dedup();

    let mut lines = vec!["rankdir=LR".to_owned()];
    lines.push(
        r#"node [fontname="sans-serif", style=filled]; edge [fontname="sans-serif", fontsize=11]"#
            .into(),
    );
    for (number, &good) in goods.iter().enumerate() {
        let counts = [
            ("have", have.count(good)),
            ("want", want.count(good)),
            ("spare", plan.left.count(good) - want.count(good)),
        ];
        let notes = counts
            .iter()
            .filter(|&&(_, count)| count > 0)
            .map(|(word, count)| format!("\\n{word} {}", grouped(count)));
        let colour = match counts {
            [_, (_, 1..), _] => "#ffd98a",
            [(_, 1..), ..] => "#cfe3f7",
            _ => "white",
        };
        lines.push(format!(
            r#"g{number} [label="{}{}", fillcolor="{colour}"]"#,
            escaped(good),
            String::from_iter(notes)
        ));
    }
    for (offer, trade) in &trades {
        let label = format!("step {}\\n{} ×", trade.steps.join(", "), grouped(trade.times));
        lines.push(format!(r##"t{offer} [label="{label}", shape=box, fillcolor="#eeeeee"]"##));
        for (side, is_paid) in [(trade.give, true), (trade.get, false)] {
            for (good, count) in side.iter() {
                let (good, total) = (
                    goods.partition_point(|&other| other < good),
                    u128::from(count) * u128::from(trade.times),
                );
                let arrow = if is_paid {
                    format!("g{good} -> t{offer}")
                } else {
                    format!("t{offer} -> g{good}")
                };
                lines.push(format!(r#"{arrow} [label=" {} "]"#, grouped(total)));
            }
        }
    }
    format!("digraph plan {{\n  {}\n}}\n", lines.join("\n  "))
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
