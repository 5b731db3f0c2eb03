//! Odds, games and tunings in plain English, for a terminal or a page.

mod figures;
mod heat_map;
mod numbers;
mod page;
pub mod story;
mod tuning;

pub use self::figures::Figures;
pub use self::numbers::points;
pub use self::page::page;
pub use self::tuning::Tuning;
