//! A plan as a Graphviz graph: goods are ovals, trades are boxes, and an arrow carries its total.

use std::collections::BTreeMap;

use ruilmarkt_core::{Hand, Route, RouteTrade};
use spellen_text::grouped;

/// One offer, paid in one way, wherever it stands in the plan.
struct Node<'p> {
    trade: RouteTrade<'p>,
    steps: Vec<&'p str>,
}

/// What is noted on the oval of a good.
struct Counts {
    have: u64,
    fetch: u64,
    want: u64,
    spare: u64,
}

/// The graph of a route from this hand.
///
/// ```
/// use ruilmarkt_core::Ruilmarkt;
///
/// let market = Ruilmarkt::builtin("catan-en")?;
/// let hand = market.hand([("lumber", 5)])?;
/// let bill = market.bill(&hand, [("road", 1)])?;
/// assert!(ruilmarkt_workshop::graph(&bill.route().ok_or("no bill")?, &hand).starts_with("digraph"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn graph(route: &Route<'_>, have: &Hand) -> String {
    let count = |goods: &BTreeMap<&str, u64>, good: &str| goods.get(good).copied().unwrap_or(0);
    let mut nodes: BTreeMap<(usize, String), Node<'_>> = BTreeMap::new();
    for row in &route.rows {
        let Some(trade) = &row.trade else { continue };
        let node = nodes.entry((trade.offer, trade.give.to_string()));
        let node = node.and_modify(|node| node.trade.times += trade.times);
        node.or_insert(Node { trade: *trade, steps: Vec::new() }).steps.push(&row.number);
    }

    let sides = nodes.values().flat_map(|node| node.trade.give.iter().chain(node.trade.get.iter()));
    let mut goods: Vec<&str> =
        sides.map(|(good, _)| good).chain(route.wished.keys().copied()).collect();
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
            fetch: count(&route.fetched, good),
            want: count(&route.wished, good),
            spare: route.left.count(good) - count(&route.wished, good),
        };
        lines.push(oval(number, &route.market.shown_name(good), &counts));
    }

    let node = |good: &str| goods.partition_point(|&other| other < good);
    for (number, Node { trade, steps }) in nodes.values().enumerate() {
        let label = format!("step {}\\n{} ×", steps.join(", "), grouped(trade.times));
        lines.push(format!(r##"t{number} [label="{label}", shape=box, fillcolor="#eeeeee"]"##));

        let total = |count: u64| grouped(u128::from(count) * u128::from(trade.times));
        for (good, count) in trade.give.iter() {
            lines.push(format!(r#"g{} -> t{number} [label=" {} "]"#, node(good), total(count)));
        }
        for (good, count) in trade.get.iter() {
            lines.push(format!(r#"t{number} -> g{} [label=" {} "]"#, node(good), total(count)));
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

/// In a label, Graphviz reads backslashes and HTML entities.
fn escaped(name: &str) -> String {
    name.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
