#![doc = include_str!("../README.md")]

mod chest;
mod graph;
mod list_file;
pub mod minecraft;
mod page;
mod picture;
mod wishes;

pub use self::chest::Chest;
pub use self::graph::graph;
pub use self::list_file::{ListFile, ListFileError};
pub use self::page::bill_page;
pub use self::wishes::{AsIs, Wishes};
