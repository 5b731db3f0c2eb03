#![doc = include_str!("../README.md")]
//!
//! ## Where to go next
//!
//! Each of these has an example.
//!
//! | to | see |
//! |---|---|
//! | make a board | [`Board`], [`BoardBuilder`], [`Effect`], [`Card`], [`Quiz`] |
//! | play | [`Game`], [`Turn`], [`Story`], [`Throw`], [`Cup`] |
//! | get the exact odds | [`Board::analyse`], [`Odds`], [`AnalyseOptions`] |
//! | estimate them | [`Board::simulate`], [`Simulation`], [`SimulateOptions`] |
//! | get whichever is quick | [`Board::forecast_with`], [`Forecast`] |
//! | tell them in English | [`Figures`] |
//! | make a board last so long, and fair | [`Board::tune`], [`Tuned`], [`TuneOptions`] |
//! | find the square that matters | [`Board::compare_with`] |
//! | do the exercise | [`GanzenSpel`] |

#[cfg(any(feature = "odds", feature = "simulate"))]
mod analysis;
mod board;
#[cfg(feature = "clauses")]
#[doc(hidden)]
pub mod clauses;
mod deck;
mod dice;
mod event;
mod exercise;
mod game;
mod players;
mod position;
mod reach;
mod rolls;
mod travel;
mod turn;

#[cfg(all(feature = "odds", feature = "simulate"))]
pub use analysis::compare::{CompareOptions, Summary};
#[cfg(all(feature = "odds", feature = "simulate"))]
pub use analysis::figures::Figures;
#[cfg(all(feature = "odds", feature = "simulate"))]
pub use analysis::forecast::{Forecast, ForecastOptions};
#[cfg(feature = "odds")]
pub use analysis::odds::{AnalyseError, AnalyseOptions, Method, Odds, Outline};
#[cfg(feature = "simulate")]
pub use analysis::simulate::{Drama, Places, SimulateError, SimulateOptions, Simulation};
#[cfg(all(feature = "odds", feature = "simulate"))]
pub use analysis::tune::{Change, HeadStarts, Target, TuneError, TuneOptions, Tuned};
#[cfg(any(feature = "odds", feature = "simulate"))]
pub use analysis::{Lengths, Progress};
pub use board::{
    Again, Board, BoardBuilder, BoardError, BoardWarning, Card, CardError, Draw, Effect, Face,
    Jumps, Occupied, Overshoot, Pace, Penalty, Question, Quiz, Rival, Streak, Traps,
};
pub use dice::{Cup, Dice, DiceError, Throw};
pub use event::Event;
pub use exercise::GanzenSpel;
pub use game::{Game, Story, Turn};
pub use players::{SetupError, TurnError};
