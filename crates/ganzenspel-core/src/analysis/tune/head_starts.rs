//! Squares for the later seats to start from, which even out the first seat's lead.
//!
//! Each square near the start is tried for the last seat, to see how much it is worth. Each seat then
//! gets the square whose worth is nearest to what it is behind.

use serde::{Deserialize, Serialize};

use super::figures::Figures;
use crate::{Board, Forecast, SimulateError};

/// A smaller lead is left as it is.
const LEAD: f64 = 0.01;
/// A head start is less than one throw, which is within this many plain squares on most boards.
const SQUARES: usize = 10;
/// Where ladders make those worse than the start, it looks further for one that is worth enough.
const MOST_SQUARES: usize = 20;

/// Where each seat could start, to make a tuned board fairer still.
///
/// ```
/// use ganzenspel_core::Board;
///
/// // On a bare track nothing can move, and the first seat is far ahead.
/// let tuned = Board::from_toml("size = 30\novershoot = 'finish'")?.tune(3, 21.0, 1)?;
/// let head_starts = tuned.head_starts.ok_or("the lead is over a point")?;
/// assert_eq!(head_starts.squares, [0, 1, 2]);
/// assert!(head_starts.odds.gap() < tuned.after.gap() / 4.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeadStarts {
    /// By seat. The first is the start.
    pub squares: Vec<u32>,
    /// The odds from those squares.
    pub odds: Forecast,
}

/// `None` if the first seat's lead is small, or no head starts take a quarter off the gap.
pub(super) fn head_starts(
    board: &Board,
    odds: &Forecast,
    figures: &mut Figures,
    steps: u64,
) -> Result<Option<HeadStarts>, SimulateError> {
    let win = odds.win();
    let behind = |win: &[f64], seat: usize| win[0] - win[seat];
    if (0..win.len()).all(|seat| behind(win, seat) <= LEAD) {
        return Ok(None);
    }

    let last = win.len() - 1;
    let all_on_the_start = vec![board.start(); win.len()];
    let mut worths = vec![(board.start(), 0.0)];
    let plain = (board.start() + 1..board.finish()).filter(|&it| board.effect(it).is_none());
    for (tried, square) in plain.take(MOST_SQUARES).enumerate() {
        if tried >= SQUARES && worths.iter().any(|&(_, worth)| worth >= behind(win, last)) {
            break;
        }
        let squares = [&all_on_the_start[..last], &[square]].concat();
        let ahead = figures.of(board, Some(&squares), steps / SQUARES as u64)?;
        worths.push((square, behind(win, last) - behind(ahead.win(), last)));
    }

    let mut squares = all_on_the_start;
    for seat in (1..win.len()).rev() {
        let off = |(_, worth): &&(u32, f64)| (worth - behind(win, seat)).abs();
        let nearest = worths.iter().min_by(|a, b| off(a).total_cmp(&off(b)));
        squares[seat] = nearest.map_or(board.start(), |&(square, _)| square);
        if squares[seat] != board.start() && !board.meeting(squares[seat]).is_shared() {
            worths.retain(|&(square, _)| square != squares[seat]);
        }
    }

    // Other games than those by which the squares were chosen.
    figures.seed = figures.seed.wrapping_add(1);
    let from_there = figures.of(board, Some(&squares), steps / 2)?;
    let helps =
        squares.iter().any(|&it| it != board.start()) && from_there.gap() < 0.75 * odds.gap();
    Ok(helps.then_some(HeadStarts { squares, odds: from_there }))
}
