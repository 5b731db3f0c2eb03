//! The steps of a plan by number, and what a run of them takes and leaves.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::line::Line;

/// A trade, or a list of moves, made some times over.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub(crate) times: i128,
    pub(crate) kind: MoveKind,
}

#[derive(Clone, Debug)]
pub(crate) enum MoveKind {
    Trade(usize),
    Block(Vec<Move>),
}

impl Move {
    pub(crate) fn trade(trade: usize, times: i128) -> Self {
        Self { times, kind: MoveKind::Trade(trade) }
    }

    pub(crate) fn block(moves: Vec<Self>, times: i128) -> Self {
        Self { times, kind: MoveKind::Block(moves) }
    }

    /// What making it once does, given the lines of each trade.
    pub(crate) fn lines<'t>(&self, trades: &'t [impl AsRef<[Line]>]) -> Cow<'t, [Line]> {
        match &self.kind {
            MoveKind::Trade(trade) => trades[*trade].as_ref().into(),
            MoveKind::Block(moves) => {
                as_one_trade(moves, &|trade| trades[trade].as_ref().iter().copied()).into()
            }
        }
    }
}

/// Single trades as moves, with equal neighbours joined.
pub(crate) fn joined(trades: &[usize]) -> Vec<Move> {
    trades.chunk_by(|a, b| a == b).map(|same| Move::trade(same[0], same.len() as i128)).collect()
}

/// The moves with other numbers for their trades. A trade without a number is left out.
pub(crate) fn renumbered(moves: &[Move], number: &impl Fn(usize) -> Option<usize>) -> Vec<Move> {
    let renumber = |step: &Move| match &step.kind {
        MoveKind::Trade(trade) => Some(Move::trade(number(*trade)?, step.times)),
        MoveKind::Block(inner) => {
            let inner = renumbered(inner, number);
            (!inner.is_empty()).then(|| Move::block(inner, step.times))
        }
    };
    moves.iter().filter_map(renumber).collect()
}

/// The same trades in fewer moves: none that is never made, no block of one round or one move, and
/// no two of the same trade side by side.
pub(crate) fn tidied(moves: Vec<Move>) -> Vec<Move> {
    let mut tidy: Vec<Move> = Vec::with_capacity(moves.len());
    let mut push = |step: Move| match (tidy.last_mut(), &step.kind) {
        (Some(Move { times, kind: MoveKind::Trade(last) }), MoveKind::Trade(next))
            if last == next =>
        {
            *times += step.times;
        }
        _ => tidy.push(step),
    };
    for Move { times, kind } in moves.into_iter().filter(|step| step.times > 0) {
        let MoveKind::Block(inner) = kind else {
            push(Move { times, kind });
            continue;
        };
        let inner = tidied(inner);
        if times == 1 || inner.len() <= 1 {
            inner.into_iter().for_each(|step| push(Move { times: step.times * times, ..step }));
        } else {
            push(Move::block(inner, times));
        }
    }
    tidy
}

/// Turns the moves round, those in blocks too.
pub(crate) fn reverse(moves: &mut [Move]) {
    moves.reverse();
    for step in moves {
        if let MoveKind::Block(inner) = &mut step.kind {
            reverse(inner);
        }
    }
}

/// Each trade as it is written, with how often it is made there in all. The counts saturate.
pub(crate) fn uses(moves: &[Move]) -> Vec<(usize, i128)> {
    let mut found = Vec::with_capacity(moves.len());
    for step in moves {
        match &step.kind {
            MoveKind::Trade(trade) => found.push((*trade, step.times)),
            MoveKind::Block(inner) => {
                let repeated =
                    |(trade, uses): (usize, i128)| (trade, uses.saturating_mul(step.times));
                found.extend(uses(inner).into_iter().map(repeated));
            }
        }
    }
    found
}

/// The one trade that does what these moves do in order, sorted by good. It can be paid exactly
/// when they can.
pub(crate) fn as_one_trade<L: Iterator<Item = Line>>(
    moves: &[Move],
    lines_of: &impl Fn(usize) -> L,
) -> Vec<Line> {
    let mut total = BTreeMap::new();
    for step in moves {
        let mut append = |line: Line| {
            let sum = total.entry(line.good).or_insert(Line::none(line.good));
            *sum = sum.followed_by(line.repeated(step.times));
        };
        match &step.kind {
            MoveKind::Trade(trade) => lines_of(*trade).for_each(append),
            MoveKind::Block(inner) => {
                as_one_trade(inner, lines_of).into_iter().for_each(&mut append)
            }
        }
    }
    total.into_values().collect()
}

/// By good, the least hand that pays the moves and then holds `want`.
pub(crate) fn least_hand(
    moves: &[Move],
    trades: &[impl AsRef<[Line]>],
    want: &[i128],
) -> Vec<i128> {
    let mut hand = want.to_vec();
    for step in moves.iter().rev() {
        for line in step.lines(trades).iter() {
            hand[line.good] = line.repeated(step.times).before(hand[line.good]);
        }
    }
    hand
}

/// How often in a row a hand can pay these lines.
pub(crate) fn affordable(lines: &[Line], hand: &[i128]) -> i128 {
    lines.iter().map(|line| line.affordable(hand[line.good])).min().unwrap_or(i128::MAX)
}

/// Changes the hand as making a trade `times` does. A negative number takes trades back.
pub(crate) fn apply(lines: &[Line], times: i128, hand: &mut [i128]) {
    for line in lines {
        hand[line.good] += times * line.gain();
    }
}
