//! Playing one round on the joint distribution of all players, without a matrix.
//!
//! The distribution is a dense array with an axis for each seat. A turn changes the mover's axis, in
//! place, and is done a [plane](super::plane) at a time, which fits the cache.

use multiversion::multiversion;

use super::plane::{self, Displacement, Kernel, Scratch};
use crate::analysis::Meter;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::vector::{Vector, add_scaled, move_into, sum};

pub(super) struct Joint {
    players: usize,
    kernel: Kernel,
    scratch: Scratch,
    /// A plane of the last seat, turned so that its states are the rows.
    turned: Vector,
    /// Where players can displace each other: what has left its plane in this seat's turn. It waits
    /// here, or it could come to a plane that has yet to move, and move twice.
    displaced: Option<Vector>,
}

/// What the rounds played so far have yielded. It is linear in the distribution.
#[derive(Clone)]
pub(super) struct Yield {
    /// By seat.
    pub(super) wins: Vec<f64>,
    /// All turns taken, if there are extra ones.
    pub(super) turns: f64,
    /// By state, the turns that were not passed. It stays empty if it starts so.
    pub(super) turns_by_state: Vec<f64>,
}

impl Joint {
    /// The number of entries in a distribution.
    pub(super) fn entries(states: usize, players: usize) -> f64 {
        (states as f64).powi(players as i32 - 1) * Kernel::tiling(states).1 as f64
    }

    pub(super) fn new(kernel: Kernel, players: usize) -> Result<Self, Stop> {
        let entries = Self::entries(kernel.states, players) as usize;
        let leaves_planes = players > 2 && kernel.displaces();
        Ok(Self {
            players,
            scratch: kernel.scratch()?,
            turned: Vector::zeros(kernel.states * kernel.width)?,
            displaced: leaves_planes.then(|| Vector::zeros(entries)).transpose()?,
            kernel,
        })
    }

    /// The distance between two entries that differ by one in this seat's state.
    pub(super) fn stride(&self, seat: usize) -> usize {
        match self.players - 1 - seat {
            0 => 1,
            later => self.kernel.width * self.kernel.states.pow(later as u32 - 1),
        }
    }

    /// Gives every seat a turn.
    pub(super) fn round(
        &mut self,
        all: &mut [f64],
        yielded: &mut Yield,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Some(mut displaced) = self.displaced.take() else {
            return self.seats_from(&mut Vec::with_capacity(self.players), all, yielded, meter);
        };
        for seat in 0..self.players {
            self.turn_with_displacing(seat, all, &mut displaced, yielded, meter)?;
            move_into(all, &mut displaced);
        }
        self.displaced = Some(displaced);
        Ok(())
    }

    /// Plays the remaining seats on the block in which the earlier ones are `fixed`. Those do not
    /// move again this round, so a block is finished while it is in the cache.
    fn seats_from(
        &mut self,
        fixed: &mut Vec<usize>,
        block: &mut [f64],
        yielded: &mut Yield,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let seat = fixed.len();
        let Kernel { states, width, .. } = self.kernel;
        let stride = self.stride(seat);
        let seats_between = (self.players - 2 - seat) as u32;
        for plane in 0..stride / width {
            fixed.extend((0..seats_between).map(|digit| plane / states.pow(digit) % states));
            self.turn(seat, fixed, &mut block[plane * width..], yielded, meter)?;
            fixed.truncate(seat);
        }

        if seats_between == 0 {
            return self.turn(seat + 1, fixed, block, yielded, meter);
        }
        for (state, block) in block.chunks_exact_mut(stride).enumerate() {
            fixed.push(state);
            self.seats_from(fixed, block, yielded, meter)?;
            fixed.pop();
        }
        Ok(())
    }

    /// One seat's turn in all planes. What displaces a fixed seat is added to `displaced`.
    fn turn_with_displacing(
        &mut self,
        seat: usize,
        all: &mut [f64],
        displaced: &mut [f64],
        yielded: &mut Yield,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Kernel { states, width, .. } = self.kernel;
        let last = self.players - 1;
        let lane_seat = if seat == last { last - 1 } else { last };
        let others = (0..self.players).rev().filter(|&other| other != seat && other != lane_seat);
        let strides: Vec<usize> = others.map(|other| self.stride(other)).collect();
        let row_stride = self.stride(seat);
        let lane_stride = self.stride(lane_seat);

        let mut fixed = vec![0; strides.len()];
        for plane in 0..states.pow(strides.len() as u32) {
            for (digit, state) in (0..).zip(&mut fixed) {
                *state = plane / states.pow(digit) % states;
            }
            let first: usize =
                fixed.iter().zip(&strides).map(|(state, stride)| state * stride).sum();
            self.turn(seat, &fixed, &mut all[first..], yielded, meter)?;

            for (&state, &stride) in fixed.iter().zip(&strides) {
                for &Displacement { from, to, sent, chance } in &self.kernel.displacements[state] {
                    let source = &self.scratch.moving[from * width..][..width];
                    let target =
                        &mut displaced[first - state * stride + sent * stride + to * row_stride..];
                    if lane_stride == 1 {
                        add_scaled(&mut target[..width], chance, source);
                    } else {
                        for (entry, mass) in
                            target.iter_mut().step_by(lane_stride).zip(&source[..states])
                        {
                            *entry += chance * mass;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// One seat's turn on the plane that `entries` starts with.
    fn turn(
        &mut self,
        seat: usize,
        fixed: &[usize],
        entries: &mut [f64],
        yielded: &mut Yield,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Kernel { states, width, repeats, .. } = self.kernel;
        let found = if seat + 1 < self.players {
            let stride = self.stride(seat);
            plane::turn(&self.kernel, &mut self.scratch, fixed, entries, stride)
        } else {
            let plane = &mut entries[..states * width];
            transpose(plane, &mut self.turned, width);
            let found =
                plane::turn(&self.kernel, &mut self.scratch, fixed, &mut self.turned, width);
            transpose(&self.turned, plane, width);
            found
        };

        yielded.wins[seat] += found.wins;
        yielded.turns += found.turns;
        for (turns, row) in yielded.turns_by_state.iter_mut().zip(self.scratch.moving.chunks(width))
        {
            *turns += sum(row);
        }
        Ok(meter.spend(self.scratch.moving.len() * (1 + repeats / 2))?)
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
