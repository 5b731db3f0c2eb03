//! Playing one round on the joint distribution of all players, without a matrix.

use std::ops::Range;

use super::kernel::Kernel;
use super::scope::Layout;
use super::slab::{Entries, Outcome, Slab, Worker, Yield};
use crate::analysis::Meter;
use crate::analysis::odds::crew::{self, share_out};
use crate::analysis::odds::question::Stop;
use crate::analysis::odds::table::Table;

/// In a smaller distribution, a turn takes hardly longer than starting a thread.
const ENTRIES_FOR_THREADS: usize = 1 << 19;

pub(super) struct Joint {
    layout: Layout,
    kernel: Kernel,
    workers: Vec<Worker>,
    /// By slab. They are added up in this order, so the threads make no difference.
    outcomes: Vec<Outcome>,
}

impl Joint {
    /// `threads` gives the most that may be used.
    pub(super) fn new(
        table: &Table,
        layout: Layout,
        threads: impl FnOnce() -> usize,
    ) -> Result<Self, Stop> {
        let kernel = Kernel::new(table)?;
        let slabs = layout.shape.slabs();
        let threads =
            if layout.shape.entries() < ENTRIES_FOR_THREADS { 1 } else { threads().min(slabs) };
        let workers =
            (0..threads).map(|_| Worker::new(&kernel, &layout)).collect::<Result<_, _>>()?;
        Ok(Self { layout, kernel, workers, outcomes: vec![Outcome::default(); slabs] })
    }

    pub(super) fn threads(&self) -> usize {
        self.workers.len()
    }

    /// Gives every seat a turn.
    pub(super) fn round(
        &mut self,
        all: &mut [f64],
        yielded: &mut Yield,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let players = self.layout.shape.players;
        if players == 2 {
            return self.turns(0..2, all, yielded, meter);
        }
        if !self.layout.displaces {
            // Nothing leaves a slab, so the later seats all move while it is in the cache.
            self.turns(0..1, all, yielded, meter)?;
            return self.turns(1..players, all, yielded, meter);
        }
        for seat in 0..players {
            self.turn(seat, all, yielded, meter)?;
        }
        Ok(())
    }

    /// Gives one seat a turn.
    pub(super) fn turn(
        &mut self,
        seat: usize,
        all: &mut [f64],
        yielded: &mut Yield,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        self.turns(seat..seat + 1, all, yielded, meter)?;
        if self.layout.displaces {
            self.place_displaced(all);
        }
        Ok(())
    }

    fn turns(
        &mut self,
        seats: Range<usize>,
        all: &mut [f64],
        yielded: &mut Yield,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let shape = self.layout.shape;
        let (array, part) = shape.lengths();
        let (array, carried) = all.split_at_mut(array);

        let entries = split(array, shape.slabs(), seats.start == 0);
        let mut slabs: Vec<Slab<'_>> = (0..)
            .zip(entries)
            .zip(&mut self.outcomes)
            .map(|((number, entries), outcome)| {
                outcome.yielded = Yield::nothing(shape.players, yielded.turns_by_state.len());
                outcome.targets.clear();
                outcome.rows.clear();
                Slab { number, entries, carried: Vec::new(), outcome }
            })
            .collect();
        let mut rest = &mut carried[seats.start * part..seats.end * part];
        for _ in seats.clone() {
            for slab in &mut slabs {
                slab.carried.push(rest.split_off_mut(..part / shape.slabs()).unwrap_or_default());
            }
        }

        // A pass for extra turns costs about half of a turn.
        let passes = self.layout.extra_turns.followed() + 2 * usize::from(part > 0);
        let planes = seats.len() * shape.planes_a_slab();
        let steps = planes * self.kernel.tall_plane() * (1 + passes / 2);
        let play = |worker: &mut Worker, slab| worker.play(&self.kernel, seats.clone(), slab);
        share_out(&mut self.workers, slabs, play, || meter.spend(steps))?;

        for outcome in &self.outcomes {
            yielded.add(&outcome.yielded, 1.0);
        }
        Ok(())
    }

    /// Each thread reads all rows in order, and adds those that belong in its piece. No row reaches
    /// across two states of the first seat.
    fn place_displaced(&self, all: &mut [f64]) {
        let shape = self.layout.shape;
        let (array, carried) = all.split_at_mut(shape.lengths().0);
        let size = shape.stride(0) * shape.states.div_ceil(self.threads());
        let last = (array.len(), carried);
        let pieces = (0..).step_by(size).zip(array.chunks_mut(size)).chain([last]);

        let place = |(first, piece): (usize, &mut [f64])| {
            let rows = self
                .outcomes
                .iter()
                .flat_map(|it| it.targets.iter().zip(it.rows.chunks_exact(shape.states)));
            for (&(target, stride), row) in rows {
                match target.checked_sub(first).and_then(|target| piece.get_mut(target..)) {
                    Some(entries) if stride == 1 => {
                        entries.iter_mut().zip(row).for_each(|(it, mass)| *it += mass)
                    }
                    Some(entries) => entries
                        .iter_mut()
                        .step_by(stride)
                        .zip(row)
                        .for_each(|(it, mass)| *it += mass),
                    None => {}
                }
            }
        };
        crew::map(self.threads(), pieces, place);
    }
}

/// The array in slabs: by the first seat's state, or in that seat's own turn by the second's.
fn split(array: &mut [f64], slabs: usize, is_first_seat: bool) -> Vec<Entries<'_>> {
    let by_first_seat = array.chunks_exact_mut(array.len() / slabs);
    if !is_first_seat || slabs == 1 {
        return by_first_seat.map(Entries::Together).collect();
    }

    let mut pieces: Vec<Vec<&mut [f64]>> = (0..slabs).map(|_| Vec::with_capacity(slabs)).collect();
    for block in by_first_seat {
        for (of_slab, piece) in pieces.iter_mut().zip(block.chunks_exact_mut(block.len() / slabs)) {
            of_slab.push(piece);
        }
    }
    pieces.into_iter().map(Entries::Apart).collect()
}
