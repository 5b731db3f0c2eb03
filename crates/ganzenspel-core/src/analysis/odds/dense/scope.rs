//! Which games the dense method takes, and how it lays them out in the memory that there is.

use super::shape::Shape;
use crate::Board;
use crate::analysis::Meter;
use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::{Question, Stop};
use crate::analysis::odds::table::{Contact, Outcome, Table};
use crate::board::Rule;
use crate::position::Run;
use crate::travel::most_skips;
use crate::turn::Meeting;

/// Extra turns are followed until no more than this chance is left to carry. A round for what is
/// carried costs the whole array, and following costs a part of one turn.
const CARRIED: f64 = 0.04;
const MAX_FOLLOWED_IF_CARRIED: usize = 2;
/// If no run is longer than this, all of its turns are followed. A streak of ten fits, with its cards.
const LONGEST_RUN: usize = 21;

/// With so few states a game takes few rounds. Sweeps then cost more than they save, in the many tiny
/// planes of four or more players.
const SHORT_BOARD: usize = 16;

/// Rounding alone passes the aim in games of some 10^5 rounds. This leaves a margin for the guess.
const TOO_MANY_ROUNDS: f64 = 1e6;
/// No method has the digits for games of this many.
const BEYOND_ANY_DIGITS: f64 = 1e18;
/// A smaller array finds out that a game is too slow about as fast as the guess does.
const BYTES_WORTH_A_GUESS: f64 = 1e6;

/// What is done with the games in which the mover has the next turn too.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ExtraTurns {
    None,
    /// There are never more than so many, and all are followed within the turn.
    Few {
        followed: usize,
    },
    /// So many are followed within the turn. What is left, and all that displaces another player,
    /// is carried over to this seat's turn in the next round, while the other seats leave it alone.
    /// That takes a further array for each seat.
    Carried {
        followed: usize,
    },
}

/// How one game is solved.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    pub(super) extra_turns: ExtraTurns,
    /// Whether a turn can move another player.
    pub(super) displaces: bool,
    /// Whether the game is played in [sweeps](super::sweep). Those lose track of the turn on which it
    /// ends, and need the last seat to stay in its group while the others move.
    pub(super) in_sweeps: bool,
    /// The bytes that are in use without Arnoldi's method.
    pub(super) bytes: f64,
}

/// Whether this method is made for the board's rules. [`Layout::new`] can still refuse a game.
pub(in crate::analysis::odds) fn takes(board: &Board) -> bool {
    // A turn is taken to move at most one other player. With skip cards, several can wait for relief.
    let relieves_several = board.uses(Rule::Relief) && most_skips(board.cards()) > 0;
    let rules = [
        Rule::Moving,
        Rule::ExtraTurns,
        Rule::Chance,
        Rule::Cancelling,
        Rule::Traps,
        Rule::Blocking,
        Rule::Displacing,
        Rule::Relief,
        Rule::Exchanging,
    ];
    board.uses_only(&rules) && !relieves_several
}

/// Whether the end of a streak can put two players on a square from which a third sends them away.
fn can_displace_several(question: &Question<'_>, table: &Table) -> bool {
    let board = question.board;
    let is_such = |square| {
        board.streak_can_end_on(square)
            && matches!(board.meeting(square), Meeting::Swap | Meeting::SendHome)
    };
    question.players() > 2 && table.states.iter().any(|state| is_such(state.pawn.square))
}

/// The bytes that are needed at least: for the distribution, for the sum of its past, and for a few
/// planes.
pub(in crate::analysis::odds) fn least_bytes(states: usize, players: usize) -> f64 {
    2.0 * Shape::new(states, players).bytes() + 3.0 * Shape::new(states, 2).bytes()
}

impl ExtraTurns {
    fn of(table: &Table, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        if !table.has_extra_turns() {
            return Ok(Self::None);
        }
        let mut followed_to_leave =
            |left, most| match table.turns_in_a_row(|_| true, left, most + 1, meter) {
                Ok((turns, _)) => Ok(Some(turns - 1)),
                Err(Stop::Unsuited) => Ok(None),
                Err(stop) => Err(stop),
            };

        let goes_on_elsewhere = |outcome: &Outcome| {
            outcome.to.is_some_and(|to| to.again)
                && matches!(outcome.contact, Contact::Displaces(_) | Contact::Exchanges(_))
        };
        if !table.outcomes().any(goes_on_elsewhere)
            && let Some(followed) = followed_to_leave(0.0, LONGEST_RUN)?
        {
            return Ok(Self::Few { followed });
        }
        let followed = followed_to_leave(CARRIED, MAX_FOLLOWED_IF_CARRIED)?;
        Ok(Self::Carried { followed: followed.unwrap_or(MAX_FOLLOWED_IF_CARRIED) })
    }

    pub(super) fn is_carried(self) -> bool {
        matches!(self, Self::Carried { .. })
    }

    pub(super) fn followed(self) -> usize {
        match self {
            Self::None => 0,
            Self::Carried { followed } | Self::Few { followed } => followed,
        }
    }
}

impl Layout {
    pub(super) fn new(
        question: &Question<'_>,
        table: &Table,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let players = question.players();
        let resting = &table.states[..table.resting];
        let traps = resting.iter().filter(|state| state.is_held_alone).count();
        let can_get_stuck =
            traps >= players || resting.iter().any(|it| question.board.is_dead(it.pawn.square));

        // With extra turns it is not known on which turn a game is won. All turns are counted
        // instead, which is the same only if all games are won.
        let is_untimed = table.has_extra_turns() && can_get_stuck;
        if question.start.run != Run::NEW || is_untimed || can_displace_several(question, table) {
            return Err(Stop::Unsuited);
        }

        let shape = Shape::new(table.resting, players);
        if !can_get_stuck && shape.bytes() > BYTES_WORTH_A_GUESS {
            let rounds = rounds_alone(question, table, meter)? / players as f64;
            if rounds > TOO_MANY_ROUNDS {
                return Err(if rounds > BEYOND_ANY_DIGITS {
                    Stop::TooFewDigits
                } else {
                    Stop::TooSlow
                });
            }
        }

        let extra_turns = ExtraTurns::of(table, meter)?;
        let shape = if extra_turns.is_carried() { shape.carrying(table) } else { shape };
        let leaving = rows_that_leave(table, shape);
        let planes_of_scratch = if extra_turns.followed() > 0 { 5 } else { 3 };
        let scratch = planes_of_scratch * table.states.len() * shape.width;
        let bytes =
            2.0 * shape.bytes() + 8.0 * (scratch as f64 + leaving * (shape.width + 2) as f64);
        if bytes > question.memory as f64 {
            return Err(Stop::TooLarge(bytes));
        }

        let sends_away = [Rule::Displacing, Rule::Exchanging].map(|it| question.board.uses(it));
        Ok(Self {
            shape,
            extra_turns,
            displaces: leaving > 0.0,
            in_sweeps: players > 2
                && (players == 3 || shape.states > SHORT_BOARD)
                && !can_get_stuck
                && extra_turns == ExtraTurns::None
                && !sends_away.contains(&true),
            bytes,
        })
    }
}

/// The most rows that one turn [notes for other planes](super::displace).
fn rows_that_leave(table: &Table, shape: Shape) -> f64 {
    let fixed_seats = (shape.players - 2) as f64;
    let share_of_planes = |outcome: &Outcome| match (outcome.to, outcome.contact) {
        (Some(to), Contact::Displaces(_)) => {
            fixed_seats * table.rivals(to.state).len() as f64 / shape.states as f64
        }
        (_, Contact::Exchanges(_)) => fixed_seats.min(1.0),
        _ => 0.0,
    };
    shape.planes() * table.outcomes().map(share_of_planes).sum::<f64>()
}

/// A guess at the turns that one player needs who meets nobody, and whom no trap holds.
///
/// Once a player can have crossed the board several times, about the same share of the games that are
/// left ends in each turn. A guess that is too high only sends the game to the general method.
fn rounds_alone(
    question: &Question<'_>,
    table: &Table,
    meter: &mut Meter<'_>,
) -> Result<f64, Stop> {
    let mut now = vec![0.0; table.states.len()];
    for &pawn in &question.start.pawns {
        now[table.number(pawn, Run::NEW)] += 1.0 / question.players() as f64;
    }

    let turns = 4 * table.states.len() + 200;
    let mut won = 0.0;
    for turn in 1..=turns {
        let mut next = vec![0.0; now.len()];
        for (state, &here) in table.states.iter().zip(&now).filter(|&(_, &here)| here > 0.0) {
            for outcome in &state.outcomes {
                *outcome.to.map_or(&mut won, |to| &mut next[to.state]) +=
                    here * outcome.chance.value();
            }
        }
        now = next;
        meter.spend(10 * now.len())?;
        if turn as f64 <= won * TOO_MANY_ROUNDS {
            return Ok(turn as f64 / won);
        }
    }
    Ok(turns as f64 / won)
}
