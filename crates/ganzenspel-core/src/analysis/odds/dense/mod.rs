//! The odds from the joint distribution, for players who free, block or move each other.
//!
//! From the top down: [`scope`] decides whether and how a game fits, [`sum`] plays blocks of the [`race`]
//! until the [`bound`] is met, [`joint`] cuts a turn into [`share`]s, and [`plane`] does the sums.

mod bound;
mod displace;
mod flow;
mod joint;
mod kernel;
mod plane;
mod race;
mod scope;
mod shape;
mod share;
mod sum;
mod sweep;
mod tile;
mod waits;

use self::race::Race;
use self::scope::Layout;
pub(super) use self::scope::{least_bytes, takes};
use self::sum::Answer;
use crate::analysis::Meter;
use crate::analysis::odds::question::{AIM, Method, Question, Solution, Stop};
use crate::analysis::odds::table::Table;

pub(super) fn solve(
    question: &Question<'_>,
    table: &Table,
    meter: &mut Meter<'_>,
) -> Result<Solution, Stop> {
    let layout = Layout::new(question, table, meter)?;
    match solve_as(layout, question, table, meter) {
        // Sweeps round more often, so a very slow game can still be in reach of plain rounds.
        Err(Stop::TooSlow) if layout.in_sweeps => {
            solve_as(Layout { in_sweeps: false, ..layout }, question, table, meter)
        }
        solved => solved,
    }
}

fn solve_as(
    layout: Layout,
    question: &Question<'_>,
    table: &Table,
    meter: &mut Meter<'_>,
) -> Result<Solution, Stop> {
    let mut race = Race::new(question, table, layout)?;
    let start = race.start()?;
    let Answer { sums, error, visits } = sum::sum(&mut race, start, AIM, meter)?;
    let won = sums.won();
    if won <= 0.0 {
        // Only a search can tell a chance of nothing from one too small for a float.
        return Err(Stop::Unsuited);
    }

    let mean = sums.timed / won;
    let mean_throws = waits::mean_throws(&mut race, &sums, visits, meter)?;
    let has_lengths = question.wants_lengths && !race.has_extra_turns();
    Ok(Solution {
        mean_throws: Some(mean_throws),
        lengths: if has_lengths { race.lengths(won, mean, meter)? } else { None },
        throws: table.throws(question.board, &sums.yielded.turns_by_state),
        win: sums.yielded.wins,
        never: sums.stuck,
        mean_turns: Some(mean),
        error,
        method: Method::Dense,
    })
}

/// Whether this method gave a solution, but not the lengths that were wanted.
pub(super) fn left_out_lengths(question: &Question<'_>, solution: &Solution) -> bool {
    solution.method == Method::Dense && question.wants_lengths && solution.lengths.is_none()
}
