//! One seat's turn on one plane of the joint distribution.
//!
//! The mover's states are the rows, and another seat's states are the lanes, along which the compiler
//! vectorises. The other seats are fixed within a plane. It first adds up all that comes to throw, at
//! once or after some extra turns, and then spreads that sum once by the outcomes that pass the turn
//! on. The outcomes that [move another player](super::displace) are left to the caller.

use std::ops::Range;

use multiversion::multiversion;

use super::flow::Flow;
use super::kernel::{Kernel, Moves, Trap};
use super::scope::ExtraTurns;
use super::tile::{Quad, add_times, count_and, tiles, tiles_mut, update};
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::vector::{Vector, sum};

/// Where one plane is.
pub(super) struct Plane<'a, 'b> {
    /// The states of the fixed seats.
    pub(super) fixed: &'a [usize],
    pub(super) rows: Rows<'a, 'b>,
    /// By state, what still has this seat's turn from the last round. It is empty if none is carried.
    pub(super) carried: &'a mut [f64],
}

/// The rows of a plane, by the mover's state.
pub(super) enum Rows<'a, 'b> {
    /// They start `stride` apart.
    Together { entries: &'a mut [f64], stride: usize },
    /// Each starts at `first` in a piece of its own.
    Apart { pieces: &'a mut [&'b mut [f64]], first: usize },
}

pub(super) struct Scratch {
    /// By state, all that threw or waited in the last turn and its extra turns.
    pub(super) moving: Vector,
    /// The part that is at one extra turn, and the part that is at the next.
    extra: [Vector; 2],
    fixed: Fixed,
    turns: Turns,
}

/// The turns that have been taken since they were last read.
struct Turns {
    /// By state, those that were not passed.
    by_state: Vec<Quad>,
    passed: f64,
}

/// What the seats that are fixed within a plane do to the mover.
struct Fixed {
    /// By lane: 0 if a fixed seat is in the way on that square already, else 1.
    apart: Vector,
    /// One state on each such square.
    in_the_way: Vec<usize>,
}

impl Rows<'_, '_> {
    /// It may run on past the row's end.
    #[inline(always)]
    pub(super) fn row(&mut self, state: usize) -> &mut [f64] {
        match self {
            Self::Together { entries, stride } => &mut entries[state * *stride..],
            Self::Apart { pieces, first } => &mut pieces[state][*first..],
        }
    }
}

impl Scratch {
    pub(super) fn new(kernel: &Kernel, extra_turns: ExtraTurns) -> Result<Self, Stop> {
        let extra = if extra_turns.followed() > 0 { kernel.tall_plane() } else { 0 };
        let mut apart = Vector::zeros(kernel.width)?;
        apart.fill(1.0);
        Ok(Self {
            moving: Vector::zeros(kernel.tall_plane())?,
            extra: [Vector::zeros(extra)?, Vector::zeros(extra)?],
            fixed: Fixed { apart, in_the_way: Vec::new() },
            turns: Turns { by_state: vec![[0.0; 4]; kernel.rows.len()], passed: 0.0 },
        })
    }

    /// The turns since the last call: those that were passed, and the others by state.
    pub(super) fn take_turns(&mut self) -> (f64, impl Iterator<Item = f64>) {
        let by_state = self.turns.by_state.iter_mut().map(|it| std::mem::take(it).iter().sum());
        (std::mem::take(&mut self.turns.passed), by_state)
    }
}

impl Fixed {
    #[inline(always)]
    fn set(&mut self, kernel: &Kernel, states: &[usize]) {
        for state in self.in_the_way.drain(..) {
            kernel.rows[state].rivals.clone().for_each(|lane| self.apart[lane] = 1.0);
        }
        for &state in states {
            // Two players on one square are in the way once.
            let rivals = kernel.rows[state].rivals.clone();
            if rivals.contains(&state) && self.apart[state] == 1.0 {
                rivals.for_each(|lane| self.apart[lane] = 0.0);
                self.in_the_way.push(state);
            }
        }
    }
}

impl Trap {
    #[inline(always)]
    fn has_company_among(&self, states: &[usize]) -> bool {
        states.iter().any(|state| self.company.contains(state))
    }
}

/// One turn, with its extra turns.
pub(super) fn turn(
    kernel: &Kernel,
    moves: &Moves,
    scratch: &mut Scratch,
    plane: &mut Plane<'_, '_>,
) {
    let Scratch { moving, extra, fixed, turns } = scratch;
    let stride = kernel.width;
    fixed.set(kernel, plane.fixed);
    lift(kernel, moves, plane, moving, turns);

    let carried = std::mem::take(&mut plane.carried);
    if let Some(flow) = &moves.carried {
        join(kernel, flow, carried, plane, moving, turns);
    }
    // Each flow gives what has one more extra turn.
    let [mut now, mut next] = extra.each_mut().map(|plane| &mut **plane);
    for (pass, flow) in moves.followed.iter().enumerate() {
        let source = if pass == 0 { &**moving } else { &*now };
        spread(kernel, flow, fixed, source, &mut Rows::Together { entries: next, stride });
        join(kernel, flow, next, plane, moving, turns);
        std::mem::swap(&mut now, &mut next);
    }
    if let Some(flow) = &moves.carried {
        let source = if moves.followed.is_empty() { &**moving } else { &*now };
        spread(kernel, flow, fixed, source, &mut Rows::Together { entries: carried, stride });
    }
    plane.carried = carried;

    spread(kernel, &moves.passing, fixed, moving, &mut plane.rows);
}

/// Copies what moves. A trap's row is left with what it holds.
#[multiversion(targets = "simd")]
fn lift(
    kernel: &Kernel,
    moves: &Moves,
    plane: &mut Plane<'_, '_>,
    moving: &mut [f64],
    turns: &mut Turns,
) {
    let width = kernel.width;
    if moving.len() > kernel.resting * width {
        moving[kernel.resting * width..].fill(0.0);
    }
    for state in moves.from.clone() {
        let row = &mut plane.rows.row(state)[..width];
        let lifted = &mut moving[state * width..][..width];
        let tally = &mut turns.by_state[state];
        let trap = kernel.rows[state].trap.as_ref();

        if let Some(trap) = trap.filter(|trap| !trap.has_company_among(plane.fixed)) {
            turns.passed += sum_outside(row, &trap.company);
            lifted.fill(0.0);
            for lane in trap.company.clone() {
                lifted[lane] = std::mem::take(&mut row[lane]);
            }
            tally[0] += sum(&lifted[trap.company.clone()]);
        } else {
            count_and(tally, row, lifted, |tile, lifted| {
                update(lifted, |_, quad, at| tile[quad][at])
            });
            if trap.is_some() {
                row.fill(0.0);
            }
        }
    }
}

/// Adds the extra turns that a flow has written to what moves. What is held goes to its resting row
/// instead.
#[multiversion(targets = "simd")]
fn join(
    kernel: &Kernel,
    flow: &Flow,
    extra: &mut [f64],
    plane: &mut Plane<'_, '_>,
    moving: &mut [f64],
    turns: &mut Turns,
) {
    let width = kernel.width;
    for state in flow.rows.iter().map(|inflow| inflow.to) {
        let row = &mut extra[state * width..][..width];
        let trap = kernel.rows[state].trap.as_ref();
        if let Some(trap) = trap.filter(|trap| !trap.has_company_among(plane.fixed)) {
            turns.passed += sum_outside(row, &trap.company);
            let resting = &mut plane.rows.row(trap.resting)[..width];
            for lanes in [0..trap.company.start, trap.company.end..width] {
                for (resting, held) in resting[lanes.clone()].iter_mut().zip(&mut row[lanes]) {
                    *resting += std::mem::take(held);
                }
            }
        }

        let total = &mut moving[state * width..][..width];
        count_and(&mut turns.by_state[state], row, total, |tile, total| {
            add_times(total, 1.0, tile)
        });
    }
}

#[inline(always)]
fn sum_outside(row: &[f64], lanes: &Range<usize>) -> f64 {
    sum(&row[..lanes.start]) + sum(&row[lanes.end..])
}

/// Writes what flows from `source` into each row.
#[multiversion(targets = "simd")]
fn spread(kernel: &Kernel, flow: &Flow, fixed: &Fixed, source: &[f64], rows: &mut Rows<'_, '_>) {
    match kernel.tile {
        48 => spread_in_tiles::<12>(kernel, flow, fixed, source, rows),
        32 => spread_in_tiles::<8>(kernel, flow, fixed, source, rows),
        _ => spread_in_tiles::<4>(kernel, flow, fixed, source, rows),
    }
}

/// A tile's sums stay in registers while its sources are added.
#[inline(always)]
fn spread_in_tiles<const QUADS: usize>(
    kernel: &Kernel,
    flow: &Flow,
    fixed: &Fixed,
    source: &[f64],
    rows: &mut Rows<'_, '_>,
) {
    let (width, masks, in_the_way) = (kernel.width, &kernel.masks[..], &fixed.in_the_way[..]);
    let (blocked, apart) = (&*flow.blocked, &*fixed.apart);
    let [source, blocked_tiles, apart_tiles] = [source, blocked, apart].map(tiles::<QUADS>);

    for inflow in &flow.rows {
        let is_open = inflow.rival.is_none_or(|lane| apart[lane] > 0.0);
        let arrivals = if is_open { &inflow.arrivals[..] } else { &[] };
        let masks = tiles::<QUADS>(&masks[inflow.mask..][..width]);
        let row = tiles_mut::<QUADS>(&mut rows.row(inflow.to)[..width]);

        for (tile, (out, mask)) in row.iter_mut().zip(masks).enumerate() {
            let mut sum = [[0.0; 4]; QUADS];
            for &(from, chance) in arrivals {
                add_times(&mut sum, chance, &source[from + tile]);
            }
            // In the lanes that stand on this square, nobody arrives.
            update(&mut sum, |sum, quad, at| sum * mask[quad][at]);

            for &(from, chance) in &inflow.unhindered {
                add_times(&mut sum, chance, &source[from + tile]);
            }
            for &(from, first) in &inflow.rebounds {
                let mut by_fixed = 0.0;
                for &other in in_the_way {
                    by_fixed += blocked[4 * QUADS * first + other];
                }
                let (own, by_lane) = (&source[from + tile], &blocked_tiles[first + tile]);
                let apart = &apart_tiles[tile];
                update(&mut sum, |sum, quad, at| {
                    sum + own[quad][at] * (by_fixed + by_lane[quad][at] * apart[quad][at])
                });
            }

            if inflow.adds {
                add_times(out, 1.0, &sum);
            } else {
                update(out, |_, quad, at| sum[quad][at]);
            }
        }
    }
}
