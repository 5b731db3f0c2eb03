//! From the uses of each trade to an order in which they can be paid, or to what is in the way.
//!
//! For one good, the best order is: the trades that gain it, those that only borrow it, and those
//! that lose it. Where all goods can have that order at once, the sums decide. So only a cyclic group
//! can fail: trades that each have to go before the other. All outside supply of a group's goods
//! comes first and all outside demand last, which is the best that any order can do for the group.

mod cyclic_group;
mod exhaustive;
mod groups;
mod rounds;

use self::cyclic_group::CyclicGroup;
use self::groups::{Group, groups};
use self::rounds::{Pace, go_round};
use super::moves::{Move, affordable, apply, renumbered, reverse};
use super::net::Net;
use crate::meter::{Meter, Stopped};

/// A group without an order. Its trades and goods are the net's.
pub(super) struct Obstacle {
    pub(super) trades: Vec<usize>,
    pub(super) goods: Vec<usize>,
    pub(super) cause: Cause,
}

pub(super) enum Cause {
    /// None of these trades can be the first of them, seen in this direction.
    Stuck { trades: Vec<usize>, direction: Direction },
    /// Every order was tried.
    NoOrder,
    /// None was found, but there may be one.
    Unknown,
}

/// Read backwards from the final hand, a group is a group too. That gives each method a second try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forwards,
    Backwards,
}

/// Orders uses whose sums hold.
pub(super) fn order(
    net: &Net,
    uses: &[i128],
    meter: &mut Meter<'_>,
) -> Result<Vec<Move>, Obstacle> {
    order_groups(net, uses, meter, |group, cyclic, meter| {
        order_group(cyclic, meter).map_err(|mut cause| {
            if let Cause::Stuck { trades, .. } = &mut cause {
                for trade in trades {
                    *trade = group.trades[*trade];
                }
            }
            Obstacle { trades: group.trades.to_vec(), goods: group.goods(net), cause }
        })
    })
}

/// Puts the groups in order, and lets `order_cyclic` order each that cannot simply be paid.
fn order_groups<E>(
    net: &Net,
    uses: &[i128],
    meter: &mut Meter<'_>,
    mut order_cyclic: impl FnMut(&Group<'_>, CyclicGroup, &mut Meter<'_>) -> Result<Vec<Move>, E>,
) -> Result<Vec<Move>, E> {
    let groups = groups(net, uses, meter);
    let mut hand = net.have.clone();
    let mut moves = Vec::new();
    for group in groups.iter() {
        match *group.trades {
            [only] if affordable(net.lines(only), &hand) >= uses[only] => {
                moves.push(Move::trade(only, uses[only]));
            }
            _ => {
                let cyclic = CyclicGroup::new(net, &group, uses, &hand);
                let inner = order_cyclic(&group, cyclic, meter)?;
                moves.extend(renumbered(&inner, &|trade| Some(group.trades[trade])));
            }
        }
        for &trade in group.trades {
            apply(net.lines(trade), uses[trade], &mut hand);
        }
    }
    Ok(moves)
}

/// Tries the cheap ways to an order or a cause first.
fn order_group(group: CyclicGroup, meter: &mut Meter<'_>) -> Result<Vec<Move>, Cause> {
    let size = group.trades.len();
    let reversed = group.reversed();
    let views = [(Direction::Forwards, group), (Direction::Backwards, reversed)];
    for (direction, group) in &views {
        none_stuck(group.stuck(meter)?, *direction)?;
    }

    for first in 0..size.min(3) {
        for pace in [Pace::Greedy, Pace::Careful] {
            for (direction, group) in &views {
                if let Some(moves) = go_round(group.clone(), first, pace, meter)? {
                    return Ok(direction.forwards(moves));
                }
            }
            if first == 0 && pace == Pace::Greedy {
                for (direction, group) in &views {
                    none_stuck(group.stuck_by_sums(meter)?, *direction)?;
                }
            }
        }
    }

    for (direction, group) in views {
        if let Ok(found) = exhaustive::search(group, meter) {
            return Ok(direction.forwards(found.ok_or(Cause::NoOrder)?));
        }
    }
    Err(Cause::Unknown)
}

fn none_stuck(trades: Vec<usize>, direction: Direction) -> Result<(), Cause> {
    if trades.is_empty() { Ok(()) } else { Err(Cause::Stuck { trades, direction }) }
}

impl Direction {
    /// Moves that were found in this direction, as they are made.
    fn forwards(self, mut moves: Vec<Move>) -> Vec<Move> {
        if self == Self::Backwards {
            reverse(&mut moves);
        }
        moves
    }
}

impl From<Stopped> for Cause {
    fn from(_: Stopped) -> Self {
        Self::Unknown
    }
}
