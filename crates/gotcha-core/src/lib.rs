#![doc = include_str!("../README.md")]

mod code;
mod error;
mod event;
mod game;
mod kill;
mod links;
mod lists;
mod messages;
mod player;
mod replay;
mod ring;
mod saved;
mod setup;

pub use code::{Code, CodeError};
pub use error::{PlayError, SetupError};
pub use event::{Event, EventKind};
pub use game::Game;
pub use kill::{Claim, Kill};
pub use links::PlayerId;
pub use lists::{ik_ben_vermoord, ik_heb_gemoord};
pub use messages::Message;
pub use player::{Player, PlayerError};
pub use ring::{Ring, RingError, Takeover, Who};
pub use setup::{GameOptions, Language};
