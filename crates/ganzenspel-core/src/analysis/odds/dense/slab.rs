//! Turns on one slab: the planes in which the first fixed seat has one state.
//!
//! A turn changes a slab in place. What displaces a fixed seat belongs in another plane, perhaps of
//! another slab, and is written down to be placed once all have moved. Or it could move twice.

use std::ops::Range;

use multiversion::multiversion;

use super::kernel::{Displacement, Kernel};
use super::plane::{self, Plane, Scratch};
use super::scope::Layout;
use super::shape::Shape;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::vector::{Vector, add_scaled, sum};

pub(super) struct Slab<'a> {
    /// The state of the first fixed seat.
    pub(super) number: usize,
    pub(super) entries: Entries<'a>,
    /// For each seat that moves, the slab's piece of its carried part.
    pub(super) carried: Vec<&'a mut [f64]>,
    pub(super) outcome: &'a mut Outcome,
}

pub(super) enum Entries<'a> {
    Together(&'a mut [f64]),
    /// In the first seat's turn: a piece for each of that seat's states.
    Apart(Vec<&'a mut [f64]>),
}

/// What turns have yielded. It is linear in the distribution.
#[derive(Clone, Default)]
pub(super) struct Yield {
    /// By seat.
    pub(super) wins: Vec<f64>,
    /// All turns taken, if there are extra ones.
    pub(super) turns: f64,
    /// By state, the turns that were not passed. It stays empty if it starts so.
    pub(super) turns_by_state: Vec<f64>,
}

/// What the turns on one slab leave behind.
#[derive(Clone, Default)]
pub(super) struct Outcome {
    pub(super) yielded: Yield,
    /// For each row that left its plane, the entry of its first lane and the distance to the next.
    pub(super) targets: Vec<(usize, usize)>,
    /// Those rows, one after another.
    pub(super) rows: Vec<f64>,
}

/// What one thread works with.
pub(super) struct Worker {
    shape: Shape,
    scratch: Scratch,
    /// A copy of a plane whose rows are not to be had as they lie.
    copy: Vector,
}

/// One seat's turn on one plane.
struct Turn<'a> {
    seat: usize,
    /// The plane's number among all of this turn.
    plane: usize,
    fixed_seats: &'a [usize],
    fixed: &'a [usize],
}

impl Yield {
    pub(super) fn nothing(players: usize, states: usize) -> Self {
        Self { wins: vec![0.0; players], turns: 0.0, turns_by_state: vec![0.0; states] }
    }

    pub(super) fn add(&mut self, other: &Self, times: f64) {
        add_scaled(&mut self.wins, times, &other.wins);
        add_scaled(&mut self.turns_by_state, times, &other.turns_by_state);
        self.turns += times * other.turns;
    }
}

impl Worker {
    pub(super) fn new(kernel: &Kernel, layout: &Layout) -> Result<Self, Stop> {
        Ok(Self {
            shape: layout.shape,
            scratch: Scratch::new(kernel, layout.extra_turns)?,
            copy: Vector::zeros(kernel.states * kernel.width)?,
        })
    }

    /// Gives each of these seats a turn. The first seat's slabs are others, so it must move alone.
    pub(super) fn play(&mut self, kernel: &Kernel, seats: Range<usize>, mut slab: Slab<'_>) {
        let shape = self.shape;
        let planes = shape.planes_a_slab();

        // The last two seats have the same planes, so each gets both turns while it is in the cache.
        let last = shape.players - 1;
        let shares_planes = |seat: usize| seat + 1 == last && seats.contains(&last);
        for first in seats.clone().filter(|&seat| seat == seats.start || !shares_planes(seat - 1)) {
            let fixed_seats = shape.fixed_seats(first);
            let mut fixed = vec![0; fixed_seats.len()];
            for plane in slab.number * planes..(slab.number + 1) * planes {
                for (digit, state) in (0..).zip(fixed.iter_mut().rev()) {
                    *state = plane / shape.states.pow(digit) % shape.states;
                }
                for seat in first..=first + usize::from(shares_planes(first)) {
                    let size = shape.carried_plane();
                    let carried =
                        &mut slab.carried[seat - seats.start][plane % planes * size..][..size];
                    let turn = Turn { seat, plane, fixed_seats: &fixed_seats, fixed: &fixed };
                    self.turn(kernel, &turn, &mut slab.entries, carried, &mut slab.outcome.yielded);
                    self.note_displaced(kernel, &turn, slab.outcome);
                }
            }
        }
    }

    fn turn(
        &mut self,
        kernel: &Kernel,
        turn: &Turn<'_>,
        entries: &mut Entries<'_>,
        carried: &mut [f64],
        yielded: &mut Yield,
    ) {
        let Self { shape, scratch, copy } = self;
        let width = shape.width;
        let within_slab = turn.fixed_seats.iter().zip(turn.fixed).skip(1);
        let first: usize = within_slab.map(|(&seat, state)| state * shape.stride(seat)).sum();
        let mut play = |rows: &mut [f64], stride| {
            plane::turn(kernel, scratch, Plane { fixed: turn.fixed, rows, stride, carried })
        };

        let found = match entries {
            Entries::Together(all) if turn.seat + 1 < shape.players => {
                play(&mut all[first..], shape.stride(turn.seat))
            }
            Entries::Together(all) => {
                let plane = &mut all[first..][..copy.len()];
                transpose(plane, copy, width);
                let found = play(copy, width);
                transpose(copy, plane, width);
                found
            }
            Entries::Apart(pieces) => {
                for (row, piece) in copy.chunks_exact_mut(width).zip(&*pieces) {
                    row.copy_from_slice(&piece[first..][..width]);
                }
                let found = play(copy, width);
                for (row, piece) in copy.chunks_exact(width).zip(pieces) {
                    piece[first..][..width].copy_from_slice(row);
                }
                found
            }
        };

        yielded.wins[turn.seat] += found.wins;
        yielded.turns += found.turns;
        for (turns, row) in yielded.turns_by_state.iter_mut().zip(scratch.moving.chunks(width)) {
            *turns += sum(row);
        }
    }

    /// Writes down what the turn that was just played has displaced a fixed seat by.
    fn note_displaced(&self, kernel: &Kernel, turn: &Turn<'_>, outcome: &mut Outcome) {
        if turn.fixed.iter().all(|&state| kernel.displacements[state].is_empty()) {
            return;
        }
        let shape = self.shape;
        let (array, part) = shape.lengths();
        let seats = || turn.fixed_seats.iter().zip(turn.fixed);
        let first: usize = seats().map(|(&seat, state)| state * shape.stride(seat)).sum();
        let (row_stride, lane_stride) =
            (shape.stride(turn.seat), shape.stride(shape.lane_seat(turn.seat)));

        for (digit, (&other, &state)) in (0..).zip(seats().rev()) {
            let (stride, planes_apart) = (shape.stride(other), shape.states.pow(digit));
            for &Displacement { from, to, sent, again, chance } in &kernel.displacements[state] {
                outcome.targets.push(if again {
                    let plane = turn.plane - state * planes_apart + sent * planes_apart;
                    (array + turn.seat * part + plane * shape.carried_plane() + to * shape.width, 1)
                } else {
                    (first - state * stride + sent * stride + to * row_stride, lane_stride)
                });
                let source = &self.scratch.moving[from * shape.width..][..shape.states];
                outcome.rows.extend(source.iter().map(|mass| chance * mass));
            }
        }
    }
}

/// Eight rows at a time, so that each cache line is written whole. Padding stays zero.
#[multiversion(targets = "simd")]
fn transpose(from: &[f64], to: &mut [f64], width: usize) {
    const ZEROS: &[f64] = &[0.0; 8];
    let states = from.len() / width;
    for first in (0..states).step_by(8) {
        for column in (0..states).step_by(8) {
            let row = |row: usize| {
                from.get(row * width + column..).and_then(|row| row.get(..8)).unwrap_or(ZEROS)
            };
            let rows: [&[f64]; 8] = std::array::from_fn(|at| row(first + at));
            for at in 0..8.min(states - column) {
                let line: [f64; 8] = std::array::from_fn(|row| rows[row][at]);
                to[(column + at) * width + first..][..8].copy_from_slice(&line);
            }
        }
    }
}
