//! Which method a board gets, and what all methods have in common.

use super::track::Track;
use super::vector::is_available;
use super::wide::Wide;
use super::{AnalyseOptions, Method, dense, general, independent};
use crate::study::{Cancelled, Contact, Lengths, Meter};
use crate::{Again, Board, Effect};

/// A method stops when no chance can be further off than this: half of what is promised.
pub(super) const AIM: f64 = 5e-10;
/// The same for the relative error of the mean.
pub(super) const AIM_TURNS: f64 = 5e-7;
/// Far fewer positions may be reachable than there are, and this many steps find that out at once.
const QUICK_SEARCH: f64 = 2e8;

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) board: &'a Board,
    pub(super) players: usize,
    pub(super) options: &'a AnalyseOptions,
}

pub(super) struct Solution {
    pub(super) win: Vec<f64>,
    pub(super) never: f64,
    pub(super) mean_turns: Option<f64>,
    /// Of a chance, and relative to the mean.
    pub(super) error: [f64; 2],
    pub(super) method: Method,
    pub(super) lengths: Option<Lengths>,
    /// By square, the mean number of throws in a game. Only sure to be filled for `landings`.
    pub(super) throws_from: Vec<f64>,
}

#[derive(Debug)]
pub(super) enum Stop {
    /// With the bytes that might be needed.
    TooLarge(f64),
    OutOfMemory,
    Inexact,
    Cancelled,
}

pub(super) fn solve(question: &Question<'_>, meter: &mut Meter<'_>) -> Result<Solution, Stop> {
    let Question { board, players, options } = *question;
    if board.is_dead(0) {
        return Ok(Solution::unwinnable(question));
    }
    let has_traps = board.effects().any(|(_, effect)| effect == Effect::Trap);
    let takes_turns = *board.again() == Again::Never;
    match board.contact() {
        _ if players == 1 => by_chain(question, true, meter).map(|(solution, _)| solution),
        // Throwing again leaves players apart, but their turns no longer fall in step.
        Contact::Frees if !has_traps && !takes_turns && options.lengths => {
            match by_chain(question, true, meter) {
                Err(Stop::TooLarge(_)) => apart(question, meter),
                solved => solved.map(|(solution, _)| solution),
            }
        }
        Contact::Frees if !has_traps => apart(question, meter),
        Contact::Frees | Contact::Blocks if takes_turns => together(question, meter),
        _ => by_chain(question, true, meter).map(|(solution, _)| solution),
    }
}

fn apart(question: &Question<'_>, meter: &mut Meter<'_>) -> Result<Solution, Stop> {
    let options = &AnalyseOptions::new().memory(question.options.memory);
    let (_, Some(alone)) = by_chain(&Question { players: 1, options, ..*question }, true, meter)?
    else {
        return Ok(Solution::unwinnable(question));
    };
    let track = Track::new(question.board, meter)?;
    // Floats are too coarse for a slow game. Its chain is often small; if not, take more digits.
    match independent::solve::<f64>(question, &track, &alone, meter) {
        Err(Stop::Inexact) => match by_chain(question, false, meter) {
            Err(Stop::TooLarge(_) | Stop::Inexact) => {
                independent::solve::<Wide>(question, &track, &alone, meter)
            }
            solved => solved.map(|(solution, _)| solution),
        },
        solved => solved,
    }
}

fn together(question: &Question<'_>, meter: &mut Meter<'_>) -> Result<Solution, Stop> {
    let Question { board, players, options } = *question;
    let fits = |bytes: f64| {
        if bytes <= options.memory as f64 { Ok(()) } else { Err(Stop::TooLarge(bytes)) }
    };
    // Long waits are most of such a track, but few players wait at once.
    if Track::most_states(board) > 3.0 * f64::from(board.size()) {
        match by_chain(question, false, meter) {
            Err(Stop::TooLarge(_)) => {}
            solved => return solved.map(|(solution, _)| solution),
        }
    }
    let mut densely = || {
        // A search of a long track takes too long for a refusal, so judge that by its length.
        let (states, bytes) = (Track::most_states(board), Track::most_bytes(board));
        fits(if bytes > QUICK_SEARCH / 4.0 {
            bytes + dense::least_bytes(states as usize, players)
        } else {
            0.0
        })?;
        let track = Track::new(board, meter)?;
        fits(dense::least_bytes(track.pawns.len(), players))?;
        dense::solve(question, &track, meter)
    };
    match densely() {
        Err(first @ (Stop::TooLarge(_) | Stop::Inexact)) => match by_chain(question, true, meter) {
            Err(Stop::TooLarge(_)) => Err(first),
            solved => solved.map(|(solution, _)| solution),
        },
        solved => solved,
    }
}

/// The general method, if its chain proves small, or if it is `patient` and all positions would fit.
fn by_chain(
    question: &Question<'_>,
    patient: bool,
    meter: &mut Meter<'_>,
) -> Result<(Solution, Option<general::Alone>), Stop> {
    let Question { board, players, options } = *question;
    let (needed, memory) = (general::most_bytes(board, players), options.memory as f64);
    if patient && needed <= memory && is_available(needed) {
        return general::solve(question, usize::MAX, meter);
    }
    let most = memory.min(QUICK_SEARCH) / general::bytes_a_position(board, players);
    match general::solve(question, most as usize, meter) {
        Err(Stop::OutOfMemory) if !patient || needed > memory => Err(Stop::TooLarge(needed)),
        solved => solved,
    }
}

impl Solution {
    pub(super) fn unwinnable(question: &Question<'_>) -> Self {
        Self {
            win: vec![0.0; question.players],
            never: 1.0,
            mean_turns: None,
            error: [0.0; 2],
            method: Method::General,
            lengths: None,
            throws_from: vec![0.0; question.board.size() as usize],
        }
    }
}

/// The lengths, from a game that `play` takes on by a turn or more at about `work` steps a turn.
pub(super) fn follow(
    shortest: u64,
    won: f64,
    mean: f64,
    work: usize,
    meter: &mut Meter<'_>,
    mut play: impl FnMut(&mut Vec<f64>, &mut Meter<'_>) -> Result<(), Stop>,
) -> Result<Option<Lengths>, Stop> {
    let most_turns = (1e10 / work as f64).clamp(1000.0, Lengths::MOST_TURNS as f64) as usize;
    let (mut by_turn, mut ended) = (Vec::new(), 0.0);
    while ended < Lengths::COVERED * won && by_turn.len() < most_turns && mean < most_turns as f64 {
        let known = by_turn.len();
        play(&mut by_turn, meter)?;
        ended += by_turn[known..].iter().sum::<f64>();
        meter.fraction = ended / won;
    }
    Ok(Lengths::new(shortest, by_turn, won))
}

/// How far an error that falls steadily has come.
pub(super) fn progress(error: f64) -> f64 {
    error.ln() / AIM.ln()
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
