//! What is allowed in a board, but is probably a mistake.

use std::fmt::{self, Display, Formatter};

use spellen_text::alternatives;

use crate::Dice;

/// Something in a valid board that has no effect. Each message starts with the key of the board file.
///
/// ```
/// use ganzenspel_core::{Again, Board};
///
/// let board = Board::builder(20).again(Again::Sums(vec![6, 7])).build()?;
/// assert_eq!(board.again(), &Again::Sums(vec![6]));
/// assert_eq!(
///     board.warnings()[0].to_string(),
///     "`again`: no throw is 7, so that is ignored; the throws are 1 to 6",
/// );
/// # Ok::<(), ganzenspel_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardWarning {
    /// `again` or an `until` lists sums that cannot be thrown. They were dropped.
    ImpossibleThrows {
        /// Where they are listed.
        key: String,
        /// In order.
        sums: Vec<u32>,
        /// The board's dice. With faces, that is one die with a side for each.
        dice: Dice,
    },
}

impl Display for BoardWarning {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self::ImpossibleThrows { key, sums, dice } = self;
        let (lowest, highest) = dice.sums().into_inner();
        write!(
            f,
            "`{key}`: no throw is {}, so that is ignored; the throws are {lowest} to {highest}",
            alternatives(sums, 10)
        )
    }
}
