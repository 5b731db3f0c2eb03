#![doc = include_str!("../README.md")]

mod chance;
mod code;
mod draw;
mod error;
mod event;
mod game;
mod kill;
mod links;
mod lists;
mod messages;
mod play;
mod player;
mod replay;
mod ring;
mod saved;
mod setup;
mod standings;
mod undo;

pub use code::{Code, CodeError};
pub use error::{NoRing, PlayError, SetupError};
pub use event::{Event, EventKind};
pub use game::Game;
pub use kill::{BatchError, Claim, Kill, Skip};
pub use links::PlayerId;
pub use lists::{ik_ben_vermoord, ik_heb_gemoord};
pub use messages::Message;
pub use player::{Player, PlayerError};
pub use ring::{Ring, RingError, Takeover, Who};
pub use setup::{GameOptions, Language};
pub use standings::{Score, Status};
