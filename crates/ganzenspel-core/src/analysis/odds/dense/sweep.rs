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
