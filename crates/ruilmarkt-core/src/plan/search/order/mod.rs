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
mod starter;

use self::cyclic_group::CyclicGroup;
pub(crate) use self::cyclic_group::Direction;
use self::groups::groups;
use self::rounds::go_round;
use crate::meter::{Meter, Stopped};
use crate::part::Part;
use crate::plan::model::moves::{Move, affordable, apply, renumbered};
use crate::plan::model::net::Net;

/// A group without an order. Its trades and goods are the net's, in rising order.
pub(crate) struct Obstacle {
    pub(crate) trades: Vec<usize>,
    pub(crate) goods: Vec<usize>,
    pub(crate) cause: Cause,
}

pub(crate) enum Cause {
    /// None of these trades can be the first of them, seen in this direction.
    Stuck { trades: Vec<usize>, direction: Direction },
    /// Every order was tried.
    NoOrder,
    /// None was found, but there may be one.
    Unknown,
}

/// Orders uses whose sums hold.
pub(crate) fn order(
    net: &Net,
    uses: &[i128],
    meter: &mut Meter<'_>,
) -> Result<Vec<Move>, Obstacle> {
    let mut hand = net.have.clone();
    let mut moves = Vec::new();
    for group in groups(net, uses, meter).iter() {
        let trades = group.trades;
        match *trades {
            [only] if affordable(net.lines(only), &hand) >= uses[only] => {
                moves.push(Move::trade(only, uses[only]));
            }
            _ => {
                let goods = group.goods(net);
                match order_group(CyclicGroup::new(net, trades, &goods, uses, &hand), meter) {
                    Ok(inner) => moves.extend(renumbered(&inner, &|trade| Some(trades[trade]))),
                    Err(cause) => return Err(Obstacle::new(trades, goods, cause)),
                }
            }
        }
        for &trade in trades {
            apply(net.lines(trade), uses[trade], &mut hand);
        }
    }
    Ok(moves)
}

/// Orders the uses of some trades so that they lack as little as it can find, at these prices.
pub(crate) fn order_with_starter(
    net: &Net,
    trades: &[usize],
    uses: &[i128],
    hand: &[i128],
    prices: &[f64],
    meter: &mut Meter<'_>,
) -> Vec<Move> {
    let lines = trades.iter().flat_map(|&trade| net.lines(trade));
    let mut goods: Vec<usize> = lines.filter(|line| line.give > 0).map(|line| line.good).collect();
    goods.sort_unstable();
    goods.dedup();

    let prices: Vec<f64> = goods.iter().map(|&good| prices[good]).collect();
    let moves = starter::order(&CyclicGroup::new(net, trades, &goods, uses, hand), &prices, meter);
    renumbered(&moves, &|trade| Some(trades[trade]))
}

/// Tries the cheap ways to an order or a cause first.
fn order_group(group: CyclicGroup, meter: &mut Meter<'_>) -> Result<Vec<Move>, Cause> {
    let reversed = group.reversed();
    let views = [(Direction::Forwards, group), (Direction::Backwards, reversed)];
    for (direction, group) in &views {
        none_stuck(group.stuck(meter)?, *direction)?;
    }

    for (direction, group) in &views {
        if let Some(moves) = go_round(group.clone(), meter)? {
            return Ok(direction.forwards(moves));
        }
    }
    for (direction, group) in views.iter().filter(|_| Part::StuckBySums.is_on()) {
        none_stuck(group.stuck_by_sums(meter)?, *direction)?;
    }

    for (direction, group) in views {
        if Part::EveryOrder.is_on()
            && let Ok(found) = exhaustive::search(group, meter)
        {
            return Ok(direction.forwards(found.ok_or(Cause::NoOrder)?));
        }
    }
    Err(Cause::Unknown)
}

fn none_stuck(trades: Vec<usize>, direction: Direction) -> Result<(), Cause> {
    if trades.is_empty() { Ok(()) } else { Err(Cause::Stuck { trades, direction }) }
}

impl Obstacle {
    /// `cause` numbers the trades by their place in `trades`.
    fn new(trades: &[usize], goods: Vec<usize>, mut cause: Cause) -> Self {
        if let Cause::Stuck { trades: stuck, .. } = &mut cause {
            for trade in stuck {
                *trade = trades[*trade];
            }
        }
        Self { trades: trades.to_vec(), goods, cause }
    }
}

impl From<Stopped> for Cause {
    fn from(_: Stopped) -> Self {
        Self::Unknown
    }
}
