//! Lowers the value that a plan uses without making it longer, by swapping one offer at a time.

use super::moves::{Move, MoveKind, apply, least_hand};
use super::net::Net;
use crate::Ruilmarkt;
use crate::line::Line;

/// The most other offers that are tried for one good.
const MAX_TRIED: usize = 32;

/// Replaces each move by one that does its job with cheaper goods from the hand, if there is one.
pub(super) fn swap_for_cheaper(net: &Net, market: &Ruilmarkt, moves: Vec<Move>) -> Vec<Move> {
    // The goods that stand for limits are worth nothing.
    let value = |good: usize| net.market_goods.get(good).map_or(0, |&good| market.value_at(good));
    let spent = |trade: usize| -> f64 {
        net.lines(trade).iter().map(|line| line.give as f64 * value(line.good) as f64).sum()
    };

    let mut hand = net.have.clone();
    for step in &moves {
        apply(&step.lines(&net.trades), step.times, &mut hand);
    }

    // Going backwards, `hand` is what there is before a move and `needed` what must be after it.
    let mut swapped = moves.clone();
    let mut is_changed = false;
    let mut needed = net.want.clone();
    for step in swapped.iter_mut().rev() {
        apply(&step.lines(&net.trades), -step.times, &mut hand);
        if let MoveKind::Trade(trade) = &mut step.kind {
            let products = net.lines(*trade).iter().filter(|line| line.gain() > 0);
            let lacking: Vec<usize> =
                products.map(|line| line.good).filter(|&good| hand[good] < needed[good]).collect();
            let is_payable = |line: &Line| {
                line.repeated(step.times).before(needed[line.good]) <= hand[line.good]
            };
            let does_the_job = |other: usize| {
                lacking.iter().all(|&good| net.trades[other].line(good).gain() > 0)
                    && net.lines(other).iter().all(is_payable)
            };

            for &other in
                lacking.first().map_or(&[][..], |&good| net.makers.of(good)).iter().take(MAX_TRIED)
            {
                if spent(other) < spent(*trade) && does_the_job(other) {
                    *trade = other;
                    is_changed = true;
                }
            }
        }
        for line in step.lines(&net.trades).iter() {
            needed[line.good] = line.repeated(step.times).before(needed[line.good]);
        }
    }

    let worth = |hand: &[i128]| -> i128 {
        hand.iter().enumerate().map(|(good, count)| count * i128::from(value(good))).sum()
    };
    let is_cheaper =
        is_changed && worth(&needed) < worth(&least_hand(&moves, &net.trades, &net.want));
    if is_cheaper { swapped } else { moves }
}
