//! The exact odds and the simulation, what they share, and what is built on both.

#[cfg(all(feature = "odds", feature = "simulate"))]
pub(crate) mod compare;
#[cfg(all(feature = "odds", feature = "simulate"))]
pub(crate) mod figures;
#[cfg(all(feature = "odds", feature = "simulate"))]
pub(crate) mod forecast;
mod landings;
mod lengths;
#[cfg(feature = "odds")]
pub(crate) mod odds;
mod progress;
#[cfg(feature = "simulate")]
pub(crate) mod simulate;
mod start;
mod threads;
#[cfg(all(feature = "odds", feature = "simulate"))]
pub(crate) mod tune;

pub(crate) use self::landings::ThrowCounts;
pub use self::lengths::Lengths;
pub use self::progress::Progress;
#[cfg(feature = "simulate")]
pub(crate) use self::progress::Watch;
pub(crate) use self::progress::{Cancelled, Meter};
pub(crate) use self::threads::threads;
