//! Turns on one thread's share of the planes: those in which the [cut seat](Shape::cut_seat) has some
//! of its states. A turn changes a share in place.

use std::ops::Range;

use multiversion::multiversion;

use super::displace::Displaced;
use super::kernel::{Displacement, Kernel, Moves};
use super::plane::{self, Plane, Rows, Scratch};
use super::scope::Layout;
use super::shape::Shape;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::vector::{Vector, add_scaled};

pub(super) struct Share<'a> {
    /// By seat, the states that it has in the share's planes if it is fixed.
    pub(super) states: Vec<Range<usize>>,
    /// The array falls into blocks of this many entries, and the share has a piece of each.
    pub(super) block: usize,
    pub(super) pieces: Vec<&'a mut [f64]>,
    /// Where the first piece starts in the array.
    pub(super) first: usize,
    /// For each seat that moves, the share's piece of its carried part, and where that starts.
    pub(super) carried: Vec<(usize, &'a mut [f64])>,
    pub(super) outcome: &'a mut Outcome,
}

/// What turns have yielded. It is linear in the distribution.
#[derive(Clone, Default)]
pub(super) struct Yield {
    /// By seat.
    pub(super) wins: Vec<f64>,
    /// All turns taken.
    pub(super) turns: f64,
    /// By state, the turns that were not passed.
    pub(super) turns_by_state: Vec<f64>,
}

/// What the turns on one share leave behind.
#[derive(Clone, Default)]
pub(super) struct Outcome {
    pub(super) yielded: Yield,
    pub(super) displaced: Displaced,
}

/// Where the planes of one seat's turn are.
pub(super) struct Turn {
    shape: Shape,
    pub(super) seat: usize,
    /// The distances between two rows, and between two lanes.
    row_stride: usize,
    lane_stride: usize,
    fixed: Vec<FixedSeat>,
    /// The other seats in the order of play after the mover: a place among the fixed ones, or `None`
    /// for the seat of the lanes.
    pub(super) others: Vec<Option<usize>>,
}

struct FixedSeat {
    seat: usize,
    stride: usize,
    carried_stride: usize,
}

/// What one thread works with.
pub(super) struct Worker {
    scratch: Scratch,
    /// A plane of the innermost seat's turn, turned so that its states are the rows.
    turned: Vector,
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

impl Turn {
    pub(super) fn new(shape: Shape, mover: usize) -> Self {
        let seats = shape.fixed_seats(mover);
        let fixed = |&seat: &usize| FixedSeat {
            seat,
            stride: shape.stride(seat),
            carried_stride: shape.carried_stride(mover, seat),
        };
        let others = (mover + 1..shape.players).chain(0..mover);
        Self {
            shape,
            seat: mover,
            row_stride: shape.stride(mover),
            lane_stride: shape.stride(shape.lane_seat(mover)),
            fixed: seats.iter().map(fixed).collect(),
            others: others.map(|other| seats.iter().position(|&seat| seat == other)).collect(),
        }
    }

    /// Where a plane starts in the array, and in this seat's carried part.
    fn starts(&self, states: &[usize]) -> (usize, usize) {
        self.fixed.iter().zip(states).fold((0, 0), |(array, carried), (seat, state)| {
            (array + state * seat.stride, carried + state * seat.carried_stride)
        })
    }

    /// Where a row of a plane belongs once the fixed seat in place `other` has been displaced: the
    /// entry of its first lane, and the distance to the next.
    pub(super) fn row_after(
        &self,
        states: &[usize],
        other: usize,
        &Displacement { to, sent, again, .. }: &Displacement,
    ) -> (usize, usize) {
        let (in_array, in_part) = self.starts(states);
        let moved = |start: usize, stride: usize| start - states[other] * stride + sent * stride;
        if again {
            let (array, part) = self.shape.lengths();
            let plane = moved(in_part, self.fixed[other].carried_stride);
            (array + self.seat * part + plane + to * self.shape.width, 1)
        } else {
            (moved(in_array, self.fixed[other].stride) + to * self.row_stride, self.lane_stride)
        }
    }
}

impl Worker {
    pub(super) fn new(kernel: &Kernel, layout: &Layout) -> Result<Self, Stop> {
        Ok(Self {
            scratch: Scratch::new(kernel, layout.extra_turns)?,
            turned: Vector::zeros(kernel.resting * kernel.width)?,
        })
    }

    /// Plays these turns one after another, each on all planes of the share.
    pub(super) fn play(
        &mut self,
        kernel: &Kernel,
        turns: &[(&Turn, &Moves)],
        mut share: Share<'_>,
    ) {
        let mut carried = std::mem::take(&mut share.carried);
        for (&(turn, moves), (carried_from, carried)) in turns.iter().zip(&mut carried) {
            let ranges: Vec<_> =
                turn.fixed.iter().map(|it| share.states[it.seat].clone()).collect();
            let mut fixed: Vec<usize> = ranges.iter().map(|states| states.start).collect();
            loop {
                let (first, in_part) = turn.starts(&fixed);
                let carried = &mut carried[in_part - *carried_from..][..turn.shape.carried_plane()];
                let at = first - share.first;
                let (pieces, first) = (&mut share.pieces[at / share.block..], at % share.block);
                let rows = if turn.row_stride < share.block {
                    Rows::Together { entries: &mut pieces[0][first..], stride: turn.row_stride }
                } else {
                    Rows::Apart { pieces, first }
                };
                let plane = Plane { fixed: &fixed, rows, carried };
                self.turn(kernel, turn, moves, plane, &mut share.outcome.displaced);
                if !count_on(&mut fixed, &ranges) {
                    break;
                }
            }

            let yielded = &mut share.outcome.yielded;
            let (passed, by_state) = self.scratch.take_turns();
            yielded.turns += passed;
            for ((turns, total), row) in by_state.zip(&mut yielded.turns_by_state).zip(&kernel.rows)
            {
                *total += turns;
                yielded.turns += turns;
                yielded.wins[turn.seat] += turns * row.wins;
            }
        }
    }

    fn turn(
        &mut self,
        kernel: &Kernel,
        turn: &Turn,
        moves: &Moves,
        mut plane: Plane<'_, '_>,
        displaced: &mut Displaced,
    ) {
        let Self { scratch, turned } = self;
        let mut play = |plane: &mut Plane<'_, '_>| {
            plane::turn(kernel, moves, scratch, plane);
            if !moves.displacements.is_empty() || !moves.exchanges.is_empty() {
                displaced.add(kernel, moves, turn, &scratch.moving, plane);
            }
        };
        if turn.lane_stride == 1 {
            return play(&mut plane);
        }

        let entries = &mut plane.rows.row(0)[..turned.len()];
        transpose(entries, turned, kernel.width);
        let rows = Rows::Together { entries: turned, stride: kernel.width };
        play(&mut Plane { fixed: plane.fixed, rows, carried: plane.carried });
        transpose(turned, entries, kernel.width);
    }
}

/// Moves on to the next states in these ranges, the last one fastest. False once all have been had.
fn count_on(states: &mut [usize], ranges: &[Range<usize>]) -> bool {
    for (state, range) in states.iter_mut().zip(ranges).rev() {
        *state += 1;
        if *state < range.end {
            return true;
        }
        *state = range.start;
    }
    false
}

/// Eight rows at a time, so that each cache line is written whole. Padding stays zero.
#[multiversion(targets = "simd")]
fn transpose(from: &[f64], to: &mut [f64], width: usize) {
    let bands = from.chunks_exact(8 * width);
    let rest = bands.remainder();
    for (line, band) in bands.enumerate() {
        let old = |row: usize| &band[row * width..][..width];
        let [a, b, c, d, e, f, g, h] =
            [old(0), old(1), old(2), old(3), old(4), old(5), old(6), old(7)];
        for (at, row) in (0..width).zip(to.as_chunks_mut().0.chunks_exact_mut(width / 8)) {
            row[line] = [a[at], b[at], c[at], d[at], e[at], f[at], g[at], h[at]];
        }
    }
    for (lane, old) in ((from.len() - rest.len()) / width..).zip(rest.chunks_exact(width)) {
        to.chunks_exact_mut(width).zip(old).for_each(|(row, &entry)| row[lane] = entry);
    }
}
