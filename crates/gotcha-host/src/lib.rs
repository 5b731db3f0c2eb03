#![doc = include_str!("../README.md")]

pub mod address;
pub mod mail_merge;
pub mod pages;
pub mod setup;
pub mod sheet;
pub mod store;
pub mod time;
mod words;
