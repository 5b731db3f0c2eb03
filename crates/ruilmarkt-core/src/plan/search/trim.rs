//! Takes the idle trades out of a plan.

use crate::line::Line;
use crate::plan::model::moves::{Move, apply, least_hand, tidied};
use crate::plan::model::net::Net;

/// Dropping one move can free goods that make another idle, but seldom many times over.
const MAX_PASSES: usize = 8;

/// Makes each move only as often as the rest needs it. `needed` is the least hand for the moves as
/// they are, and the result is that for the trimmed ones.
pub(crate) fn trim(net: &Net, moves: &mut Vec<Move>, mut needed: Vec<i128>) -> Vec<i128> {
    for _ in 0..MAX_PASSES {
        let mut hand: Vec<i128> = needed.iter().zip(&net.have).map(|(&a, &b)| a.max(b)).collect();
        for step in moves.iter() {
            apply(&step.lines(&net.trades), step.times, &mut hand);
        }

        // Going backwards, `hand` is what there is before a move and `needed` what must be after it.
        let mut is_trimmed = false;
        needed.copy_from_slice(&net.want);
        for step in moves.iter_mut().rev() {
            let lines = step.lines(&net.trades);
            apply(&lines, -step.times, &mut hand);

            let times = fewest_times(&lines, &hand, &needed);
            is_trimmed |= times < step.times;
            step.times = times;
            for line in lines.iter() {
                needed[line.good] = line.repeated(times).before(needed[line.good]);
            }
        }
        if !is_trimmed {
            break;
        }
        *moves = tidied(std::mem::take(moves));
    }
    needed
}

/// Takes out each run of moves that the rest can do without, such as packing and unpacking.
pub(crate) fn drop_idle_runs(net: &Net, moves: &mut Vec<Move>) {
    let mut hand = least_hand(moves, &net.trades, &net.want);
    let mut start = 0;
    while start < moves.len() {
        match longest_idle_run(net, &moves[start..], &hand) {
            0 => {
                apply(&moves[start].lines(&net.trades), moves[start].times, &mut hand);
                start += 1;
            }
            length => _ = moves.drain(start..start + length),
        }
    }
}

/// How many of the first moves this hand can skip.
fn longest_idle_run(net: &Net, moves: &[Move], hand: &[i128]) -> usize {
    let mut needed = net.want.clone();
    let mut short_goods = needed.iter().zip(hand).filter(|(needed, held)| needed > held).count();
    for (place, step) in moves.iter().enumerate().rev() {
        if short_goods == 0 {
            return place + 1;
        }
        for line in step.lines(&net.trades).iter() {
            let needed = &mut needed[line.good];
            short_goods -= usize::from(*needed > hand[line.good]);
            *needed = line.repeated(step.times).before(*needed);
            short_goods += usize::from(*needed > hand[line.good]);
        }
    }
    0
}

/// How often a trade must be made, to get from `hand` to `needed` in the goods that it gains.
fn fewest_times(lines: &[Line], hand: &[i128], needed: &[i128]) -> i128 {
    let gains = lines.iter().filter(|line| line.gain() > 0);
    gains.map(|line| line.times_to_gain(needed[line.good] - hand[line.good])).max().unwrap_or(0)
}
