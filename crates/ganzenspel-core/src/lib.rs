#![doc = include_str!("../README.md")]

mod board;
mod board_file;
mod builder;
mod builtin;
mod dice;
mod game;
mod players;
mod reach;
mod rolls;
mod spel;
mod turn;

pub use board::{Again, Board, Effect, Jumps, Occupied, Overshoot};
pub use builder::{BoardBuilder, BoardError};
pub use dice::{Cup, Dice, DiceError, Throw};
pub use game::{Game, Turn};
pub use players::{SetupError, TurnError};
pub use spel::GanzenSpel;
pub use turn::Event;
