//! Playing one round on the joint distribution of all players, without a matrix.
//!
//! The distribution is a dense array with an axis for each seat. A turn changes one axis, in
//! place. It is done a plane at a time, which fits the cache: the mover's states are the rows, and
//! another seat's states are the lanes, along which the compiler vectorises. The other seats are
//! fixed within a plane.

use std::ops::Range;

use multiversion::multiversion;

use super::Stop;
use super::track::Track;
use super::vector::Vector;
use super::wide::Real;
use crate::Board;
use crate::study::{Contact, Meter};

pub(super) struct Joint {
    players: usize,
    tables: Tables,
    scratch: Scratch,
    /// A plane of the last seat, turned so that its states are the rows.
    turned: Vector,
}

/// What the rounds played so far have yielded. It is linear in the distribution.
#[derive(Clone)]
pub(super) struct Yield {
    /// By seat.
    pub(super) wins: Vec<f64>,
    /// By state, the turns that were not prevented. It stays empty if it starts so.
    pub(super) turns: Vec<f64>,
}

struct Tables {
    states: Vec<State>,
    /// The length of a row: the states, padded to whole tiles.
    width: usize,
    tile: usize,
    /// At `[from][lane]`, the chance that a player in state `lane` blocks the step from `from`.
    blocked: Vector,
}

struct State {
    /// The first tile of each row that steps here, with its chance.
    sources: Vec<(usize, f64)>,
    win: f64,
    is_trap: bool,
    /// The states on this square, if a player there blocks others.
    blocks: Range<usize>,
}

struct Scratch {
    /// The part of the plane that moves.
    moving: Vector,
    /// By lane: 0 if a fixed seat blocks that square already, else 1.
    apart: Vector,
}

impl Joint {
    /// The number of entries in a distribution.
    pub(super) fn entries(states: usize, players: usize) -> f64 {
        (states as f64).powi(players as i32 - 1) * tiling(states).1 as f64
    }

    /// The bytes that are needed beside the distributions.
    pub(super) fn overhead(states: usize) -> f64 {
        3.0 * 8.0 * Self::entries(states, 2)
    }

    pub(super) fn new(board: &Board, track: &Track, players: usize) -> Result<Self, Stop> {
        let (pawns, (tile, width)) = (&track.pawns, tiling(track.pawns.len()));
        let state = |square: u32| {
            let is_trap = board.is_trap(square);
            let here = pawns.partition_point(|p| p.square < square)
                ..pawns.partition_point(|p| p.square <= square);
            let blocks = if board.contact() == Contact::Blocks && !is_trap { here } else { 0..0 };
            State { sources: Vec::new(), win: 0.0, is_trap, blocks }
        };
        let mut states: Vec<State> = pawns.iter().map(|pawn| state(pawn.square)).collect();
        let plane = || Vector::zeros(pawns.len() * width);
        let mut blocked = plane()?;
        for (from, steps) in track.steps.iter().enumerate() {
            for step in steps {
                let (Some(to), chance) = (step.to, step.chance.value()) else {
                    states[from].win = step.chance.value();
                    continue;
                };
                states[to as usize].sources.push((from * width / tile, chance));
                states[to as usize]
                    .blocks
                    .clone()
                    .for_each(|lane| blocked[from * width + lane] += chance);
            }
        }
        let scratch = Scratch { moving: plane()?, apart: Vector::zeros(width)? };
        Ok(Self {
            players,
            tables: Tables { states, width, tile, blocked },
            scratch,
            turned: plane()?,
        })
    }

    /// The distance between two entries that differ by one in this seat's state.
    pub(super) fn stride(&self, seat: usize) -> usize {
        match self.players - 1 - seat {
            0 => 1,
            later => self.tables.width * self.tables.states.len().pow(later as u32 - 1),
        }
    }

    /// Gives every seat a turn.
    pub(super) fn round(
        &mut self,
        all: &mut [f64],
        yielded: &mut Yield,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        self.seats_from(&mut Vec::with_capacity(self.players), all, yielded, meter)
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
        let (seat, states, width) = (fixed.len(), self.tables.states.len(), self.tables.width);
        let (stride, between) = (self.stride(seat), (self.players - 2 - seat) as u32);
        for plane in 0..stride / width {
            fixed.extend((0..between).map(|digit| plane / states.pow(digit) % states));
            let rows = &mut block[plane * width..];
            yielded.wins[seat] +=
                turn(&self.tables, &mut self.scratch, fixed, rows, stride, &mut yielded.turns);
            fixed.truncate(seat);
            meter.spend(states * width)?;
        }
        if between == 0 {
            transpose(block, &mut self.turned, width);
            let rows = &mut self.turned;
            yielded.wins[seat + 1] +=
                turn(&self.tables, &mut self.scratch, fixed, rows, width, &mut yielded.turns);
            transpose(&self.turned, block, width);
            return Ok(());
        }
        for (state, block) in block.chunks_exact_mut(stride).enumerate() {
            fixed.push(state);
            self.seats_from(fixed, block, yielded, meter)?;
            fixed.pop();
        }
        Ok(())
    }
}

/// The widest tile that pads a row least, and the length of that row.
fn tiling(states: usize) -> (usize, usize) {
    let tilings = [48, 32, 16].map(|tile| (tile, states.next_multiple_of(tile)));
    tilings.into_iter().min_by_key(|&(_, width)| width).unwrap_or(tilings[0])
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

/// One turn on one plane, whose rows start `stride` apart. Gives the chance that it wins.
#[multiversion(targets = "simd")]
fn turn(
    tables: &Tables,
    scratch: &mut Scratch,
    fixed: &[usize],
    rows: &mut [f64],
    stride: usize,
    turns: &mut [f64],
) -> f64 {
    match tables.tile {
        48 => turn_in_tiles::<48>(tables, scratch, fixed, rows, stride, turns),
        32 => turn_in_tiles::<32>(tables, scratch, fixed, rows, stride, turns),
        _ => turn_in_tiles::<16>(tables, scratch, fixed, rows, stride, turns),
    }
}

/// A tile's sums stay in registers while its sources are added.
#[inline(always)]
fn turn_in_tiles<const TILE: usize>(
    tables: &Tables,
    scratch: &mut Scratch,
    fixed: &[usize],
    rows: &mut [f64],
    stride: usize,
    turns: &mut [f64],
) -> f64 {
    let (states, width) = (&tables.states, tables.width);
    let (moving, apart) = (&mut *scratch.moving, &mut *scratch.apart);
    let is_held = |state: usize| states[state].is_trap && !fixed.contains(&state);

    // Lift what moves. On a trap without fixed company, that is only the lane that shares it.
    for (from, lifted) in moving.chunks_exact_mut(width).enumerate() {
        let row = &mut rows[from * stride..][..width];
        if is_held(from) {
            lifted.fill(0.0);
            lifted[from] = std::mem::take(&mut row[from]);
        } else {
            lifted.copy_from_slice(row);
        }
    }

    // Two players on one square block it once.
    apart.fill(1.0);
    let mut blockers = [0; Board::MAX_PLAYERS];
    let mut count = 0;
    for &other in fixed {
        if !states[other].blocks.is_empty() && apart[other] == 1.0 {
            apart[states[other].blocks.clone()].fill(0.0);
            blockers[count] = other;
            count += 1;
        }
    }

    let (mut wins, moving_tiles) = ([0.0; TILE], moving.as_chunks::<TILE>().0);
    for (to, state) in states.iter().enumerate() {
        let (row, own) = (&mut rows[to * stride..][..width], &moving[to * width..][..width]);
        let blocked = &tables.blocked[to * width..][..width];
        let by_fixed: f64 = blockers[..count].iter().map(|&other| blocked[other]).sum();
        let sources = if apart[to] == 1.0 { &state.sources[..] } else { &[] };
        for (tile, out) in row.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let [own, blocked, apart] =
                [own, blocked, apart].map(|row| &row.as_chunks::<TILE>().0[tile]);
            let mut sum = if is_held(to) { *out } else { [0.0; TILE] };
            for lane in 0..TILE {
                sum[lane] += own[lane] * (by_fixed + blocked[lane] * apart[lane]);
            }
            for &(from, chance) in sources {
                let source = &moving_tiles[from + tile];
                (0..TILE).for_each(|lane| sum[lane] += chance * source[lane]);
            }
            *out = sum;
            if state.win > 0.0 {
                (0..TILE).for_each(|lane| wins[lane] += state.win * own[lane]);
            }
        }
        // In the lanes that stand on this square, nobody arrives.
        for lane in state.blocks.clone() {
            row[lane] = own[lane] * (by_fixed + blocked[lane] * apart[lane]);
        }
        if let Some(turns) = turns.get_mut(to) {
            *turns += own.iter().sum::<f64>();
        }
    }
    wins.iter().sum()
}
