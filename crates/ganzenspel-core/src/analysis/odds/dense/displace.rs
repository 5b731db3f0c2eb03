//! The outcomes that move another player.
//!
//! If that is the seat of the lanes, the mass stays within the plane. If it is a fixed seat, the mass
//! belongs in another plane. It is then noted, and placed once all have moved, or it could move twice.

use super::kernel::{Displacement, Exchange, Kernel, Moves};
use super::plane::Plane;
use super::shape::Shape;
use super::share::Turn;
use crate::analysis::odds::crew;

/// The rows that have left their planes.
#[derive(Clone, Default)]
pub(super) struct Displaced {
    /// For each, the entry of its first lane and the distance to the next.
    targets: Vec<(usize, usize)>,
    /// Those rows, one after another.
    rows: Vec<f64>,
}

impl Displaced {
    pub(super) fn clear(&mut self) {
        self.targets.clear();
        self.rows.clear();
    }

    /// Carries out these outcomes of a turn that has been played. `moving` is all that threw in it.
    pub(super) fn add(
        &mut self,
        kernel: &Kernel,
        moves: &Moves,
        turn: &Turn,
        moving: &[f64],
        plane: &mut Plane<'_, '_>,
    ) {
        let width = kernel.width;
        for (lane, displacements) in moves.displacements.iter().enumerate() {
            for &Displacement { from, to, sent, again, chance } in displacements {
                row(plane, width, to, again)[sent] += chance * moving[from * width + lane];
            }
        }
        for (other, &state) in plane.fixed.iter().enumerate() {
            for it in moves.displacements.get(state).into_iter().flatten() {
                self.targets.push(turn.row_after(plane.fixed, other, it));
                let source = &moving[it.from * width..][..kernel.resting];
                self.rows.extend(source.iter().map(|mass| it.chance * mass));
            }
        }
        for exchange in &moves.exchanges {
            self.exchange(kernel, exchange, turn, moving, plane);
        }
    }

    /// In each lane the mover stays, swaps with the seat of the lanes, or swaps with a fixed seat. Of
    /// those it is always the same one.
    fn exchange(
        &mut self,
        kernel: &Kernel,
        Exchange { staying, rival, ends }: &Exchange,
        turn: &Turn,
        moving: &[f64],
        plane: &mut Plane<'_, '_>,
    ) {
        let &Displacement { from, to, sent, again, chance } = staying;
        let (width, fixed) = (kernel.width, plane.fixed);
        let square = |state: usize| kernel.rows[state].square;
        let leaving = self.rows.len();

        for (lane, mass) in moving[from * width..][..kernel.resting].iter().enumerate() {
            let others =
                turn.others.iter().map(|&it| (it, square(it.map_or(lane, |it| fixed[it]))));
            match rival.pick(square(from), others) {
                None => row(plane, width, to, again)[lane] += chance * mass,
                Some(None) => row(plane, width, ends[lane], again)[sent] += chance * mass,
                Some(Some(other)) => {
                    if self.rows.len() == leaving {
                        let swapped = Displacement { to: ends[fixed[other]], ..*staying };
                        self.targets.push(turn.row_after(fixed, other, &swapped));
                        self.rows.resize(leaving + kernel.resting, 0.0);
                    }
                    self.rows[leaving + lane] = chance * mass;
                }
            }
        }
    }
}

/// The mover's row in the plane, or in what is carried if the mover goes on.
#[inline(always)]
fn row<'a>(plane: &'a mut Plane<'_, '_>, width: usize, state: usize, again: bool) -> &'a mut [f64] {
    if again { &mut plane.carried[state * width..] } else { plane.rows.row(state) }
}

/// Each thread reads all rows in order, and adds those that belong in its piece. No row reaches
/// across two states of the last seat.
pub(super) fn place(shape: Shape, noted: &[&Displaced], all: &mut [f64], threads: usize) {
    let (array, carried) = all.split_at_mut(shape.lengths().0);
    let size = shape.stride(shape.last_seat()) * shape.states.div_ceil(threads);
    let last = (array.len(), carried);
    let pieces = (0..).step_by(size).zip(array.chunks_mut(size)).chain([last]);

    crew::map(threads, pieces, |(first, piece): (usize, &mut [f64])| {
        let rows =
            noted.iter().flat_map(|it| it.targets.iter().zip(it.rows.chunks_exact(shape.states)));
        for (&(target, stride), row) in rows {
            match target.checked_sub(first).and_then(|target| piece.get_mut(target..)) {
                Some(entries) if stride == 1 => {
                    entries.iter_mut().zip(row).for_each(|(it, mass)| *it += mass)
                }
                Some(entries) => {
                    entries.iter_mut().step_by(stride).zip(row).for_each(|(it, mass)| *it += mass)
                }
                None => {}
            }
        }
    });
}
