//! The order in which a sweep plays the last seat's states.
//!
//! A round takes every game on by one turn of each seat, so a long game takes many. But games need not
//! be played in step, since all that counts is how they end. A *sweep* takes the last seat's states in
//! groups, from the start to the finish, and plays a round only in the positions of one group at a
//! time. What moves forward is so played again in the same sweep. This is the Gauss-Seidel method.
//! Only what stays or moves back is left for the next one.

use std::ops::Range;

use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::table::Table;

/// A larger group writes to the states ahead of it less often, but more of its moves end within it and
/// must wait for the next sweep. It grows while it has room, and at most this share of them do.
const GROUP: usize = 4;
const MOST_STAYING: f64 = 0.1;
/// A trap holds a player for many rounds, and playing its one state again costs little.
const PLAYS_OF_A_TRAP: usize = 6;
/// Where players bounce off the finish or must hit it exactly, so many states are played twice.
const LAST_STATES: usize = 9;

/// The groups in the order in which they are played. Each has whole squares, so that relief keeps a
/// player within a group.
pub(super) fn groups(table: &Table) -> Vec<Range<usize>> {
    let mut squares: Vec<Range<usize>> =
        table.states[..table.resting].iter().map(|it| table.on_square(it.pawn.square)).collect();
    squares.dedup();

    let mut plays = Vec::new();
    let mut group = 0..0;
    for square in squares {
        let grown = group.start..square.end;
        if !group.is_empty() && (grown.len() > GROUP || staying(table, &grown) > MOST_STAYING) {
            plays.push(group);
            group = square.clone();
        }
        group.end = square.end;

        // A square on which a player waits ends its group, and is played again for each turn of that.
        let is_trap = table.states[square.start].is_held_alone;
        let times = if is_trap { PLAYS_OF_A_TRAP } else { square.len() };
        if times > 1 {
            plays.push(group);
            group = square.end..square.end;
            plays.extend(std::iter::repeat_n(square, times - 1));
        }
    }
    plays.extend((!group.is_empty()).then_some(group));

    let last = table.resting.saturating_sub(LAST_STATES)..table.resting;
    let can_fail_to_advance = |state: usize| {
        let mut outcomes = table.states[state].outcomes.iter();
        outcomes.any(|it| it.to.is_some_and(|to| to.state <= state))
    };
    if last.clone().any(can_fail_to_advance) {
        plays.extend_from_within(plays.partition_point(|group| group.start < last.start)..);
    }
    plays
}

/// The chance that a turn from a group's first state leads to one of its others.
fn staying(table: &Table, group: &Range<usize>) -> f64 {
    let others = group.start + 1..group.end;
    let outcomes = table.states[group.start].outcomes.iter();
    let within = outcomes.filter(|it| it.to.is_some_and(|to| others.contains(&to.state)));
    within.map(|it| it.chance.value()).sum()
}

#[cfg(test)]
mod tests {
    use super::super::scope::Layout;
    use super::super::solve_as;
    use crate::Board;
    use crate::analysis::odds::tests::solve;

    /// From four players on, the planes are shared out in other ways than with three.
    #[test]
    fn sweeps_give_what_rounds_give() {
        let board = Board::from_toml(
            "size = 9\ndice = '1d3'\novershoot = 'bounce'\noccupied = 'return'
            squares = { 2 = { skip = 2, relief = true }, 4 = 'trap', 6 = { to = 1 } }",
        );
        let with_relief = board.unwrap();
        let without = with_relief.to_builder().square(2, None).build().unwrap();
        for (board, players) in [(&with_relief, 4), (&with_relief, 5), (&without, 4), (&without, 6)]
        {
            let [swept, played] = [true, false].map(|in_sweeps| {
                solve(board, players, 1 << 30, |question, table, meter| {
                    let layout =
                        Layout { in_sweeps, ..Layout::new(question, table, meter).unwrap() };
                    solve_as(layout, question, table, meter).unwrap()
                })
            });
            for (a, b) in swept.win.iter().zip(&played.win) {
                assert!(
                    (a - b).abs() <= swept.error.chance + played.error.chance,
                    "{a} is not {b}"
                );
            }
            let off = swept.mean_turns.unwrap() / played.mean_turns.unwrap() - 1.0;
            assert!(off.abs() <= swept.error.mean + played.error.mean, "the mean is off by {off}");
        }
    }
}
