#![doc = include_str!("../README.md")]

pub mod address;
pub mod clock;
#[cfg(feature = "site")]
pub mod folder;
#[cfg(feature = "mail")]
pub mod mail;
pub mod mail_merge;
pub mod pages;
pub mod setup;
pub mod sheet;
#[cfg(feature = "site")]
pub mod site;
pub mod store;
mod text;
pub mod time;
pub mod zone;
