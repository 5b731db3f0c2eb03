//! What can be said of a game without its odds, from which positions can be reached at all.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::choose::QUICK_SEARCH;
use super::question::Stop;
use super::table::Table;
use super::{general, independent};
use crate::analysis::Meter;
use crate::position::{Position, Run};
use crate::{Board, Draw, SetupError};

/// What is certain of a board even where its games are too slow for exact odds.
///
/// ```
/// use ganzenspel_core::{Board, Effect};
///
/// // It takes fifty sixes in a row, since any other throw leads back to the start.
/// let back = (1..300).filter(|square| square % 6 != 0);
/// let board = back.fold(Board::builder(301), |it, square| it.square(square, Effect::Jump(0))).build()?;
/// assert!(board.analyse(2).is_err());
///
/// let outline = board.outline(2, None)?.ok_or("it has too many positions")?;
/// assert_eq!((outline.shortest, outline.can_get_stuck), (Some(99), false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outline {
    /// The fewest turns of all players together in which a game is won. `None` if none can be.
    pub shortest: Option<u64>,
    /// Whether a game can come to a position from which nobody can win.
    pub can_get_stuck: bool,
}

impl Board {
    /// The [`Outline`] for this many players, from the start or from these squares. It takes a few
    /// seconds at most, and is `None` if that is not enough or the board has a deck.
    ///
    /// # Errors
    /// If there are no players or too many, or they cannot start from these squares.
    pub fn outline(
        &self,
        players: usize,
        squares: Option<&[u32]>,
    ) -> Result<Option<Outline>, SetupError> {
        /// Each is a few milliseconds.
        const MAX_REPORTS: u32 = 500;

        let start = self.starting_position(players, squares)?;
        let mut reports = 0..MAX_REPORTS;
        let mut watch =
            |_| reports.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()));
        let find = |meter: &mut Meter<'_>| match self.outline_apart(&start, meter)? {
            Some(outline) => Ok(outline),
            None => general::reach(self, &start, QUICK_SEARCH, meter)
                .map(|(shortest, can_get_stuck)| Outline { shortest, can_get_stuck }),
        };
        Ok((self.draw() == Draw::Replace).then(|| find(&mut Meter::new(&mut watch)).ok()).flatten())
    }

    /// From one player's states, if the players cannot meet and each can win from all of those.
    fn outline_apart(
        &self,
        start: &Position,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Outline>, Stop> {
        if !independent::takes(self) {
            return Ok(None);
        }
        let table = Table::new(self, start, meter)?;
        if table.can_reach(|outcome| outcome.to.is_none()).contains(&false) {
            return Ok(None);
        }
        let starts: Vec<usize> =
            start.pawns.iter().map(|&pawn| table.number(pawn, Run::NEW)).collect();
        Ok(Some(Outline {
            shortest: Some(independent::shortest(&table, &starts, meter)?),
            can_get_stuck: false,
        }))
    }
}
