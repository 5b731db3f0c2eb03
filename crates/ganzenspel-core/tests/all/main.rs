//! The tests of the public API.

mod boards;
mod cards;
mod classroom;
mod drama;
mod errors;
mod exercise;
mod fractions;
mod frozen;
mod mangled;
mod naive;
mod odds;
mod play;
mod simulation;
mod tune;

use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` is set.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn round_trip<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
