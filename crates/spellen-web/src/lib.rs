#![doc = include_str!("../README.md")]

mod chart;
#[cfg(feature = "server")]
mod connections;
#[cfg(feature = "server")]
mod fields;
#[cfg(feature = "server")]
pub mod form;
mod lock;
pub mod page;
#[cfg(feature = "server")]
mod queue;
#[cfg(feature = "server")]
mod request;
#[cfg(feature = "server")]
mod response;
#[cfg(feature = "server")]
mod secrets;
pub mod theme;

pub use self::chart::Chart;
pub use self::lock::lock;
#[cfg(feature = "server")]
pub use {
    self::connections::serve,
    self::fields::Fields,
    self::queue::{Queue, blocking},
    self::request::{BodyError, File, Request},
    self::response::Response,
    self::secrets::{digest, form_key, is_form_key, is_same, unique},
    hyper::{StatusCode, body::Bytes, header},
};
