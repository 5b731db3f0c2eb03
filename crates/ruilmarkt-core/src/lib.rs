#![doc = include_str!("../README.md")]

mod builder;
mod builtin;
mod cost;
mod goods;
mod hand;
#[cfg(feature = "plan")]
mod integer;
mod lists;
mod market;
mod market_file;
mod offer;
mod offers_file;
#[cfg(feature = "plan")]
mod plan;
mod rates;

pub use builder::{MarketBuilder, MarketError};
pub use cost::Cost;
pub use goods::{Good, GoodError};
pub use hand::{Hand, TradeError};
pub use lists::{bereken_ruilmiddelen, wisselen, wisselen_mogelijk};
pub use market::Ruilmarkt;
pub use offer::Offer;
#[cfg(feature = "plan")]
pub use plan::{Answer, Plan, PlanError, PlanOptions, Progress, Shortage, Step};
pub use rates::Rate;

/// The largest count anywhere, 10^18. Every count up to it is exact, and one past it is an error.
pub const MAX_COUNT: u64 = 1_000_000_000_000_000_000;
