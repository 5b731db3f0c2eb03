//! The tests of the public API.

mod clockwork;
mod custody;
mod drawing;
mod errors;
mod fairness;
mod games;
mod letters;
mod reports;
mod ring;
mod rows;
mod saving;
mod sentences;
mod sign_ups;
mod team_model;
mod teams;
mod twists;

use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` is set.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn round_trip<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// The targets that are due.
fn news(game: &gotcha_core::Game) -> Vec<gotcha_core::Message> {
    let target = |letter: gotcha_core::Letter| {
        if let gotcha_core::News::Target(message) = letter.news { Some(message) } else { None }
    };
    game.due_letters().into_iter().filter_map(target).collect()
}
