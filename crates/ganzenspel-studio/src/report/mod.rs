//! The page of a board's odds, and a tuning in words.

mod heat_map;
mod page;
mod tuning;

pub use self::page::page;
pub use self::tuning::{Aim, Tuning};
