//! The pages that are also files: cards to print, and the scoreboard.

pub(crate) mod bulletin;
mod cards;
pub(crate) mod qr;
mod scoreboard;
pub(crate) mod theme;

pub use self::cards::cards;
pub use self::scoreboard::scoreboard;
