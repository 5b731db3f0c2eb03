//! A direct solve of a chain, by taking out its positions one at a time.
//!
//! Whoever moved to the position that goes now moves to where it led. Its chance of being left is
//! the sum of its ways out, never one minus its chance of staying, so nothing is subtracted and a
//! slow game costs no digits (Grassmann, Taksar and Heyman). The position with the fewest ways in
//! times ways out goes first, which keeps the chain sparse.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::chain::{Chain, Direction, Move};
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
        let mut graph = Graph::of(chain);
        // By position, the chance that the game ends from there without reaching another.
        let mut ends: Vec<f64> =
            chain.wins.iter().zip(&chain.losses).map(|(win, loss)| win.value() + loss).collect();
        let mut queue: BinaryHeap<_> = (0..size).map(|at| Reverse((graph.fill(at), at))).collect();
        let mut pivots = Vec::with_capacity(size);
        let mut work = 0;

        while let Some(Reverse((fill, position))) = queue.pop() {
            if graph.fill(position) > fill {
                queue.push(Reverse((graph.fill(position), position)));
                continue;
            }

            let outs = graph.take_outs(position);
            let leaves = ends[position] + outs.iter().map(|&(_, chance)| chance).sum::<f64>();
            let mut ins = Row::new();
            for from in std::mem::take(&mut graph.ins[position]) {
                let source = from as usize;
                // A source that went earlier has no row left.
                let Some(chance) = graph.remove(source, position) else { continue };
                let steps = graph.outs[source].len() + outs.len();

                let share = chance / leaves;
                graph.add(source, outs.iter().map(|&(to, onward)| (to, share * onward)));
                ends[source] += share * ends[position];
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
        for pivot in &self.0 {
            let (passes_to, _) = pivot.sides(direction);
            let passed = z[pivot.position] / pivot.leaves;
            for &(later, chance) in passes_to {
                z[later as usize] += chance * passed;
            }
        }

        for pivot in self.0.iter().rev() {
            let (_, gets_from) = pivot.sides(direction);
            let returned: f64 =
                gets_from.iter().map(|&(later, chance)| chance * z[later as usize]).sum();
            z[pivot.position] = (z[pivot.position] + returned) / pivot.leaves;
        }
    }
}

impl Pivot {
    /// The positions to which it passes its part of `b`, and those whose solution gives its own.
    fn sides(&self, direction: Direction) -> (&Row, &Row) {
        match direction {
            Direction::Backward => (&self.ins, &self.outs),
            Direction::Forward => (&self.outs, &self.ins),
        }
    }
}

/// The chain without the positions that have gone.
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
    fn of(chain: &Chain) -> Self {
        let size = chain.movers.len();
        let mut graph = Self {
            outs: vec![Row::new(); size],
            ins: vec![Vec::new(); size],
            in_counts: vec![0; size],
            places: vec![NOWHERE; size],
            entries: 0,
        };
        let with_chance = |step: &Move| (step.other, chain.chances[step.chance as usize].value());
        for (from, row) in chain.moves.rows().enumerate() {
            graph.add(from, row.iter().map(with_chance));
        }
        graph
    }

    fn take_outs(&mut self, position: usize) -> Row {
        let outs = std::mem::take(&mut self.outs[position]);
        for &(to, _) in &outs {
            self.in_counts[to as usize] -= 1;
        }
        outs
    }

    /// Gives the chance that the move had.
    fn remove(&mut self, from: usize, to: usize) -> Option<f64> {
        let row = &mut self.outs[from];
        let place = row.iter().position(|&(other, _)| other as usize == to)?;
        Some(row.swap_remove(place).1)
    }

    /// The most entries that taking this position out can make.
    fn fill(&self, position: usize) -> usize {
        self.in_counts[position].saturating_mul(self.outs[position].len())
    }

    fn add(&mut self, from: usize, moves: impl Iterator<Item = (u32, f64)>) {
        let row = &mut self.outs[from];
        for (place, &(to, _)) in row.iter().enumerate() {
            self.places[to as usize] = place;
        }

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

        for &(to, _) in row.iter() {
            self.places[to as usize] = NOWHERE;
        }
    }
}
