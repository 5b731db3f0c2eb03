//! From the uses of each trade to an order in which they can be paid, or to what is in the way.
//!
//! Let every trade that yields a good go before those that take it. Where that is possible the sums
//! decide, and they hold. So only a knot can fail: trades that feed each other, over the goods that
//! they both take and yield. All outside supply of those goods comes first and all outside demand
//! last, which is the best that any order can do for the knot.

use super::cyclic_group::CyclicGroup;
use super::net::Net;
use super::run::{Move, renumber};
use crate::graph::components;
use crate::integer::Meter;
use crate::line::Line;

/// A knot without an order. Its trades and goods are the net's.
pub(super) struct Obstacle {
    pub(super) trades: Vec<usize>,
    pub(super) goods: Vec<usize>,
    pub(super) cause: Cause,
}

pub(super) enum Cause {
    /// None of these trades can be the first of them or, `backwards`, the last.
    Stuck { trades: Vec<usize>, backwards: bool },
    /// Every order was tried.
    NoOrder,
    /// None was found, but there may be one.
    Unknown,
}

pub(super) fn order(
    net: &Net,
    uses: &[i128],
    meter: &mut Meter<'_>,
) -> Result<Vec<Move>, Obstacle> {
    let mut used: Vec<usize> = (0..uses.len()).filter(|&trade| uses[trade] > 0).collect();
    let mut edges = Vec::new();
    for (at, &trade) in used.iter().enumerate() {
        for line in &net.trades[trade].lines {
            edges.extend((line.give > 0).then_some((used.len() + line.good, at)));
            edges.extend((line.get > 0).then_some((at, used.len() + line.good)));
        }
    }
    let cycle = components(used.len() + net.have.len(), &edges);
    let mut cycle_of = vec![0; uses.len()];
    used.iter().zip(&cycle).for_each(|(&trade, &cycle)| cycle_of[trade] = cycle);
    let good_cycle = &cycle[used.len()..];
    used.sort_by_key(|&trade| cycle_of[trade]);

    let (mut hand, mut moves) = (net.have.clone(), Vec::new());
    for trades in used.chunk_by(|&a, &b| cycle_of[a] == cycle_of[b]) {
        let lines = |trade: usize| net.trades[trade].lines.iter().copied();
        match *trades {
            [only] if lines(only).all(|line| hand[line.good] >= line.needed(uses[only])) => {
                moves.push(Move::trade(only, uses[only]));
            }
            _ => {
                let is_inner = |line: &Line| good_cycle[line.good] == cycle_of[trades[0]];
                let mut goods: Vec<usize> = trades
                    .iter()
                    .flat_map(|&trade| lines(trade))
                    .filter(is_inner)
                    .map(|line| line.good)
                    .collect();
                goods.sort_unstable();
                goods.dedup();
                let renumbered = |line: Line| Line {
                    good: goods.partition_point(|&good| good < line.good),
                    ..line
                };
                let knot = CyclicGroup {
                    trades: trades
                        .iter()
                        .map(|&trade| lines(trade).filter(is_inner).map(renumbered).collect())
                        .collect(),
                    left: trades.iter().map(|&trade| uses[trade]).collect(),
                    hand: goods.iter().map(|&good| hand[good]).collect(),
                };
                let untied = order_group(knot, trades, meter);
                moves.extend(untied.map_err(|cause| Obstacle {
                    trades: trades.to_vec(),
                    goods,
                    cause,
                })?);
            }
        }
        for &trade in trades {
            lines(trade).for_each(|line| hand[line.good] += uses[trade] * line.gain());
        }
    }
    Ok(moves)
}

/// Tries the cheap ways to an order or a cause first.
fn order_group(
    knot: CyclicGroup,
    trades: &[usize],
    meter: &mut Meter<'_>,
) -> Result<Vec<Move>, Cause> {
    let ways = [(false, knot.clone()), (true, knot.reversed())];
    let check = |stuck: Vec<usize>, backwards: bool| match &stuck[..] {
        [] => Ok(()),
        _ => Err(Cause::Stuck {
            trades: stuck.into_iter().map(|trade| trades[trade]).collect(),
            backwards,
        }),
    };
    let finished = |mut moves: Vec<Move>, backwards: bool| {
        renumber(&mut moves, trades, backwards);
        Ok(moves)
    };
    ways.iter().try_for_each(|(backwards, knot)| check(knot.stuck(), *backwards))?;
    for (first, careful) in
        (0..trades.len().min(3)).flat_map(|first| [(first, false), (first, true)])
    {
        for (backwards, knot) in &ways {
            if let Ok(Some(moves)) = knot.clone().go_round(first, careful, meter) {
                return finished(moves, *backwards);
            }
        }
        if (first, careful) == (0, false) {
            ways.iter()
                .try_for_each(|(backwards, knot)| check(knot.stuck_by_sums(meter), *backwards))?;
        }
    }
    for (backwards, knot) in ways {
        if let Ok(found) = knot.search(meter) {
            return finished(found.ok_or(Cause::NoOrder)?, backwards);
        }
    }
    Err(Cause::Unknown)
}
