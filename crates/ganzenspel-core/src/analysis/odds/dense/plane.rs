//! One seat's turn on one plane of the joint distribution.
//!
//! The mover's states are the rows, and another seat's states are the lanes, along which the compiler
//! vectorises. The other seats are fixed within a plane. Extra turns change only the mover's state,
//! so they stay within the plane: it first adds up all that comes to throw, at once or after some
//! extra turns, and then spreads that sum once by the outcomes that pass the turn on.

use std::ops::Range;

use multiversion::multiversion;

use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::table::{Contact, Table};
use crate::analysis::odds::vector::{Vector, sum};
use crate::position::Run;

/// A [`Table`], laid out for the loops over a plane.
pub(super) struct Kernel {
    /// The number of resting states, and that padded to whole tiles: the length of a row.
    pub(super) states: usize,
    pub(super) width: usize,
    tile: usize,
    /// The outcomes after which play passes on, and those after which the mover goes on.
    passing: Flow,
    repeating: Flow,
    /// How many extra turns in a row are followed.
    pub(super) repeats: usize,
    /// Each state that can win, with that chance.
    wins: Vec<(usize, f64)>,
    traps: Vec<Trap>,
    /// By resting state, the outcomes that displace a player in it.
    pub(super) displacements: Vec<Vec<Displacement>>,
    /// By state, the lanes on its square if the mover cannot simply join a player there.
    rivals: Vec<Range<usize>>,
}

/// What flows into each row.
struct Flow {
    rows: Vec<Inflow>,
    /// Rows of chances: in each lane, that a player in that state blocks a step.
    blocked: Vector,
}

#[derive(Clone, Default)]
struct Inflow {
    /// The first tile of each row that arrives here unless somebody is in the way, with its chance.
    arrivals: Vec<(usize, f64)>,
    /// The rows that come here even if somebody is, with their chances.
    unhindered: Vec<(usize, f64)>,
    /// The rows that end here if they are blocked, each with its row of `blocked`.
    rebounds: Vec<(usize, usize)>,
}

/// A state in which the mover passes, unless another player stands on the square.
struct Trap {
    row: usize,
    /// The resting state of the same pawn.
    resting: usize,
    company: Range<usize>,
}

pub(super) struct Displacement {
    pub(super) from: usize,
    pub(super) to: usize,
    /// The state in which the other player ends.
    pub(super) sent: usize,
    pub(super) chance: f64,
}

pub(super) struct Scratch {
    /// By state, all that threw or waited in the last turn and its extra turns.
    pub(super) moving: Vector,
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

impl Kernel {
    /// The widest tile that pads a row least, and the length of that row.
    pub(super) fn tiling(states: usize) -> (usize, usize) {
        let tilings = [48, 32, 16].map(|tile| (tile, states.next_multiple_of(tile)));
        tilings.into_iter().min_by_key(|&(_, width)| width).unwrap_or(tilings[0])
    }

    pub(super) fn new(table: &Table, repeats: usize) -> Result<Self, Stop> {
        let (tile, width) = Self::tiling(table.resting);
        let square_of = |state: usize| table.on_square(table.states[state].pawn.square);

        let mut is_contested = vec![false; table.resting];
        let mut displacements: Vec<Vec<_>> = (0..table.resting).map(|_| Vec::new()).collect();
        let mut wins = Vec::new();
        let mut traps = Vec::new();
        for (from, state) in table.states.iter().enumerate() {
            if state.is_held_alone {
                traps.push(Trap {
                    row: from,
                    resting: table.number(state.pawn, Run::NEW),
                    company: square_of(from),
                });
            }
            for outcome in &state.outcomes {
                let chance = outcome.chance.value();
                let Some(to) = outcome.to else {
                    wins.push((from, chance));
                    continue;
                };
                for other in square_of(to.state) {
                    is_contested[other] |= !matches!(outcome.contact, Contact::None);
                    if let Contact::Displaces(sent) = outcome.contact {
                        displacements[other].push(Displacement {
                            from,
                            to: to.state,
                            sent,
                            chance,
                        });
                    }
                }
            }
        }

        let rivals = (0..table.states.len()).map(square_of);
        let rivals: Vec<_> =
            rivals.map(|lanes| if is_contested[lanes.start] { lanes } else { 0..0 }).collect();
        Ok(Self {
            states: table.resting,
            width,
            tile,
            passing: Flow::new(table, &rivals, false)?,
            repeating: Flow::new(table, &rivals, true)?,
            repeats,
            wins,
            traps,
            displacements,
            rivals,
        })
    }

    pub(super) fn scratch(&self) -> Result<Scratch, Stop> {
        let plane = self.rivals.len() * self.width;
        let extra = if self.repeats > 0 { plane } else { 0 };
        let fixed = Fixed {
            apart: Vector::zeros(self.width)?,
            in_the_way: Vec::new(),
            is_held: vec![false; self.rivals.len()],
        };
        Ok(Scratch {
            moving: Vector::zeros(plane)?,
            extra: [Vector::zeros(extra)?, Vector::zeros(extra)?],
            fixed,
        })
    }

    pub(super) fn displaces(&self) -> bool {
        self.displacements.iter().any(|outcomes| !outcomes.is_empty())
    }

    /// Moves what is held out of a plane of extra turns, to its resting row.
    #[inline(always)]
    fn put_down_held(&self, fixed: &Fixed, extra: &mut [f64], rows: &mut [f64], stride: usize) {
        for trap in self.traps.iter().filter(|trap| fixed.is_held[trap.resting]) {
            let resting = &mut rows[trap.resting * stride..][..self.width];
            for (lane, mass) in extra[trap.row * self.width..][..self.width].iter_mut().enumerate()
            {
                if !trap.company.contains(&lane) {
                    resting[lane] += std::mem::take(mass);
                }
            }
        }
    }
}

impl Flow {
    /// Of the outcomes after which the mover goes on, if `again`, and else of the others.
    fn new(table: &Table, rivals: &[Range<usize>], again: bool) -> Result<Self, Stop> {
        let (tile, width) = Kernel::tiling(table.resting);
        let mut rows =
            vec![Inflow::default(); if again { table.states.len() } else { table.resting }];
        let mut blocked = Vec::new();
        for (from, state) in table.states.iter().enumerate() {
            for outcome in &state.outcomes {
                let Some(to) = outcome.to else { continue };
                let chance = outcome.chance.value();
                if to.again == again {
                    let inflow = &mut rows[to.state];
                    match outcome.contact {
                        Contact::None if !rivals[to.state].is_empty() => {
                            inflow.unhindered.push((from, chance))
                        }
                        _ => inflow.arrivals.push((from * width / tile, chance)),
                    }
                }

                let Contact::Blocked(back) = outcome.contact else { continue };
                if back.again == again {
                    let rebounds = &mut rows[back.state].rebounds;
                    if rebounds.last().is_none_or(|&(last, _)| last != from) {
                        rebounds.push((from, blocked.len() / width));
                        blocked.resize(blocked.len() + width, 0.0);
                    }
                    let row = rebounds[rebounds.len() - 1].1;
                    for lane in rivals[to.state].clone() {
                        blocked[row * width + lane] += chance;
                    }
                }
            }
        }
        Ok(Self { rows, blocked: Vector::copy_of(&blocked)? })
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

/// One turn, with its extra turns, on a plane whose rows start `stride` apart. `fixed` has the states
/// of the other seats. What displaces one of those leaves the plane, and is the caller's to place.
#[multiversion(targets = "simd")]
pub(super) fn turn(
    kernel: &Kernel,
    scratch: &mut Scratch,
    fixed: &[usize],
    rows: &mut [f64],
    stride: usize,
) -> PlaneYield {
    match kernel.tile {
        48 => turn_in_tiles::<48>(kernel, scratch, fixed, rows, stride),
        32 => turn_in_tiles::<32>(kernel, scratch, fixed, rows, stride),
        _ => turn_in_tiles::<16>(kernel, scratch, fixed, rows, stride),
    }
}

#[inline(always)]
fn turn_in_tiles<const TILE: usize>(
    kernel: &Kernel,
    scratch: &mut Scratch,
    fixed_states: &[usize],
    rows: &mut [f64],
    stride: usize,
) -> PlaneYield {
    let width = kernel.width;
    let Scratch { moving, extra, fixed } = scratch;
    fixed.set(kernel, fixed_states);
    lift::<TILE>(kernel, fixed, rows, stride, moving);

    let mut turns = 0.0;
    if kernel.repeats > 0 {
        let [mut now, mut next] = extra.each_mut().map(|plane| &mut **plane);
        for repeat in 0..kernel.repeats {
            let source = if repeat == 0 { &**moving } else { &*now };
            spread::<TILE>(kernel, &kernel.repeating, fixed, source, next, width, |_| false);
            kernel.put_down_held(fixed, next, rows, stride);
            for (total, mass) in moving.iter_mut().zip(&*next) {
                *total += mass;
            }
            std::mem::swap(&mut now, &mut next);
        }
        let held = (0..kernel.states).filter(|&state| fixed.is_held[state]);
        turns = sum(moving) + held.map(|state| sum(&rows[state * stride..][..width])).sum::<f64>();
    }

    spread::<TILE>(kernel, &kernel.passing, fixed, moving, rows, stride, |state| {
        fixed.is_held[state]
    });
    for (lane, displacements) in kernel.displacements.iter().enumerate() {
        for &Displacement { from, to, sent, chance } in displacements {
            rows[to * stride + sent] += chance * moving[from * width + lane];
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
