#![doc = include_str!("../README.md")]

mod chest;
mod graph;
mod page;
mod picture;

pub use self::chest::{Chest, ChestError};
pub use self::graph::graph;
pub use self::page::bill_page;
