//! A valid board, and the ways to make one. Nothing here knows how a turn goes.

mod builder;
mod builtins;
mod cards;
mod cards_file;
mod check;
mod check_cards;
mod draft;
mod error;
mod file;
mod in_use;
mod pace;
mod proven;
mod quiz;
mod rules;
mod square_file;
mod streak_file;
mod throws_file;
#[cfg(feature = "toml")]
mod to_toml;
mod valid;
mod warning;
mod words;

pub use self::builder::BoardBuilder;
pub(crate) use self::cards::Pile;
pub use self::cards::{Card, Draw, Face, Rival};
pub use self::error::{BoardError, CardError};
#[cfg(any(feature = "odds", feature = "simulate"))]
pub(crate) use self::in_use::Rule;
pub use self::pace::Pace;
pub(crate) use self::proven::Proven;
pub use self::quiz::{Question, Quiz};
pub(crate) use self::rules::Landing;
pub use self::rules::{Again, Effect, Jumps, Occupied, Overshoot, Penalty, Streak, Traps};
pub use self::valid::Board;
pub use self::warning::BoardWarning;
