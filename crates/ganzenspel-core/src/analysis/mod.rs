//! The exact odds and the simulation, and what they share.

#[cfg(all(feature = "odds", feature = "simulate"))]
pub(crate) mod compare;
mod landings;
mod lengths;
#[cfg(feature = "odds")]
pub(crate) mod odds;
mod progress;
#[cfg(feature = "simulate")]
pub(crate) mod simulate;
mod start;

pub(crate) use self::landings::ThrowCounts;
pub use self::lengths::Lengths;
pub use self::progress::Progress;
pub(crate) use self::progress::{Cancelled, Meter};
