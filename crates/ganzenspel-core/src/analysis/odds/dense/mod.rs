//! The odds from the joint distribution, for players who free, block or move each other.
//!
//! Play blocks of rounds. What has neither won nor got stuck is the residual: its mass bounds the
//! error of every probability. If memory allows, Arnoldi's method sums the rest from a few more
//! blocks, and leaves a far smaller residual.
//!
//! The mean needs to know how long the residual would still take. Let `past` be the sum of the `n`
//! distributions at which a block began. From each of them the game goes on to at most the wins and
//! turns that we are after. So a residual that is nowhere above `γ × past` holds at most a share
//! `γ × n` of either.
//!
//! With extra turns a round has no fixed length, and it is not known on which turn a game is won. But
//! where no game can get stuck, the turns of the won games are all turns, which are counted instead.

mod joint;
mod plane;

use self::joint::{Joint, Yield};
use self::plane::Kernel;
use crate::Board;
use crate::analysis::odds::arnoldi::Arnoldi;
use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::{
    AIM, AIM_TURNS, ErrorBounds, Method, Question, Solution, Stop, follow, progress,
};
use crate::analysis::odds::table::{Contact, Table};
use crate::analysis::odds::vector::{Vector, add_scaled, cover, mass};
use crate::analysis::{Lengths, Meter};
use crate::board::Rule;
use crate::position::{Position, Run};

/// The rounds in a block. More keep the basis small, and fewer waste less at the end.
const BLOCK: usize = 6;
/// The blocks that are played before the first try at summing the rest.
const WARM_UP: usize = 4;
const MAX_BASIS: usize = 24;

/// The chance of more extra turns in a row than are followed. It counts as an error in every turn.
const MAX_DROPPED: f64 = 2e-14;
const MAX_TURNS_IN_A_ROW: usize = 60;

/// Whether this method is made for the board's rules.
pub(super) fn takes(board: &Board) -> bool {
    board.uses_only(&[
        Rule::Moving,
        Rule::ExtraTurns,
        Rule::Chance,
        Rule::Traps,
        Rule::Blocking,
        Rule::Displacing,
    ])
}

/// The bytes that are needed at least: for the distribution, for `past`, and for a few planes.
pub(super) fn least_bytes(states: usize, players: usize) -> f64 {
    8.0 * (2.0 * Joint::entries(states, players) + 3.0 * Joint::entries(states, 2))
}

pub(super) fn solve(
    question: &Question<'_>,
    table: &Table,
    meter: &mut Meter<'_>,
) -> Result<Solution, Stop> {
    let mut race = Race::new(question, table, meter)?;
    let (sums, error) = race.sum(meter)?;
    let won: f64 = sums.yielded.wins.iter().sum();
    if won <= 0.0 {
        // Only a search can tell a chance of nothing from one too small for a float.
        return Err(Stop::Inexact);
    }

    let mean = sums.timed / won;
    let has_lengths = question.wants_lengths && !race.has_extra_turns;
    Ok(Solution {
        lengths: if has_lengths { race.lengths(won, mean, meter)? } else { None },
        throws: table.throws(question.board, &sums.yielded.turns_by_state),
        win: sums.yielded.wins,
        never: sums.stuck,
        mean_turns: Some(mean),
        error,
        method: Method::Dense,
    })
}

/// Whether this method gave a solution, but not the lengths that were wanted.
pub(super) fn left_out_lengths(question: &Question<'_>, solution: &Solution) -> bool {
    solution.method == Method::Dense && question.wants_lengths && solution.lengths.is_none()
}

struct Race<'a> {
    question: &'a Question<'a>,
    table: &'a Table,
    joint: Joint,
    entries: usize,
    /// The bytes that are in use without Arnoldi's method.
    bytes: f64,
    has_extra_turns: bool,
    /// The states on a trap or a dead square. Only they make up hopeless positions.
    ends: Vec<usize>,
    /// A bound on the share of a distribution's mass that a block moves by rounding, or drops.
    rounding: f64,
}

#[derive(Clone)]
struct Sums {
    yielded: Yield,
    stuck: f64,
    /// The wins, each times its turn.
    timed: f64,
}

impl<'a> Race<'a> {
    fn new(
        question: &'a Question<'a>,
        table: &'a Table,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let board = question.board;
        let players = question.players();
        let square = |state: usize| table.states[state].pawn.square;
        let ends: Vec<usize> = (0..table.resting)
            .filter(|&state| board.holds(square(state)) || board.is_dead(square(state)))
            .collect();

        let has_extra_turns = table.has_extra_turns();
        let displaces =
            table.outcomes().any(|outcome| matches!(outcome.contact, Contact::Displaces(_)));
        let traps =
            table.states[..table.resting].iter().filter(|state| state.is_held_alone).count();
        let can_get_stuck =
            traps >= players || ends.iter().any(|&state| board.is_dead(square(state)));
        if question.start.run != Run::NEW || (has_extra_turns && (displaces || can_get_stuck)) {
            return Err(Stop::Unsuited);
        }

        let entries = Joint::entries(table.resting, players);
        let planes_of_runs = table.states.len() as f64 / table.resting as f64;
        let extra_planes =
            5.0 * Joint::entries(table.resting, 2) * f64::from(has_extra_turns) * planes_of_runs;
        let bytes = least_bytes(table.resting, players)
            + 8.0 * (entries * f64::from(displaces) + extra_planes);
        if bytes > question.memory as f64 {
            return Err(Stop::TooLarge(bytes));
        }

        let (turns_in_a_row, dropped) =
            table.turns_in_a_row(|_| true, MAX_DROPPED, MAX_TURNS_IN_A_ROW, meter)?;
        let rounds_of_sums =
            if has_extra_turns || displaces { 2.0 + turns_in_a_row as f64 } else { 1.0 };
        let additions = rounds_of_sums * (table.fan_in() + players as f64 + 6.0);
        let turn_error = additions * f64::ROUNDING + dropped;
        Ok(Self {
            question,
            table,
            joint: Joint::new(Kernel::new(table, turns_in_a_row - 1)?, players)?,
            entries: entries as usize,
            bytes,
            has_extra_turns,
            ends,
            rounding: (BLOCK * players) as f64 * turn_error
                + 2.0 * MAX_BASIS as f64 * f64::ROUNDING,
        })
    }

    /// All that the game yields, with bounds on its errors.
    fn sum(&mut self, meter: &mut Meter<'_>) -> Result<(Sums, ErrorBounds), Stop> {
        let states = self.table.resting;
        let mut now = self.start()?;
        let mut past = self.start()?;
        let mut sums = self.nothing();

        // The wins are added up plane by plane, which rounds too.
        let mut rounded = (self.entries / states.pow(2) + 2 * states) as f64 * f64::ROUNDING;
        let mut left = 1.0;
        let mut left_at_last_try = 1.0;
        for blocks in 1usize.. {
            let yielded = self.block(&mut now, meter)?;
            sums.add(&yielded, 1.0, self.turns(blocks - 1));
            add_scaled(&mut past, 1.0, &now);
            rounded += self.rounding * left;
            left = mass(&now);
            meter.fraction = progress(left);

            if left + rounded <= AIM {
                let share = cover(&now, &past) * (blocks + 1) as f64;
                if let Some(mean) = sums.turns_error(share, 0.0, self.turns(blocks), rounded) {
                    return Ok((sums, ErrorBounds { chance: left + rounded, mean }));
                }
            }

            // Before everyone can have crossed the board, the pace says nothing of the rest.
            let is_settled = blocks * BLOCK > 2 * states + 100;
            if blocks >= WARM_UP && blocks.is_power_of_two() && (left < 0.7 || is_settled) {
                if let Some(answer) = self.sum_rest(&now, &past, &sums, blocks, rounded, meter)? {
                    return Ok(answer);
                }
                let pace = (left_at_last_try / left).ln().max(0.0);
                let blocks_to_go = (blocks / 2) as f64 * (left / AIM).ln() / pace;
                if (is_settled && blocks_to_go > 20_000.0) || blocks > 1 << 16 {
                    break;
                }
                left_at_last_try = left;
            }
        }
        Err(Stop::Inexact)
    }

    fn sum_rest(
        &mut self,
        now: &[f64],
        past: &[f64],
        before: &Sums,
        blocks: usize,
        rounded: f64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(Sums, ErrorBounds)>, Stop> {
        let spare = self.question.memory as f64 - self.bytes;
        let room = MAX_BASIS.min((spare / (8.0 * self.entries as f64)) as usize);
        if room < 6 {
            return Ok(None);
        }
        let Ok(mut arnoldi) = Arnoldi::new(now) else { return Ok(None) };
        let mut yields = Vec::new();
        let mut masses = vec![mass(arnoldi.next())];
        while arnoldi.basis.len() < room {
            match arnoldi
                .extend(1, |vector| self.block(vector, meter).map(|sums| yields.push(sums)))
            {
                Err(Stop::OutOfMemory) => break,
                extended => extended?,
            }
            masses.push(mass(arnoldi.next()));
            // The second sum counts each block as often as there are blocks up to it.
            let (once, residual) = arnoldi.sum_powers(arnoldi.start());
            let (counted, counted_residual) = arnoldi.sum_powers(once.clone());
            let moved: f64 = once.iter().zip(&masses).map(|(times, mass)| times.abs() * mass).sum();
            let rounded = rounded * (1.0 + moved.min(1e3)) + self.rounding * moved;
            let error = residual * masses[once.len()] + rounded;
            meter.fraction = progress(error).max(meter.fraction);
            if error <= AIM {
                let mut sums = before.clone();
                for ((yielded, &once), &counted) in yields.iter().zip(&once).zip(&counted) {
                    sums.add(
                        yielded,
                        once,
                        self.turns(blocks) * once + self.turns(1) * (counted - once),
                    );
                }
                let share = cover(arnoldi.next(), past) * (blocks + 1) as f64;
                let late = share * counted_residual * self.turns(1);
                if let Some(turns_error) =
                    sums.turns_error(share * residual, late, self.turns(blocks), rounded)
                {
                    return Ok(Some((sums, ErrorBounds { chance: error, mean: turns_error })));
                }
            }
        }
        Ok(None)
    }

    fn block(&mut self, now: &mut [f64], meter: &mut Meter<'_>) -> Result<Sums, Stop> {
        let players = self.question.players();
        let mut sums = self.nothing();
        for round in 0..BLOCK {
            let before = sums.yielded.wins.clone();
            self.joint.round(now, &mut sums.yielded, meter)?;
            for (seat, (after, before)) in sums.yielded.wins.iter().zip(before).enumerate() {
                sums.timed += (round * players + seat + 1) as f64 * (after - before);
            }
        }
        if self.has_extra_turns {
            sums.timed = sums.yielded.turns;
        }
        sums.stuck = self.take_hopeless(now, &mut self.question.start.clone(), 0);
        Ok(sums)
    }

    /// Empties the hopeless positions in which the seats before `seat` are as in `position`, and
    /// gives their mass.
    fn take_hopeless(&self, block: &mut [f64], position: &mut Position, seat: usize) -> f64 {
        if seat == position.players() {
            let is_stuck = block[0] != 0.0 && self.question.board.is_hopeless(position);
            return if is_stuck { std::mem::take(&mut block[0]) } else { 0.0 };
        }
        let stride = self.joint.stride(seat);
        let mut taken = 0.0;
        for &state in &self.ends {
            position.pawns[seat] = self.table.states[state].pawn;
            taken += self.take_hopeless(&mut block[state * stride..], position, seat + 1);
        }
        taken
    }

    fn lengths(
        &mut self,
        won: f64,
        mean: f64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Lengths>, Stop> {
        let players = self.question.players();
        let mut now = self.start()?;
        let first = self.first_entry();
        let mut round = |now: &mut [f64], meter: &mut Meter<'_>| {
            let mut yielded =
                Yield { wins: vec![0.0; players], turns: 0.0, turns_by_state: Vec::new() };
            self.joint.round(now, &mut yielded, meter).map(|()| yielded.wins)
        };
        // The shortest game may be too unlikely for a float, so follow only what is possible.
        let mut shortest = 1;
        loop {
            if let Some(seat) = round(&mut now, meter)?.iter().position(|&wins| wins > 0.0) {
                shortest += seat;
                break;
            }
            for chance in now.iter_mut() {
                *chance = f64::from(*chance > 0.0);
            }
            shortest += players;
        }
        now.fill(0.0);
        now[first] = 1.0;
        follow(shortest as u64, won, mean, self.entries / 50, meter, |by_turn, meter| {
            round(&mut now, meter).map(|wins| by_turn.extend(wins))
        })
    }

    fn start(&self) -> Result<Vector, Stop> {
        let mut start = Vector::zeros(self.entries)?;
        start[self.first_entry()] = 1.0;
        Ok(start)
    }

    /// The entry of the position that the game starts from.
    fn first_entry(&self) -> usize {
        let pawns = self.question.start.pawns.iter().enumerate();
        pawns.map(|(seat, &pawn)| self.table.number(pawn, Run::NEW) * self.joint.stride(seat)).sum()
    }

    fn nothing(&self) -> Sums {
        let states = if self.question.wants_landings { self.table.states.len() } else { 0 };
        let wins = vec![0.0; self.question.players()];
        Sums {
            yielded: Yield { wins, turns: 0.0, turns_by_state: vec![0.0; states] },
            stuck: 0.0,
            timed: 0.0,
        }
    }

    /// The turns that these blocks add to each later win. None, where all turns are counted.
    fn turns(&self, blocks: usize) -> f64 {
        if self.has_extra_turns { 0.0 } else { (blocks * BLOCK * self.question.players()) as f64 }
    }
}

impl Sums {
    /// Adds a block `times` over. `turns_before` is the sum of the turns at which those began.
    fn add(&mut self, block: &Self, times: f64, turns_before: f64) {
        add_scaled(&mut self.yielded.wins, times, &block.yielded.wins);
        add_scaled(&mut self.yielded.turns_by_state, times, &block.yielded.turns_by_state);
        self.stuck += times * block.stuck;
        self.timed += times * block.timed + turns_before * block.yielded.wins.iter().sum::<f64>();
    }

    /// The relative error of the mean, if it is small enough. The residual, which begins at turn
    /// `elapsed`, holds up to `share` of the game, and `late` turns a win may be missing besides.
    fn turns_error(&self, share: f64, late: f64, elapsed: f64, rounded: f64) -> Option<f64> {
        let won: f64 = self.yielded.wins.iter().sum();
        let per_turn = if won > 0.0 { won / self.timed.abs() } else { 0.0 };
        let error = (share + rounded) * (2.0 + elapsed * per_turn) + late * per_turn;
        (error <= AIM_TURNS).then_some(error)
    }
}
