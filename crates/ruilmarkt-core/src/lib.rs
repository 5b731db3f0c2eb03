#![doc = include_str!("../README.md")]

mod cost;
mod exercise;
mod goods;
#[cfg(feature = "plan")]
mod graph;
mod hand;
#[cfg(feature = "plan")]
mod integer;
#[cfg(feature = "plan")]
mod line;
#[cfg(feature = "plan")]
mod linear;
mod market;
#[cfg(feature = "plan")]
mod meter;
mod offer;
#[cfg(feature = "plan")]
mod plan;
#[cfg(feature = "plan")]
mod random;

pub use cost::Cost;
pub use exercise::{bereken_ruilmiddelen, wisselen, wisselen_mogelijk};
pub use goods::{Good, GoodError};
pub use hand::{Hand, TradeError};
pub use market::{MarketBuilder, MarketError, Rate, Ruilmarkt};
pub use offer::Offer;
#[cfg(feature = "plan")]
pub use plan::{
    AffordOptions, Affordable, Answer, Plan, PlanError, PlanOptions, Progress, Shortage, Step, Stop,
};

/// The largest count anywhere, 10^18. Every count up to it is exact, and one past it is an error.
pub const MAX_COUNT: u64 = 1_000_000_000_000_000_000;
