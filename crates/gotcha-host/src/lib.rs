//! All that it takes to host a game of Gotcha.

pub mod pages;
pub mod sheet;
pub mod store;
pub mod time;
