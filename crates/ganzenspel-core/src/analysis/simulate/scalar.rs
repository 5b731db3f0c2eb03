//! One game at a time, straight by the turn rule. It plays every board.

use super::tally::Tally;
use crate::analysis::{Cancelled, Meter};
use crate::position::Position;
use crate::turn::Roll;
use crate::{Board, Cup};

pub(super) fn play(
    board: &Board,
    start: &Position,
    games: u64,
    seed: u64,
    tally: &mut Tally<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Cancelled> {
    let mut cup = Cup::new(seed);
    let mut position = start.clone();
    for game in 0..games {
        meter.fraction = game as f64 / games as f64;
        position.reset_to(start);
        play_one(board, &mut position, &mut cup, tally, meter)?;
    }
    Ok(())
}

fn play_one(
    board: &Board,
    position: &mut Position,
    cup: &mut Cup,
    tally: &mut Tally<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Cancelled> {
    for turn in 1..=tally.options.max_turns {
        let seat = position.seat();
        let mut roll = Roll::NONE;
        if board.must_throw(position, seat) {
            roll = board.roll(cup.throw(board.dice()));
            tally.throws.add(position.mover().square, position.run, 1);
        }

        let mut events = 0;
        if board.turn(position, roll, |_| events += 1) {
            tally.win(seat, turn);
            return meter.spend(20 * events);
        }
        meter.spend(20 * events)?;

        let is_new_round_or_extra_turn = position.seat() == 0 || position.seat() == seat;
        if is_new_round_or_extra_turn && board.is_hopeless(position) {
            break;
        }
    }

    if board.is_hopeless(position) {
        tally.never += 1;
    } else {
        tally.unfinished += 1;
    }
    Ok(())
}
