//! Sheets as people save and download them.
//!
//! Each kind of file becomes the same table of tidy text. A reader then finds its header in that,
//! and makes sign-ups, kills or pairs of the rows under it.

mod error;
mod formats;
mod headers;
mod kill_columns;
mod kill_times;
mod kills;
mod lists;
mod name_columns;
mod sign_ups;
mod table;
#[cfg(test)]
mod tests;

pub use spellen_text::input::Encoding;

pub use self::error::{SheetError, SheetErrorKind, Warning};
pub use self::formats::{FileOptions, Source};
pub use self::kill_columns::KillColumn;
pub use self::kill_times::TimeProblem;
pub use self::kills::{Import, KillSheet};
pub use self::lists::{Pairs, missions};
pub use self::sign_ups::{SignUpOptions, SignUps};
