//! The tests of the public API.

mod drawing;
mod errors;
mod games;
mod ring;

use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run. `PROPTEST_RNG_SEED` picks others.
fn seeded(cases: u32) -> Config {
    let rng_seed = match Config::default().rng_seed {
        RngSeed::Random => RngSeed::Fixed(1),
        chosen => chosen,
    };
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}

fn round_trip<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
