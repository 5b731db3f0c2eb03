//! One seat's turn on one plane of the joint distribution.
//!
//! The mover's states are the rows, and another seat's states are the lanes, along which the compiler
//! vectorises. The other seats are fixed within a plane. It first adds up all that comes to throw, at
//! once or after some [extra turns](ExtraTurns), and then spreads that sum once by the outcomes that
//! pass the turn on.

use multiversion::multiversion;

use super::kernel::{Displacement, Flow, Kernel};
use super::scope::ExtraTurns;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::vector::{Vector, sum};

/// Where one plane is.
pub(super) struct Plane<'a> {
    /// The states of the fixed seats.
    pub(super) fixed: &'a [usize],
    /// Its rows start `stride` apart.
    pub(super) rows: &'a mut [f64],
    pub(super) stride: usize,
    /// By state, what still has this seat's turn from the last round. It is empty if none is carried.
    pub(super) carried: &'a mut [f64],
}

pub(super) struct Scratch {
    /// By state, all that threw or waited in the last turn and its extra turns.
    pub(super) moving: Vector,
    extra_turns: ExtraTurns,
    /// The part that is at one extra turn, and the part that is at the next.
    extra: [Vector; 2],
    fixed: Fixed,
}

/// What the seats that are fixed within a plane do to the mover.
struct Fixed {
    /// By lane: 0 if a fixed seat is in the way on that square already, else 1.
    apart: Vector,
    /// One state on each such square.
    in_the_way: Vec<usize>,
    /// By resting state, whether the mover passes there for want of fixed company.
    is_held: Vec<bool>,
}

/// What a turn on a plane yields.
pub(super) struct PlaneYield {
    pub(super) wins: f64,
    /// All turns taken, if there are extra ones.
    pub(super) turns: f64,
}

impl Scratch {
    pub(super) fn new(kernel: &Kernel, extra_turns: ExtraTurns) -> Result<Self, Stop> {
        let extra = if extra_turns.followed() > 0 { kernel.tall_plane() } else { 0 };
        let fixed = Fixed {
            apart: Vector::zeros(kernel.width)?,
            in_the_way: Vec::new(),
            is_held: vec![false; kernel.rivals.len()],
        };
        Ok(Self {
            moving: Vector::zeros(kernel.tall_plane())?,
            extra_turns,
            extra: [Vector::zeros(extra)?, Vector::zeros(extra)?],
            fixed,
        })
    }
}

impl Fixed {
    /// The chance that a fixed seat blocks a step, by the row of `flow.blocked` that starts here.
    #[inline(always)]
    fn blocks(&self, flow: &Flow, row_start: usize) -> f64 {
        let mut chance = 0.0;
        for &other in &self.in_the_way {
            chance += flow.blocked[row_start + other];
        }
        chance
    }

    #[inline(always)]
    fn set(&mut self, kernel: &Kernel, states: &[usize]) {
        self.apart.fill(1.0);
        self.in_the_way.clear();
        for &state in states {
            // Two players on one square are in the way once.
            if !kernel.rivals[state].is_empty() && self.apart[state] == 1.0 {
                self.apart[kernel.rivals[state].clone()].fill(0.0);
                self.in_the_way.push(state);
            }
        }
        for trap in &kernel.traps {
            self.is_held[trap.resting] = !states.iter().any(|state| trap.company.contains(state));
        }
    }
}

/// One turn, with its extra turns. What displaces a fixed seat leaves the plane, and is the caller's
/// to place.
#[multiversion(targets = "simd")]
pub(super) fn turn(kernel: &Kernel, scratch: &mut Scratch, plane: Plane<'_>) -> PlaneYield {
    match kernel.tile {
        48 => turn_in_tiles::<48>(kernel, scratch, plane),
        32 => turn_in_tiles::<32>(kernel, scratch, plane),
        _ => turn_in_tiles::<16>(kernel, scratch, plane),
    }
}

#[inline(always)]
fn turn_in_tiles<const TILE: usize>(
    kernel: &Kernel,
    scratch: &mut Scratch,
    plane: Plane<'_>,
) -> PlaneYield {
    let width = kernel.width;
    let Scratch { moving, extra_turns, extra, fixed } = scratch;
    let Plane { rows, stride, carried, .. } = plane;
    fixed.set(kernel, plane.fixed);
    lift::<TILE>(kernel, fixed, rows, stride, moving);

    let mut turns = 0.0;
    if *extra_turns != ExtraTurns::None {
        if !carried.is_empty() {
            join(kernel, fixed, carried, rows, stride, moving);
        }

        // Each pass gives what has one more extra turn. What the last gives is carried, if any is.
        let [mut now, mut next] = extra.each_mut().map(|plane| &mut **plane);
        let followed = extra_turns.followed();
        for pass in 0..followed + usize::from(!carried.is_empty()) {
            let source = if pass == 0 { &**moving } else { &*now };
            let target = if pass < followed { &mut *next } else { &mut *carried };
            spread::<TILE>(kernel, &kernel.repeating, fixed, source, target, width, |_| false);
            if pass < followed {
                join(kernel, fixed, next, rows, stride, moving);
                std::mem::swap(&mut now, &mut next);
            }
        }

        let held = (0..kernel.states).filter(|&state| fixed.is_held[state]);
        turns = sum(moving) + held.map(|state| sum(&rows[state * stride..][..width])).sum::<f64>();
    }

    spread::<TILE>(kernel, &kernel.passing, fixed, moving, rows, stride, |state| {
        fixed.is_held[state]
    });
    for (lane, displacements) in kernel.displacements.iter().enumerate() {
        for &Displacement { from, to, sent, again, chance } in displacements {
            let target =
                if again { &mut carried[to * width + sent] } else { &mut rows[to * stride + sent] };
            *target += chance * moving[from * width + lane];
        }
    }

    let mut wins = [0.0; TILE];
    for &(state, chance) in &kernel.wins {
        for tile in moving[state * width..][..width].as_chunks::<TILE>().0 {
            for lane in 0..TILE {
                wins[lane] += chance * tile[lane];
            }
        }
    }
    PlaneYield { wins: sum(&wins), turns }
}

/// Copies what moves. On a trap without fixed company, only the lanes that share it do, and the rest
/// stays in the row.
#[inline(always)]
fn lift<const TILE: usize>(
    kernel: &Kernel,
    fixed: &Fixed,
    rows: &mut [f64],
    stride: usize,
    moving: &mut [f64],
) {
    let width = kernel.width;
    let (resting, in_a_run) = moving.split_at_mut(kernel.states * width);
    in_a_run.fill(0.0);
    for (state, lifted) in resting.chunks_exact_mut(width).enumerate() {
        let row = rows[state * stride..][..width].as_chunks::<TILE>().0;
        for (lifted, tile) in lifted.as_chunks_mut::<TILE>().0.iter_mut().zip(row) {
            *lifted = *tile;
        }
    }

    for trap in
        kernel.traps.iter().filter(|trap| trap.row == trap.resting && fixed.is_held[trap.row])
    {
        let lifted = &mut resting[trap.row * width..][..width];
        lifted.fill(0.0);
        for lane in trap.company.clone() {
            lifted[lane] = std::mem::take(&mut rows[trap.row * stride + lane]);
        }
    }
}

/// Adds a plane of extra turns to what moves. What is held goes to its resting row instead.
#[inline(always)]
fn join(
    kernel: &Kernel,
    fixed: &Fixed,
    extra: &mut [f64],
    rows: &mut [f64],
    stride: usize,
    moving: &mut [f64],
) {
    let width = kernel.width;
    for trap in kernel.traps.iter().filter(|trap| fixed.is_held[trap.resting]) {
        let resting = &mut rows[trap.resting * stride..][..width];
        for (lane, mass) in extra[trap.row * width..][..width].iter_mut().enumerate() {
            if !trap.company.contains(&lane) {
                resting[lane] += std::mem::take(mass);
            }
        }
    }
    for (total, mass) in moving.iter_mut().zip(extra) {
        *total += *mass;
    }
}

/// Writes what flows from `source` into each row. A row that `is_kept` is added to, not replaced.
/// A tile's sums stay in registers while its sources are added.
#[inline(always)]
fn spread<const TILE: usize>(
    kernel: &Kernel,
    flow: &Flow,
    fixed: &Fixed,
    source: &[f64],
    rows: &mut [f64],
    stride: usize,
    is_kept: impl Fn(usize) -> bool,
) {
    let width = kernel.width;
    let tiles = width / TILE;
    let [source_tiles, blocked_tiles, apart_tiles] =
        [source, &flow.blocked, &fixed.apart].map(|all| all.as_chunks::<TILE>().0);

    for (to, inflow) in flow.rows.iter().enumerate() {
        let row = &mut rows[to * stride..][..width];
        let rivals = &kernel.rivals[to];
        let is_open = rivals.is_empty() || fixed.apart[rivals.start] == 1.0;

        for (tile, out) in row.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut sum = if is_kept(to) { *out } else { [0.0; TILE] };
            for &(from, blocked) in &inflow.rebounds {
                let by_fixed = fixed.blocks(flow, blocked * width);
                let own = &source_tiles[from * tiles + tile];
                let blocked = &blocked_tiles[blocked * tiles + tile];
                for lane in 0..TILE {
                    sum[lane] += own[lane] * (by_fixed + blocked[lane] * apart_tiles[tile][lane]);
                }
            }
            for &(from, chance) in if is_open { &inflow.arrivals[..] } else { &[] } {
                let arriving = &source_tiles[from + tile];
                for lane in 0..TILE {
                    sum[lane] += chance * arriving[lane];
                }
            }
            *out = sum;
        }

        // In the lanes that stand on this square, nobody arrives.
        for lane in rivals.clone() {
            row[lane] = 0.0;
            for &(from, blocked) in &inflow.rebounds {
                let by_lane = flow.blocked[blocked * width + lane] * fixed.apart[lane];
                row[lane] +=
                    source[from * width + lane] * (fixed.blocks(flow, blocked * width) + by_lane);
            }
        }
        for &(from, chance) in &inflow.unhindered {
            for (tile, out) in row.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
                let coming = &source_tiles[from * tiles + tile];
                for lane in 0..TILE {
                    out[lane] += chance * coming[lane];
                }
            }
        }
    }
}
