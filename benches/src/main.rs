//! The benchmarks. Each asserts its answer; `README.md` has the method and the figures.

mod game;
mod goose;
mod lists;
mod minecraft;
mod ring;
mod spel;
mod studio;
mod trade;

use std::time::Duration;

use criterion::Criterion;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args();
    for bench in [
        ring::kill,
        ring::build,
        trade::trade,
        lists::all,
        minecraft::jar_to_bill,
        spel::add_assign,
        goose::odds,
        goose::simulate,
        goose::tune,
        studio::after_a_change,
        game::draw_and_replay,
        game::alone_and_in_teams,
        game::reports_in_the_worst_order,
    ] {
        bench(&mut criterion);
    }
    criterion.final_summary();
}

fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

fn names(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("Speler {number:06}")).collect()
}
