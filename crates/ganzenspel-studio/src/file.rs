//! A board in a file.

use std::path::Path;

use ganzenspel_core::Board;
use spellen_text::input::has_extension;

/// The most that is read of a board file, in MiB.
pub const MAX_MIB: u64 = 16;

/// The board as the text of this file: JSON if its name ends so, and else TOML.
///
/// ```
/// use ganzenspel_core::Board;
/// use ganzenspel_studio::file::text_for;
///
/// let board = Board::builder(9).build()?;
/// assert!(text_for("mine.JSON".as_ref(), &board).starts_with('{'));
/// assert!(text_for("mine.toml".as_ref(), &board).starts_with("size = 9"));
/// # Ok::<(), ganzenspel_core::BoardError>(())
/// ```
pub fn text_for(path: &Path, board: &Board) -> String {
    match serde_json::to_string_pretty(board) {
        Ok(json) if has_extension(path, "json") => json + "\n",
        _ => board.to_toml(),
    }
}
