#![doc = include_str!("../README.md")]

mod drawing;
pub mod file;
mod known;
pub mod report;
pub mod sheet;
pub mod site;
mod words;
