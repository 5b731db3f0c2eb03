//! A valid board, and the ways to make one. Nothing here knows how a turn goes.

mod builder;
mod builtins;
mod check;
mod error;
mod file;
mod in_use;
mod proven;
mod rules;
mod square_file;
mod throws_file;
#[cfg(feature = "toml")]
mod to_toml;
mod valid;
mod words;

pub use self::builder::BoardBuilder;
pub use self::error::BoardError;
#[cfg(any(feature = "odds", feature = "simulate"))]
pub(crate) use self::in_use::Rule;
pub(crate) use self::proven::Proven;
pub(crate) use self::rules::Landing;
pub use self::rules::{Again, Effect, Face, Jumps, Occupied, Overshoot, Penalty, Streak, Traps};
pub use self::valid::Board;
