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
//! | play in teams | [`TeamRule`], [`Team`], [`Game::team_token`] |
//! | run on a clock | [`Game::set_period`], [`Deadline`], [`Game::catch_up`], [`Game::pause`], [`Held`] |
//! | liven it up | [`Game::make_wanted`], [`Game::revive`], [`WinnerRule`], [`Scoring`] |
//! | record kills | [`Game::report_kill`], [`Game::kill`], [`Claim`], [`Code`], [`Game::kill_in_any_order`] |
//! | correct a mistake | [`Game::undo`], [`Game::edit`] |
//! | tell players | [`Game::deliver`], [`Letter`], [`Outlook`] |
//! | publish the scores | [`Game::status`], [`Ending`] |
//! | keep just a ring | [`Ring`] |
//! | do the exercise | [`ik_heb_gemoord`], [`ik_ben_vermoord`] |

#[cfg(feature = "game")]
mod code;
mod exercise;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod language;
#[cfg(feature = "game")]
mod limits;
#[cfg(feature = "game")]
mod player;
mod ring;
#[cfg(feature = "game")]
mod roster;

pub use exercise::{ik_ben_vermoord, ik_heb_gemoord};
pub use ring::{PlayerId, Ring, RingError, Takeover, Who};
#[cfg(feature = "game")]
pub use {
    code::{Code, CodeError},
    game::Game,
    game::batch::result::{Batch, Fault, Skip},
    game::catch_up::Due,
    game::changes::{Changes, GameId, ListChanges},
    game::claim::Claim,
    game::ending::{Ending, WinnerRule},
    game::error::{NoRing, PlayError, SetupError},
    game::event::{Event, EventKind},
    game::history::History,
    game::hold::Held,
    game::kill::Kill,
    game::letters::{Letter, News},
    game::messages::{Message, Target},
    game::outlook::{Outlook, Threat},
    game::penalty::Penalty,
    game::phase::Phase,
    game::points::Scoring,
    game::rows::{RowError, RowOutcome},
    game::schedule::{Deadline, Schedule},
    game::setup::GameOptions,
    game::sign_ups::Order,
    game::standings::{Score, Status, TeamScore},
    game::teams::{KeptApart, Team, TeamRule},
    game::wanted::Wanted,
    language::{Language, UnknownLanguage},
    player::{Player, PlayerError},
    roster::{NamesakeError, Roster, RosterNote},
};
