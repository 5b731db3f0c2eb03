//! Many games side by side, for boards whose states and throws fit a small table.
//!
//! Each game is one lane of an array for each seat. The lane of a finished game gets a new one at the
//! next round.

mod cups;
mod round;
mod row;
mod steps;

use self::cups::Cups;
use self::round::{Games, round};
use self::row::{LANES, YES, ZEROS, each, mask, row};
use self::steps::Steps;
use super::drama::Story;
use super::question::Question;
use super::tally::Tally;
use crate::analysis::{Cancelled, Meter};
use crate::board::Rule;
use crate::position::Position;
use crate::{Board, Face, Penalty};

/// The throws of so many rounds fit a lane, for any number of players.
const ROUNDS_A_LANE_COUNTS: u64 = u16::MAX as u64 / Board::MAX_PLAYERS as u64;

/// Whether the lanes are made for this board's rules. Its table must also prove small enough.
pub(super) fn takes(board: &Board) -> bool {
    // A lane has no room to note that a streak has stopped before its chance turn.
    let stops_and_draws =
        board.penalty() == Some(Penalty::Stop) && board.chances().next().is_some();
    let throws_a_swap = board.cards().iter().any(|card| matches!(card.face, Face::Swap(_)));
    let rules = [
        Rule::Moving,
        Rule::ExtraTurns,
        Rule::Traps,
        Rule::Blocking,
        Rule::Displacing,
        Rule::Chance,
        Rule::Relief,
        Rule::Exchanging,
    ];
    board.uses_only(&rules) && !stops_and_draws && !throws_a_swap
}

pub(super) struct Lanes<'a> {
    board: &'a Board,
    start: &'a Position,
    steps: Steps,
    /// By seat, the state in which a game begins.
    first_states: Vec<u16>,
}

impl<'a> Lanes<'a> {
    /// `None` if the board does not fit, or if players are to leave a game that goes on.
    pub(super) fn new(
        question: &Question<'a>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Cancelled> {
        let Question { board, start, options, .. } = *question;
        if !takes(board) || options.places {
            return Ok(None);
        }
        let Some(steps) = Steps::new(board, start, meter)? else { return Ok(None) };
        let first_states = start.pawns.iter().map(|&pawn| steps.state(pawn)).collect();
        Ok(Some(Self { board, start, steps, first_states }))
    }

    pub(super) fn play(
        &self,
        count: u64,
        seed: u64,
        tally: &mut Tally<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Cancelled> {
        let players = self.start.players();
        let max_turns = tally.options.max_turns;
        let most_rounds = max_turns.div_ceil(players as u64);
        let mut games = self.first_games(count, seed);
        if tally.options.drama {
            games.stories = vec![Story::new(self.start); LANES];
        }
        let mut position = self.start.clone();

        // The rounds that had been played when each lane's game began, and the first at which one
        // can run out of turns.
        let mut began = [0; LANES];
        let mut deadline = most_rounds;
        let mut earlier_throws = [0; LANES];
        let mut started = count.min(LANES as u64);
        let mut ended = 0;
        for rounds in 1u64.. {
            let mut to_check = round(&self.steps, &mut games, &mut tally.throws);
            if rounds % ROUNDS_A_LANE_COUNTS == 0 {
                for (earlier, throws) in earlier_throws.iter_mut().zip(games.throws.iter_mut()) {
                    *earlier += u64::from(std::mem::take(throws));
                }
            }
            if rounds == deadline {
                let running = (0..LANES).filter(|&lane| games.running[lane] == YES);
                let (late, rest): (Vec<_>, Vec<_>) =
                    running.partition(|&lane| began[lane] + most_rounds == rounds);
                to_check |= late.into_iter().fold(0, |bits, lane| bits | 1 << lane);
                deadline =
                    rest.into_iter().map(|lane| began[lane]).min().unwrap_or(rounds) + most_rounds;
            }

            for lane in each(to_check) {
                let won_on = std::mem::take(&mut games.won_on[lane]);
                let turn = (rounds - began[lane] - 1) * players as u64 + u64::from(won_on);
                if won_on > 0 && turn <= max_turns {
                    let winner = if self.steps.blocks_from.is_some() {
                        won_on - 1
                    } else {
                        games.mover[lane]
                    };
                    tally.win(
                        winner.into(),
                        turn,
                        earlier_throws[lane] + u64::from(games.throws[lane]),
                    );
                    if let Some(story) = games.stories.get(lane) {
                        tally.drama.add(story, winner.into());
                    }
                } else if won_on == 0 && self.is_hopeless(&games, lane, &mut position) {
                    tally.never += 1;
                } else if won_on > 0 || rounds - began[lane] == most_rounds {
                    tally.unfinished += 1;
                } else {
                    continue;
                }

                self.restart(&mut games, lane);
                games.running[lane] = mask(started < count);
                began[lane] = rounds;
                earlier_throws[lane] = 0;
                started += 1;
                ended += 1;
            }

            if ended == count {
                break;
            }
            meter.fraction = ended as f64 / count as f64;
            meter.spend(LANES * players)?;
        }
        Ok(())
    }

    fn first_games(&self, count: u64, seed: u64) -> Games {
        let mut games = Games {
            running: row(|lane| mask((lane as u64) < count)),
            won_on: ZEROS,
            stuck_turns: ZEROS,
            throws: ZEROS,
            mover: ZEROS,
            streak: ZEROS,
            chance: ZEROS,
            cups: Cups::new(seed, self.steps.throws),
            seats: self.first_states.iter().map(|&state| row(|_| state)).collect(),
            stories: Vec::new(),
        };
        (0..LANES).for_each(|lane| games.set_run(lane, self.start.run));
        games
    }

    #[inline]
    fn restart(&self, games: &mut Games, lane: usize) {
        for (seat, &state) in games.seats.iter_mut().zip(&self.first_states) {
            seat[lane] = state;
        }
        if let Some(story) = games.stories.get_mut(lane) {
            story.restart();
        }
        games.throws[lane] = 0;
        games.mover[lane] = 0;
        games.set_run(lane, self.start.run);
    }

    /// A round in which nobody could get anywhere is only a sign, so this asks the board.
    fn is_hopeless(&self, games: &Games, lane: usize, position: &mut Position) -> bool {
        if usize::from(games.stuck_turns[lane]) < games.seats.len() {
            return false;
        }
        for (pawn, seat) in position.pawns.iter_mut().zip(&games.seats) {
            *pawn = self.steps.pawn(seat[lane]);
        }
        position.run = games.run(lane);
        self.board.is_hopeless(position)
    }
}
