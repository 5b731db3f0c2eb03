//! The planner beside `microlp`, over many questions of each kind. One question says little, as the
//! ratio differs by a factor of thousands, so this prints a table of its own and uses no criterion.

#![allow(clippy::print_stdout, reason = "it is a program")]

mod counts;

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use spellen::ruilmarkt::{Hand, PlanOptions, Rate, Ruilmarkt};

use self::counts::{Kind, Question};

const KINDS: [(&str, Kind); 3] =
    [("a plan", Kind::Plan), ("the least cost", Kind::Bill), ("advice", Kind::Advice)];
const SEEDS: u64 = 20;
const CATAN_HANDS: u64 = 200;
/// For each side and question. A side that has not ended by then is charged this.
const LIMIT: Duration = Duration::from_secs(1);
/// A quick question is asked again for this long, and its best time counts.
const REPEAT_FOR: Duration = Duration::from_millis(10);

/// Seconds, and whether the search came to its end. For all but advice, that is a proof.
#[derive(Clone, Copy)]
struct Run {
    seconds: f64,
    has_ended: bool,
}

struct Race {
    ours: Run,
    peer: Run,
}

fn main() {
    let mut patterns = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    if patterns.next().is_some_and(|pattern| !"plans".contains(&pattern)) {
        return;
    }

    println!(
        "\n| questions | median time | longest | times as fast | worst | best | ends | `microlp` ends |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let hands: Vec<_> = (0..CATAN_HANDS).map(catan).collect();
    for (name, kind) in KINDS {
        let asked = hands.iter().filter(|(market, have, want)| {
            let has_plan = market.plan(have, want.iter()).unwrap().plan().is_some();
            has_plan == (kind == Kind::Plan)
        });
        let races = asked.map(|(market, have, want)| {
            race(&Question::new(market, have.clone(), want.clone(), kind))
        });
        report(&format!("Catan, {name}"), races.collect());
    }

    for offers in [150, 1500, 15_000] {
        for (name, kind) in KINDS {
            let races = (0..SEEDS).map(|seed| crafting(offers, seed, kind));
            report(&format!("{offers} recipes, {name}"), races.collect());
        }
    }
}

fn report(name: &str, races: Vec<Race>) {
    let mut times: Vec<f64> = races.iter().map(|race| race.ours.seconds).collect();
    times.sort_by(f64::total_cmp);
    let ratios = races.iter().map(|race| race.peer.seconds / race.ours.seconds);
    let mean = (ratios.clone().map(f64::ln).sum::<f64>() / races.len() as f64).exp();
    println!(
        "| {name} | {:.1?} | {:.1?} | {mean:.1} | {:.2} | {:.0} | {} of {} | {} |",
        Duration::from_secs_f64(times[times.len() / 2]),
        Duration::from_secs_f64(times[times.len() - 1]),
        ratios.clone().fold(f64::INFINITY, f64::min),
        ratios.fold(0.0, f64::max),
        races.iter().filter(|race| race.ours.has_ended).count(),
        races.len(),
        races.iter().filter(|race| race.peer.has_ended).count(),
    );
}

/// A bot's turn: a hand of 7 to 18 cards, the bank, up to two harbours, and one or two buildings.
fn catan(seed: u64) -> (Ruilmarkt, Hand, Hand) {
    const RESOURCES: [&str; 5] = ["hout", "steen", "wol", "graan", "erts"];
    const BUILDINGS: [&str; 4] = ["straat", "dorp", "stad", "ontwikkelingskaart"];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut draw = |from: &[&'static str], least: usize, most: usize| -> Vec<_> {
        let count = rng.random_range(least..=most);
        (0..count).map(|_| (from[rng.random_range(0..from.len())], 1)).collect()
    };

    let harbours = draw(&RESOURCES, 0, 2).into_iter().map(|(good, _)| Rate::Harbour(good.into()));
    let market = Ruilmarkt::builtin("catan").unwrap().with_rates(harbours).unwrap();
    let have = market.hand(draw(&RESOURCES, 7, 18)).unwrap();
    let want = market.hand(draw(&BUILDINGS, 1, 2)).unwrap();
    (market, have, want)
}

/// Five tiers of goods, each made in batches from the tier below, and one in four in two ways. A
/// tenth of the recipes have a by-product, a tenth a tool, and a tenth can be recycled at a loss.
fn crafting(recipes: usize, seed: u64, kind: Kind) -> Race {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let width = recipes / 5;
    let good = |tier: usize, number: usize| format!("{tier}-{number}");
    let raw = || (0..width).map(|number| good(0, number));

    let mut market = Ruilmarkt::builder().goods(raw()).gather(raw());
    for tier in 1..5 {
        for number in (0..width).chain(0..width / 4) {
            let batch = [1, 1, 2, 4][rng.random_range(0..4)];
            let mut get = BTreeMap::from([(good(tier, number), batch)]);
            let mut give = BTreeMap::new();
            for _ in 0..rng.random_range(1..=3) {
                give.insert(good(tier - 1, rng.random_range(0..width)), rng.random_range(1..=4));
            }

            if rng.random_bool(0.1) {
                market = market.offer([(good(tier, number), 4 * batch)], give.clone());
            }
            if rng.random_bool(0.1) {
                get.entry(good(rng.random_range(0..=tier), rng.random_range(0..width)))
                    .or_insert(1);
            }
            if rng.random_bool(0.1) {
                let tool = good(rng.random_range(0..tier), rng.random_range(0..width));
                give.insert(tool.clone(), 1);
                get.insert(tool, 1);
            }
            market = market.offer(give, get);
        }
    }

    let market = market.build().unwrap();
    let have = if kind != Kind::Plan {
        Hand::new(&market)
    } else {
        market.hand(raw().map(|good| (good, 100_000))).unwrap()
    };
    let wishes = (0..5).map(|_| (good(4, rng.random_range(0..width)), rng.random_range(1..=64)));
    let want = market.hand(wishes).unwrap();
    race(&Question::new(&market, have, want, kind))
}

fn race(question: &Question<'_>) -> Race {
    let Question { market, have, want, kind, .. } = question;
    let options = PlanOptions::new().least_cost(*kind == Kind::Bill).budget(u64::MAX);
    let (ours, (cost, stopped)) = best_time(|| {
        let began = Instant::now();
        let watch = |_| if began.elapsed() < LIMIT { Continue(()) } else { Break(()) };
        if *kind != Kind::Plan {
            let bill = market.bill_with(have, want.iter(), &options, watch).unwrap();
            return (bill.fetch.map(|_| bill.cost), bill.stopped);
        }
        let answer = market.plan_with(have, want.iter(), &options, watch).unwrap();
        (answer.plan().map(|plan| plan.trades.into()), answer.stopped())
    });
    let (peer, least) = best_time(|| question.least_by_microlp(LIMIT));

    // The peer ignores order and tools, so its answer is only a lower bound.
    let cost = cost.expect("there is always an answer");
    assert!(least.is_none_or(|least| u128::from(least) <= cost));

    let run = |seconds: f64, has_ended: bool| Run {
        seconds: if has_ended { seconds } else { LIMIT.as_secs_f64() },
        has_ended,
    };
    Race { ours: run(ours, stopped.is_none()), peer: run(peer, least.is_some()) }
}

fn best_time<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let began = Instant::now();
    let mut best = f64::INFINITY;
    loop {
        let lap = Instant::now();
        let result = work();
        best = best.min(lap.elapsed().as_secs_f64());
        if began.elapsed() > REPEAT_FOR {
            return (best, result);
        }
    }
}
