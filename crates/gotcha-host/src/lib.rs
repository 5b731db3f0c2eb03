#![doc = include_str!("../README.md")]

pub mod address;
pub mod clock;
mod lock;
#[cfg(feature = "mail")]
pub mod mail;
pub mod mail_merge;
pub mod pages;
pub mod setup;
pub mod sheet;
#[cfg(feature = "site")]
pub mod site;
pub mod store;
pub mod time;
mod words;
