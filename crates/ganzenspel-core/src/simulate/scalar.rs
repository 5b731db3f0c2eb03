//! One game at a time, straight by the turn rule. It plays every board.

use super::tally::Tally;
use crate::study::{Cancelled, Meter};
use crate::turn::{Next, Pawn, Roll};
use crate::{Board, Cup};

pub(super) fn play(
    board: &Board,
    games: u64,
    seed: u64,
    tally: &mut Tally<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Cancelled> {
    let (mut cup, mut pawns) = (Cup::new(seed), vec![Pawn::default(); tally.wins.len()]);
    'games: for game in 0..games {
        meter.fraction = game as f64 / games as f64;
        pawns.fill(Pawn::default());
        let mut seat = 0;
        for turn in 1..=tally.options.max_turns {
            let (mut roll, mut events) = (Roll::plain(0), 0);
            if board.throws(&pawns, seat) {
                roll = board.roll(cup.throw(board.dice()));
                tally
                    .throws_from
                    .get_mut(pawns[seat].square as usize)
                    .into_iter()
                    .for_each(|throws| *throws += 1);
            }
            let next = board.turn(&mut pawns, seat, roll, |_| events += 1);
            meter.spend(20 * events)?;
            match next {
                Next::Won => tally.win(seat, turn),
                Next::Seat(0) if board.is_hopeless(&pawns) => tally.never += 1,
                Next::Seat(next) => {
                    seat = next;
                    continue;
                }
            }
            continue 'games;
        }
        *(if board.is_hopeless(&pawns) { &mut tally.never } else { &mut tally.unfinished }) += 1;
    }
    Ok(())
}
