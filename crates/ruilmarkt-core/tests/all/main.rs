//! The tests of the public API.

mod advice;
mod bills;
mod brute_force;
mod errors;
mod exercise;
mod first_answers;
mod frozen;
mod groups;
mod mangled;
mod markets;
mod model;
mod objectives;
mod planning;
mod sentences;
mod shortages;
mod trading;

use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` is set.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn round_trip<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
