//! Exact or sampled odds, as `--json` prints them.

use serde::Serialize;
use spellen::ganzenspel::{Drama, Forecast, Lengths, Method};

/// A field that was asked for is there, also if it is `null`.
#[derive(Serialize)]
pub(super) struct OddsJson<'a> {
    win: &'a [f64],
    never: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<f64>,
    mean_turns: Option<f64>,
    mean_throws: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lengths: Option<Option<&'a Lengths>>,
    #[serde(flatten)]
    precision: Precision<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_minutes: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drama: Option<Option<&'a Drama>>,
    #[serde(flatten)]
    places: Option<PlacesJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    landings: Option<&'a [f64]>,
}

/// What was asked for, besides the odds.
#[derive(Clone, Copy, Default)]
pub(super) struct Asked {
    pub(super) lengths: bool,
    pub(super) landings: bool,
    pub(super) drama: bool,
    pub(super) seconds: Option<f64>,
    /// Of a sample.
    pub(super) seed: u64,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Precision<'a> {
    Exact {
        error_bound: f64,
        method: Method,
    },
    Sample {
        games: u64,
        std_error: &'a [f64],
        mean_turns_std_error: Option<f64>,
        mean_throws_std_error: Option<f64>,
        seed: u64,
    },
}

#[derive(Serialize)]
struct PlacesJson<'a> {
    places: &'a [Vec<f64>],
    places_std_error: &'a [Vec<f64>],
    mean_turns_all: Option<f64>,
    mean_turns_all_std_error: Option<f64>,
}

impl<'a> OddsJson<'a> {
    pub(super) fn new(forecast: &'a Forecast, asked: Asked) -> Self {
        let (never, landings, precision, sample) = match forecast {
            Forecast::Exact(odds) => {
                let precision =
                    Precision::Exact { error_bound: odds.error_bound, method: odds.method };
                (odds.never, &odds.landings, precision, None)
            }
            Forecast::Sample(sample) => {
                let precision = Precision::Sample {
                    games: sample.games,
                    std_error: &sample.std_error,
                    mean_turns_std_error: sample.mean_turns_std_error,
                    mean_throws_std_error: sample.mean_throws_std_error,
                    seed: asked.seed,
                };
                (sample.never, &sample.landings, precision, Some(sample))
            }
        };

        let mean_throws = forecast.mean_throws();
        Self {
            win: forecast.win(),
            never,
            unfinished: sample.map(|sample| sample.unfinished),
            mean_turns: forecast.mean_turns(),
            mean_throws,
            lengths: asked.lengths.then(|| forecast.lengths()),
            precision,
            mean_minutes: asked
                .seconds
                .map(|seconds| mean_throws.map(|throws| throws * seconds / 60.0)),
            drama: asked.drama.then(|| sample?.drama.as_ref()),
            places: sample.and_then(|sample| sample.places.as_ref()).map(|places| PlacesJson {
                places: &places.by_seat,
                places_std_error: &places.std_error,
                mean_turns_all: places.mean_turns,
                mean_turns_all_std_error: places.mean_turns_std_error,
            }),
            landings: landings.as_deref().filter(|_| asked.landings),
        }
    }
}
