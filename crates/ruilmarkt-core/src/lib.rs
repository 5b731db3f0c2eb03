#![doc = include_str!("../README.md")]
//!
//! ## Where to go next
//!
//! Each of these has an example.
//!
//! | to | see |
//! |---|---|
//! | make a market | [`Ruilmarkt`], [`MarketBuilder`], [`Group`], [`Ruilmarkt::with_rates`] |
//! | read what a player types | [`Lists`] |
//! | trade | [`Hand`], [`Offer`], [`Cost`] |
//! | get a bill of materials | [`Ruilmarkt::bill`], [`Bill`], [`Route`] |
//! | get a plan | [`Ruilmarkt::plan`], [`Answer`], [`Plan`], [`Shortage`], [`PlanOptions`] |
//! | see what a hand can buy | [`Ruilmarkt::afford`] |
//! | do the exercise | [`wisselen_mogelijk`], [`wisselen`], [`bereken_ruilmiddelen`] |

#[cfg(feature = "plan")]
mod advice;
mod cost;
mod exercise;
mod goods;
#[cfg(feature = "plan")]
mod graph;
mod group;
mod hand;
#[cfg(feature = "plan")]
mod integer;
mod item;
#[cfg(feature = "plan")]
mod line;
#[cfg(feature = "plan")]
mod linear;
mod market;
#[cfg(feature = "plan")]
mod meter;
mod offer;
#[cfg(feature = "plan")]
mod part;
#[cfg(feature = "plan")]
mod plan;
#[cfg(feature = "plan")]
mod random;
mod text;

pub use cost::Cost;
pub use exercise::{bereken_ruilmiddelen, wisselen, wisselen_mogelijk};
pub use goods::{Good, GoodError};
pub use group::Group;
pub use hand::{Hand, TradeError};
pub use market::{MarketBuilder, MarketError, Rate, Ruilmarkt, Stacks};
pub use offer::Offer;
#[cfg(feature = "plan")]
pub use plan::{
    AffordOptions, Affordable, Answer, Bill, Plan, PlanError, PlanOptions, Progress, Shortage,
    Step, Stop,
};
#[cfg(feature = "lists")]
pub use text::lists::{ListError, Lists};
#[cfg(feature = "plan")]
pub use text::route::{Route, RouteRow, RouteTrade};

/// The largest count anywhere, 10^18. Every count up to it is exact, and one past it is an error.
pub const MAX_COUNT: u64 = 1_000_000_000_000_000_000;
