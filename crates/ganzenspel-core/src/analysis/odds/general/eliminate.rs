//! A direct solve of a chain, by taking out its positions one at a time.
//!
//! Whoever moved to the position that goes now moves to where it led. Its chance of being left is
//! the sum of its ways out, never one minus its chance of staying, so nothing is subtracted and a
//! slow game costs no digits (Grassmann, Taksar and Heyman). The position with the fewest ways in
//! times ways out goes first, which keeps the chain sparse.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::chain::{Chain, Direction};
use crate::analysis::Meter;
use crate::analysis::odds::double_double::Real;
use crate::analysis::odds::question::Stop;

/// The positions in the order in which they went.
pub(super) struct Factors(Vec<Pivot>);

/// A position as it was when it went. It refers only to positions that went later.
struct Pivot {
    position: usize,
    leaves: f64,
    ins: Row,
    outs: Row,
}

type Row = Vec<(u32, f64)>;

impl Factors {
    /// `None` if it takes more than `patience` steps, or more than `room` entries.
    pub(super) fn new(
        chain: &Chain,
        patience: usize,
        room: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        if chain.moves.count() > room {
            return Ok(None);
        }
        let size = chain.movers.len();
        let mut graph = Graph {
            outs: vec![Row::new(); size],
            ins: vec![Vec::new(); size],
            in_counts: vec![0; size],
            places: vec![NOWHERE; size],
            entries: 0,
        };
        let mut ends: Vec<f64> =
            chain.wins.iter().zip(&chain.losses).map(|(win, loss)| win.value() + loss).collect();
        for (from, row) in chain.moves.rows().enumerate() {
            graph.add(
                from,
                row.iter().map(|it| (it.other, chain.chances[it.chance as usize].value())),
            );
        }
        let mut queue: BinaryHeap<_> = (0..size).map(|at| Reverse((graph.fill(at), at))).collect();
        let (mut pivots, mut work) = (Vec::with_capacity(size), 0);
        while let Some(Reverse((fill, position))) = queue.pop() {
            if graph.fill(position) > fill {
                queue.push(Reverse((graph.fill(position), position)));
                continue;
            }
            let outs = std::mem::take(&mut graph.outs[position]);
            outs.iter().for_each(|&(to, _)| graph.in_counts[to as usize] -= 1);
            let leaves = ends[position] + outs.iter().map(|&(_, chance)| chance).sum::<f64>();
            let mut ins = Row::new();
            for from in std::mem::take(&mut graph.ins[position]) {
                let row = &mut graph.outs[from as usize];
                // A source that went earlier has no row left.
                let Some(at) = row.iter().position(|&(to, _)| to as usize == position) else {
                    continue;
                };
                let (chance, steps) = (row.swap_remove(at).1, row.len() + outs.len());
                graph.add(
                    from as usize,
                    outs.iter().map(|&(to, onward)| (to, chance / leaves * onward)),
                );
                ends[from as usize] += chance / leaves * ends[position];
                ins.push((from, chance));
                work = steps.saturating_add(work);
                meter.spend(4 * steps)?;
                if work > patience || graph.entries > room {
                    return Ok(None);
                }
            }
            pivots.push(Pivot { position, leaves, ins, outs });
        }
        Ok(Some(Self(pivots)))
    }

    /// Turns `b` into the `z` with `z = b + P z`, or with `z = b + z P` going forward.
    pub(super) fn solve(&self, direction: Direction, z: &mut [f64]) {
        let sides = |pivot| {
            let Pivot { ins, outs, .. }: &Pivot = pivot;
            match direction {
                Direction::Backward => (ins, outs),
                Direction::Forward => (outs, ins),
            }
        };
        for pivot in &self.0 {
            let passed = z[pivot.position] / pivot.leaves;
            sides(pivot).0.iter().for_each(|&(later, chance)| z[later as usize] += chance * passed);
        }
        for pivot in self.0.iter().rev() {
            let returned: f64 =
                sides(pivot).1.iter().map(|&(later, chance)| chance * z[later as usize]).sum();
            z[pivot.position] = (z[pivot.position] + returned) / pivot.leaves;
        }
    }
}

struct Graph {
    /// Without the moves of a position to itself.
    outs: Vec<Row>,
    /// With the sources that have gone, unlike `in_counts`.
    ins: Vec<Vec<u32>>,
    in_counts: Vec<usize>,
    /// Scratch: where each position stands in the row that is being added to.
    places: Vec<usize>,
    entries: usize,
}

const NOWHERE: usize = usize::MAX;

impl Graph {
    fn fill(&self, position: usize) -> usize {
        self.in_counts[position].saturating_mul(self.outs[position].len())
    }

    fn add(&mut self, from: usize, moves: impl Iterator<Item = (u32, f64)>) {
        let row = &mut self.outs[from];
        row.iter().enumerate().for_each(|(at, &(to, _))| self.places[to as usize] = at);
        for (to, chance) in moves.filter(|&(to, _)| to as usize != from) {
            let place = &mut self.places[to as usize];
            if *place == NOWHERE {
                *place = row.len();
                row.push((to, 0.0));
                self.ins[to as usize].push(from as u32);
                self.in_counts[to as usize] += 1;
                self.entries += 1;
            }
            row[*place].1 += chance;
        }
        row.iter().for_each(|&(to, _)| self.places[to as usize] = NOWHERE);
    }
}
