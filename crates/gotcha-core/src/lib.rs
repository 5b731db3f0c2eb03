#![doc = include_str!("../README.md")]
//!
//! ## Where to go next
//!
//! Each of these has an example.
//!
//! | to | see |
//! |---|---|
//! | start a game | [`Game::new`], [`GameOptions`], [`Player`], [`Roster`] |
//! | let players sign up | [`Game::open`], [`Game::sign_up`], [`Order`], [`Phase`] |
//! | run on a clock | [`Game::set_period`], [`Deadline`], [`Game::catch_up`], [`Game::pause`] |
//! | liven it up | [`Game::make_wanted`], [`Game::revive`], [`WinnerRule`] |
//! | record kills | [`Game::kill`], [`Claim`], [`Code`], [`Game::kill_in_any_order`] |
//! | correct a mistake | [`Game::undo`], [`Game::edit`] |
//! | tell players | [`Game::message`], [`Game::news`], [`Game::due_letters`] |
//! | publish the scores | [`Game::status`] |
//! | keep just a ring | [`Ring`] |
//! | do the exercise | [`ik_heb_gemoord`], [`ik_ben_vermoord`] |

mod code;
mod exercise;
mod game;
mod language;
mod limits;
mod player;
mod ring;
mod roster;

pub use code::{Code, CodeError};
pub use exercise::{ik_ben_vermoord, ik_heb_gemoord};
pub use game::Game;
pub use game::batch::result::{Batch, Fault, Skip};
pub use game::catch_up::Due;
pub use game::claim::Claim;
pub use game::error::{NoRing, PlayError, SetupError};
pub use game::event::{Event, EventKind};
pub use game::history::History;
pub use game::kill::Kill;
pub use game::letters::{Letter, News};
pub use game::messages::Message;
pub use game::penalty::Penalty;
pub use game::phase::Phase;
pub use game::points::WinnerRule;
pub use game::schedule::{Deadline, Schedule};
pub use game::setup::GameOptions;
pub use game::sign_ups::Order;
pub use game::standings::{Score, Status};
pub use language::Language;
pub use player::{Player, PlayerError};
pub use ring::{PlayerId, Ring, RingError, Takeover, Who};
pub use roster::{NamesakeError, Roster, RosterNote};
