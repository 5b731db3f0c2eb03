//! Solves a chain's linear systems until their true residual is small.
//!
//! The solution and its residual are kept in [`DoubleDouble`] numbers, from the exact counts of throws. Each
//! correction comes from a solver in plain floats: elimination where that is cheap or nothing else
//! works, and otherwise Arnoldi's method on Gauss-Seidel sweeps. No claim rests on either.

use super::chain::{BASIS, Chain, Direction, Move, Moves};
use super::eliminate::Factors;
use crate::analysis::Meter;
use crate::analysis::odds::arnoldi::Arnoldi;
use crate::analysis::odds::double_double::{DoubleDouble, Real};
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::vector::{add_scaled, is_available, mass};

/// What elimination takes for one move.
const ENTRY_BYTES: f64 = 48.0;

pub(super) struct Solver<'a> {
    chain: &'a Chain,
    sources: Moves,
    chances: Vec<f64>,
    /// By position, the chance that its turn leads elsewhere.
    leaves: Vec<f64>,
    factors: Option<Factors>,
    /// The entries that elimination may still make. It is 0 after its last try.
    room: usize,
}

impl<'a> Solver<'a> {
    pub(super) fn new(
        chain: &'a Chain,
        spare_bytes: f64,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stop> {
        let chances: Vec<f64> = chain.chances.iter().map(|chance| chance.value()).collect();
        let leaves = |at: usize| {
            let elsewhere = chain.moves.row(at).iter().filter(|it| it.other as usize != at);
            elsewhere.map(|it| chances[it.chance as usize]).sum::<f64>()
                + chain.wins[at].value()
                + chain.losses[at]
        };
        let leaves = (0..chain.movers.len()).map(leaves).collect();

        // Elimination gets a first try at little more than the chain's own size.
        let room = (spare_bytes / ENTRY_BYTES) as usize;
        let size = chain.moves.count().saturating_add(10_000);
        let patience = size.saturating_mul(20);
        let factors = Factors::new(chain, patience, room.min(size.saturating_mul(3)), meter)?;
        Ok(Self { chain, sources: chain.moves.transposed(), chances, leaves, factors, room })
    }

    /// Improves `z` until `measure` of its residual and itself is within `aim`, and gives that.
    pub(super) fn refine(
        &mut self,
        direction: Direction,
        b: &[DoubleDouble],
        z: &mut [DoubleDouble],
        measure: impl Fn(&[f64], &[DoubleDouble]) -> f64,
        aim: f64,
        meter: &mut Meter<'_>,
    ) -> Result<f64, Stop> {
        // A stall is a correction that does not halve the smallest residual so far.
        let mut smallest = f64::INFINITY;
        let mut stalls = 0;
        loop {
            let (mut correction, bounds) = self.residual(direction, b, z);
            meter.spend(10 * self.chain.moves.count())?;
            let error = measure(&bounds, z);
            if error <= aim {
                return Ok(error);
            }

            let size = mass(&bounds);
            if size < 0.5 * smallest {
                smallest = size;
                stalls = 0;
            } else {
                stalls += 1;
            }
            if stalls == 2 && self.switch_to_elimination(meter)? {
                z.fill(DoubleDouble::default());
                smallest = f64::INFINITY;
                stalls = 0;
                continue;
            }

            match &self.factors {
                Some(factors) if stalls < 4 => factors.solve(direction, &mut correction),
                None if stalls < 20 => self.iterate(direction, &mut correction, meter)?,
                _ => return Err(Stop::TooFewDigits),
            }
            for (z, correction) in z.iter_mut().zip(correction) {
                *z = *z + correction.into();
            }
        }
    }

    /// Tries elimination with all the memory that there is, once. True if that is now in use.
    fn switch_to_elimination(&mut self, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        if self.factors.is_some() || self.room == 0 {
            return Ok(false);
        }
        while !is_available(self.room as f64 * ENTRY_BYTES) {
            self.room /= 2;
        }
        self.factors = Factors::new(self.chain, 4_000_000_000, self.room, meter)?;
        self.room = 0;
        Ok(self.factors.is_some())
    }

    /// The residual, and a bound on its absolute value that allows for its own rounding.
    fn residual(
        &self,
        direction: Direction,
        b: &[DoubleDouble],
        z: &[DoubleDouble],
    ) -> (Vec<f64>, Vec<f64>) {
        let of_row = |(at, row): (usize, &[Move])| {
            let mut sum = b[at] + z[at] * DoubleDouble::from(-1.0);
            let mut size = b[at].value().abs() + z[at].value().abs();
            for step in row {
                let term = self.chain.chances[step.chance as usize] * z[step.other as usize];
                sum = sum + term;
                size += term.value().abs();
            }

            let rounding = size * (row.len() + 4) as f64 * DoubleDouble::ROUNDING;
            (sum.value(), sum.value().abs() + rounding)
        };
        self.moves(direction).rows().enumerate().map(of_row).unzip()
    }

    /// Turns `b` into an estimate of its solution.
    fn iterate(
        &self,
        direction: Direction,
        b: &mut [f64],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let mut first = vec![0.0; b.len()];
        self.sweep(direction, Some(b), &mut first);

        let mut arnoldi = Arnoldi::new(&first, 1)?;
        let weights = loop {
            arnoldi.extend(2, |z| {
                self.sweep(direction, None, z);
                Ok(meter.spend(4 * (self.chain.moves.count() + BASIS * z.len()))?)
            })?;
            let start = arnoldi.start();
            let enough = 1e-13 * start[0];
            let (weights, residual) = arnoldi.sum_powers(start);
            if residual <= enough || arnoldi.basis.len() == BASIS {
                break weights;
            }
        };

        b.fill(0.0);
        for (&weight, vector) in weights.iter().zip(&arnoldi.basis) {
            add_scaled(b, weight, vector);
        }
        if !mass(b).is_finite() {
            b.copy_from_slice(&first);
        }
        Ok(())
    }

    /// One Gauss-Seidel sweep up the positions, and one down.
    fn sweep(&self, direction: Direction, b: Option<&[f64]>, z: &mut [f64]) {
        let moves = self.moves(direction);
        for at in (0..z.len()).chain((0..z.len()).rev()) {
            z[at] = 0.0;
            let gathered: f64 = moves
                .row(at)
                .iter()
                .map(|it| self.chances[it.chance as usize] * z[it.other as usize])
                .sum();
            z[at] = (b.map_or(0.0, |b| b[at]) + gathered) / self.leaves[at];
        }
    }

    fn moves(&self, direction: Direction) -> &Moves {
        match direction {
            Direction::Forward => &self.sources,
            Direction::Backward => &self.chain.moves,
        }
    }
}
