#![doc = include_str!("../README.md")]

mod board;
mod board_file;
mod builder;
mod builtin;
mod dice;
mod game;
#[cfg(feature = "odds")]
mod odds;
mod players;
mod reach;
mod rolls;
#[cfg(feature = "simulate")]
mod simulate;
mod spel;
#[cfg(any(feature = "odds", feature = "simulate"))]
mod study;
mod turn;

pub use board::{Again, Board, Effect, Jumps, Occupied, Overshoot};
pub use builder::{BoardBuilder, BoardError};
pub use dice::{Cup, Dice, DiceError, Throw};
pub use game::{Game, Turn};
#[cfg(feature = "odds")]
pub use odds::{AnalyseError, AnalyseOptions, Method, Odds};
pub use players::{SetupError, TurnError};
#[cfg(feature = "simulate")]
pub use simulate::{SimulateError, SimulateOptions, Simulation};
pub use spel::GanzenSpel;
#[cfg(any(feature = "odds", feature = "simulate"))]
pub use study::{Lengths, Progress};
pub use turn::Event;
