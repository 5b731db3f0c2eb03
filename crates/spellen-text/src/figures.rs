//! Chances, lengths and times as they are written.

use crate::{counted, grouped};

/// A chance as a percentage, which never rounds to nothing or to everything.
pub fn points(chance: f64) -> String {
    match 100.0 * chance {
        tiny if tiny > 0.0 && tiny < 1e-6 => "<0.000001".into(),
        small if small > 0.0 && small < 0.01 => {
            format!("{small:.0$}", (1.0 - small.log10().floor()) as usize)
        }
        nearly if nearly > 99.99 && nearly < 100.0 - 1e-7 => ">99.99".into(),
        points => format!("{points:.2}"),
    }
}

/// `45 minutes`, `7.5 minutes`
pub fn minutes(seconds: f64) -> String {
    match (seconds / 6.0).round() / 10.0 {
        minutes if minutes < 100.0 && minutes.fract() != 0.0 => format!("{minutes:.1} minutes"),
        minutes => counted(format_args!("{minutes:.0}"), "minute"),
    }
}

/// ` ± 0.25`, or nothing if the error is not known.
pub fn plus_or_minus(error: Option<f64>) -> String {
    match error {
        Some(small) if (0.0005..0.005).contains(&small) => format!(" ± {small:.3}"),
        Some(error) => format!(" ± {error:.2}"),
        None => String::new(),
    }
}

/// `39.24`, `12,500`
pub fn mean_figure(mean: f64) -> String {
    if mean < 1000.0 { format!("{mean:.2}") } else { grouped(format_args!("{mean:.0}")) }
}
