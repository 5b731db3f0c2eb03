//! Which games the dense method takes, and how it lays them out in the memory that there is.

use super::shape::Shape;
use crate::Board;
use crate::analysis::Meter;
use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::{Question, Stop};
use crate::analysis::odds::table::{Contact, Table};
use crate::board::Rule;
use crate::position::Run;

/// Extra turns are followed until no more than this chance is left to carry. A round for what is
/// carried costs the whole array, and following costs a part of one turn.
const CARRIED: f64 = 0.04;
const MAX_FOLLOWED_IF_CARRIED: usize = 2;
/// Where nothing is carried, they are followed until a float can hardly hold what is left.
const DROPPED: f64 = 1e-16;
const MAX_FOLLOWED: usize = 60;
/// Carrying pays only if so many distributions fit, or Arnoldi's method has too little room.
const ROOM_TO_CARRY: f64 = 14.0;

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
    /// So many are followed within the turn. What is left, and all that displaces another player,
    /// is carried over to this seat's turn in the next round, while the other seats leave it alone.
    /// That takes a further array for each seat.
    Carried {
        followed: usize,
    },
    /// So many are followed, and at most this chance is dropped. It is slower, but takes no memory.
    Dropped {
        followed: usize,
        chance: f64,
    },
}

/// How one game is solved.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    pub(super) extra_turns: ExtraTurns,
    pub(super) displaces: bool,
    /// The bytes that are in use without Arnoldi's method.
    pub(super) bytes: f64,
}

/// Whether this method is made for the board's rules. [`Layout::new`] can still refuse a game.
pub(in crate::analysis::odds) fn takes(board: &Board) -> bool {
    board.uses_only(&[
        Rule::Moving,
        Rule::ExtraTurns,
        Rule::Chance,
        Rule::Traps,
        Rule::Blocking,
        Rule::Displacing,
    ])
}

/// The bytes that are needed at least: for the distribution, for the sum of its past, and for a few
/// planes.
pub(in crate::analysis::odds) fn least_bytes(states: usize, players: usize) -> f64 {
    2.0 * Shape::new(states, players).bytes() + 3.0 * Shape::new(states, 2).bytes()
}

impl ExtraTurns {
    pub(super) fn followed(self) -> usize {
        match self {
            Self::None => 0,
            Self::Carried { followed } | Self::Dropped { followed, .. } => followed,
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
        if question.start.run != Run::NEW || (table.has_extra_turns() && can_get_stuck) {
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

        let layout = Self::best(table, shape, question.memory as f64, meter)?;
        if layout.bytes > question.memory as f64 {
            Err(Stop::TooLarge(layout.bytes))
        } else {
            Ok(layout)
        }
    }

    fn best(table: &Table, shape: Shape, memory: f64, meter: &mut Meter<'_>) -> Result<Self, Stop> {
        if !table.has_extra_turns() {
            return Ok(Self::with(table, shape, ExtraTurns::None));
        }

        let mut in_a_row =
            |left, followed| match table.turns_in_a_row(|_| true, left, followed + 1, meter) {
                Err(Stop::Unsuited) => Ok(None),
                found => found.map(Some),
            };
        let followed = in_a_row(CARRIED, MAX_FOLLOWED_IF_CARRIED)?
            .map_or(MAX_FOLLOWED_IF_CARRIED, |it| it.0 - 1);
        let carried = Self::with(table, shape.carrying(table), ExtraTurns::Carried { followed });
        if carried.displaces || ROOM_TO_CARRY * carried.shape.bytes() <= memory {
            return Ok(carried);
        }

        let dropping = |(turns, chance)| {
            Self::with(table, shape, ExtraTurns::Dropped { followed: turns - 1, chance })
        };
        Ok(in_a_row(DROPPED, MAX_FOLLOWED)?.map_or(carried, dropping))
    }

    fn with(table: &Table, shape: Shape, extra_turns: ExtraTurns) -> Self {
        // Each outcome that displaces leaves a row of a plane, for each state on its square in which
        // a fixed seat can be.
        let displacing = table.outcomes().filter(|it| matches!(it.contact, Contact::Displaces(_)));
        let on_its_square = |state: usize| table.on_square(table.states[state].pawn.square).len();
        let rows: usize = displacing.filter_map(|it| Some(on_its_square(it.to?.state))).sum();
        let leaving =
            (shape.players - 2) as f64 * shape.planes() / shape.states as f64 * rows as f64;

        let planes_of_scratch = if extra_turns.followed() > 0 { 5 } else { 3 };
        let scratch = planes_of_scratch * table.states.len() * shape.width;
        let bytes =
            2.0 * shape.bytes() + 8.0 * (scratch as f64 + leaving * (shape.width + 2) as f64);
        Self { shape, extra_turns, displaces: rows > 0, bytes }
    }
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
