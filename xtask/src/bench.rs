//! `cargo xtask bench`

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::workspace::target_dir;

/// A benchmark, its peer, and how many times as fast it must be.
const RACES: &[(&str, &str, Option<f64>)] = &[
    ("ring_kill/by_id/1000", "ring_kill/hashlink/1000", Some(5.0)),
    ("ring_kill/by_name/1000", "ring_kill/hashlink/1000", Some(1.2)),
    ("ring_kill/by_name/100000", "ring_kill/hashlink/100000", Some(1.0)),
    ("ring_kill/by_name/1000", "ring_kill/vec/1000", Some(50.0)),
    ("market_trade/hand", "market_trade/hashmap", Some(15.0)),
    ("ring_build/ring/1000", "ring_build/hashlink/1000", None),
    ("spel_move/add_assign", "spel_move/hashmap", Some(1.0)),
    ("odds/ganzenbord/3", "odds/scalar/3", None),
    ("odds/relief/3", "odds/ganzenbord/3", Some(0.33)),
    ("odds/cards/3", "odds/ganzenbord/3", Some(0.125)),
    ("odds/swap_cards/3", "odds/ganzenbord/3", Some(0.125)),
    ("odds/again/3", "odds/ganzenbord/3", Some(0.125)),
    ("odds/swap/3", "odds/ganzenbord/3", Some(0.25)),
    ("odds/home/3", "odds/ganzenbord/3", Some(0.25)),
    ("odds/doubles/3", "odds/ganzenbord/3", Some(0.125)),
    ("odds/again_swap/3", "odds/ganzenbord/3", Some(0.067)),
    ("odds/doubles_swap/3", "odds/ganzenbord/3", Some(0.04)),
    ("odds/threads/4", "odds/ganzenbord/4", Some(1.7)),
    ("simulate/ganzenbord/100000", "simulate/scalar/100000", Some(3.5)),
    ("simulate/relief/100000", "simulate/scalar/100000", Some(2.0)),
    ("simulate/cards/100000", "simulate/scalar/100000", Some(2.0)),
    ("simulate/swap_cards/100000", "simulate/scalar/100000", None),
    ("simulate/again/100000", "simulate/scalar/100000", None),
    ("simulate/swap/100000", "simulate/scalar/100000", None),
    ("simulate/home/100000", "simulate/scalar/100000", None),
    ("simulate/deck/100000", "simulate/scalar/100000", Some(0.33)),
    ("simulate/drama/100000", "simulate/ganzenbord/100000", Some(0.1)),
    ("teams/kill/fives", "teams/kill/alone", Some(0.5)),
    ("teams/replay/fives", "teams/replay/alone", Some(0.5)),
    ("studio/change", "studio/analyse", Some(5.0)),
    ("studio/quiz", "studio/analyse", Some(5.0)),
    ("simulate/threads/1000000", "simulate/ganzenbord/1000000", None),
];

/// A benchmark, its size, and ten times that size.
const GROWTH: &[(&str, &str, &str)] = &[
    ("lists/ik_heb_gemoord", "1000", "10000"),
    ("lists/ik_ben_vermoord", "1000", "10000"),
    ("lists/wisselen_mogelijk", "1000", "10000"),
    ("lists/wisselen", "1000", "10000"),
    ("lists/bereken_ruilmiddelen", "1000", "10000"),
    ("ring_build/ring", "1000", "10000"),
    ("odds/apart", "100", "1000"),
    ("odds/blocking", "100", "1000"),
    ("odds/chances", "100", "1000"),
    ("simulate/chances", "100", "1000"),
    ("simulate/squares", "100", "1000"),
    ("simulate/ganzenbord", "100000", "1000000"),
    ("game/draw", "5000", "50000"),
    ("game/replay", "5000", "50000"),
    ("reports/chain", "5000", "50000"),
    ("reports/spree", "5000", "50000"),
];

/// A benchmark, and the seconds that it may take.
const DEADLINES: &[(&str, f64)] = &[
    ("tune/apart/100", 10.0),
    ("tune/swap/100", 10.0),
    ("minecraft/jar_to_bill/100", 1.0),
    ("minecraft/jar_to_bill/1000", 5.0),
];

pub(crate) fn run(sh: &Shell, filter: Option<String>) -> Result<()> {
    // An empty folder, so that both sides of each ratio come from this run.
    let home = target_dir(sh)?.join("xtask-bench");
    sh.remove_path(&home)?;
    cmd!(sh, "cargo bench --locked -p spellen-benches -- {filter...}")
        .env("CRITERION_HOME", &home)
        .run()?;

    println!("\n| benchmark | time | against | times as fast | target |\n|---|---|---|---|---|");
    for &(ours, peer, target) in RACES {
        let (Some(time), Some(theirs)) = (median(&home, ours), median(&home, peer)) else {
            continue;
        };
        let ratio = theirs / time;
        let verdict = target
            .map(|target| format!("{target}, {}", if ratio >= target { "met" } else { "MISSED" }));
        println!(
            "| `{ours}` | {} | `{peer}` | {ratio:.2} | {} |",
            span(time),
            verdict.unwrap_or("none".into())
        );
    }
    for &(name, seconds) in DEADLINES {
        if let Some(time) = median(&home, name) {
            let verdict = if time <= 1e9 * seconds { "met" } else { "MISSED" };
            println!("| `{name}` | {} | | | {seconds} s, {verdict} |", span(time));
        }
    }
    println!("\n| benchmark | sizes | small | large | times as long |\n|---|---|---|---|---|");
    for &(name, small, large) in GROWTH {
        if let [Some(one), Some(ten)] =
            [small, large].map(|size| median(&home, &format!("{name}/{size}")))
        {
            println!(
                "| `{name}` | {small}, {large} | {} | {} | {:.1} |",
                span(one),
                span(ten),
                ten / one
            );
        }
    }
    Ok(())
}

/// In nanoseconds, if the benchmark ran.
fn median(home: &Path, name: &str) -> Option<f64> {
    let json = std::fs::read_to_string(home.join(name).join("new/estimates.json")).ok()?;
    serde_json::from_str::<serde_json::Value>(&json).ok()?["median"]["point_estimate"].as_f64()
}

fn span(nanoseconds: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (size, unit) =
        units.into_iter().find(|&(size, _)| nanoseconds >= size).unwrap_or((1.0, "ns"));
    format!("{:.1} {unit}", nanoseconds / size)
}
