#![doc = include_str!("../README.md")]

mod code;
mod exercise;
mod game;
mod language;
mod limits;
mod player;
mod ring;

pub use code::{Code, CodeError};
pub use exercise::{ik_ben_vermoord, ik_heb_gemoord};
pub use game::Game;
pub use game::claim::Claim;
pub use game::error::{NoRing, PlayError, SetupError};
pub use game::event::{Event, EventKind};
pub use game::kill::{BatchError, Kill, Skip};
pub use game::messages::Message;
pub use game::setup::GameOptions;
pub use game::standings::{Score, Status};
pub use language::Language;
pub use player::{Player, PlayerError};
pub use ring::{PlayerId, Ring, RingError, Takeover, Who};
