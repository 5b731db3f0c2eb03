//! One game at a time, straight by the turn rule. It plays every board.

use super::drama::Story;
use super::question::Question;
use super::tally::Tally;
use super::thrower::Thrower;
use crate::Cup;
use crate::analysis::{Cancelled, Meter};
use crate::position::Position;
use crate::turn::Roll;

/// What a turn costs, in the steps of a [`Meter`], besides the events that it must work out.
pub(super) const STEPS_A_TURN: usize = 10;

pub(super) struct Scalar<'a> {
    question: &'a Question<'a>,
    thrower: Thrower<'a>,
    /// Of the game in play, if its drama is wanted and it has not been won.
    story: Option<Story>,
    /// The turns of the game in play, and those of them with a throw.
    turns: u64,
    throws: u64,
}

/// How playing on came to an end.
enum End {
    /// The mover reached the finish.
    Finished,
    Stuck,
    OutOfTurns,
}

impl<'a> Scalar<'a> {
    pub(super) fn new(question: &'a Question<'a>) -> Self {
        Self { question, thrower: Thrower::new(question.board), story: None, turns: 0, throws: 0 }
    }

    pub(super) fn play(
        &mut self,
        games: u64,
        seed: u64,
        tally: &mut Tally<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Cancelled> {
        let Question { start, deck, options, .. } = *self.question;
        self.thrower.cup = Cup::new(seed);
        let mut position = start.clone();

        for game in 0..games {
            meter.fraction = game as f64 / games as f64;
            position.reset_to(start);
            if let Some((own, first)) = self.thrower.deck.as_mut().zip(deck) {
                own.reset_to(first);
            }
            self.story = options.drama.then(|| Story::new(start));
            (self.turns, self.throws) = (0, 0);

            match self.play_on(&mut position, Some(tally), meter)? {
                End::Stuck => tally.never += 1,
                End::OutOfTurns => tally.unfinished += 1,
                End::Finished => {
                    tally.win(position.seat(), self.turns, self.throws);
                    if let Some(story) = self.story.take() {
                        tally.drama.add(&story, position.seat());
                    }
                    if options.places {
                        self.fill_places(position.clone(), tally, meter)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Plays on from a win, until one player is left.
    fn fill_places(
        &mut self,
        mut position: Position,
        tally: &mut Tally<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Cancelled> {
        let mut seats: Vec<usize> = (0..position.players()).collect();
        for place in 0.. {
            tally.places.add(seats.remove(position.seat()), place);
            if let [last] = seats[..] {
                tally.places.add(last, place + 1);
                tally.places.turns.add(self.turns);
                break;
            }

            position = position.without_mover();
            if !matches!(self.play_on(&mut position, None, meter)?, End::Finished) {
                break;
            }
        }
        Ok(())
    }

    /// Plays until someone finishes. The throws are counted in `tally`, if there is one.
    fn play_on(
        &mut self,
        position: &mut Position,
        mut tally: Option<&mut Tally<'_>>,
        meter: &mut Meter<'_>,
    ) -> Result<End, Cancelled> {
        let Question { board, options, .. } = *self.question;
        while self.turns < options.max_turns {
            self.turns += 1;
            let seat = position.seat();
            let has_finished = if board.must_throw(position, seat) {
                self.throws += 1;
                let square = position.mover().square;
                if let Some(tally) = &mut tally {
                    tally.throws.add(square, position.run, 1);
                }
                let step = self.thrower.step(square, position.run);
                board.carry_out(position, &step, drop)
            } else {
                board.turn(position, Roll::NONE, drop)
            };

            meter.spend(STEPS_A_TURN + 20 * std::mem::take(&mut self.thrower.events))?;
            if has_finished {
                return Ok(End::Finished);
            }

            let is_extra_turn = position.seat() == seat;
            if position.seat() == 0 || is_extra_turn {
                if board.is_hopeless(position) {
                    return Ok(End::Stuck);
                }
                if let Some(story) = self.story.as_mut().filter(|_| !is_extra_turn) {
                    story.end_round(position.pawns.iter().map(|pawn| pawn.square));
                }
            }
        }
        Ok(if board.is_hopeless(position) { End::Stuck } else { End::OutOfTurns })
    }
}
