//! Long vectors of floats, and the loops over them.

use std::ops::{Deref, DerefMut};

use multiversion::multiversion;

use super::crew::{self, PART};
use super::question::Stop;

/// Starts on a cache line, so that no wide load straddles two.
pub(super) struct Vector {
    padded: Vec<f64>,
    start: usize,
}

const LANES: usize = 16;

impl Vector {
    /// The system only hands its pages out when they are first used, so the threads share that work.
    pub(super) fn zeros(len: usize) -> Result<Self, Stop> {
        if !is_available(8.0 * len as f64) {
            return Err(Stop::OutOfMemory);
        }
        let mut padded = vec![0.0; len + 7];
        let start = padded.as_ptr().align_offset(64).min(7);
        padded.truncate(start + len);
        Ok(Self { padded, start })
    }

    pub(super) fn copy_of(values: &[f64], threads: usize) -> Result<Self, Stop> {
        let mut vector = Self::zeros(values.len())?;
        let parts = vector.chunks_mut(PART).zip(values.chunks(PART));
        crew::map(threads, parts, |(part, values)| part.copy_from_slice(values));
        Ok(vector)
    }
}

impl Deref for Vector {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.padded[self.start..]
    }
}

impl DerefMut for Vector {
    fn deref_mut(&mut self) -> &mut [f64] {
        &mut self.padded[self.start..]
    }
}

/// Whether the system would give this many bytes. Running out halfway would abort the program.
pub(super) fn is_available(bytes: f64) -> bool {
    let mut probe = Vec::<u8>::new();
    bytes < 1e6 || std::hint::black_box(&mut probe).try_reserve_exact(bytes as usize).is_ok()
}

#[multiversion(targets = "simd")]
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    fold(a, b, |a, b| a * b, |sum, term| sum + term)
}

#[inline(always)]
pub(super) fn sum(a: &[f64]) -> f64 {
    fold(a, a, |a, _| a, |sum, term| sum + term)
}

/// The sum of the absolute values.
#[multiversion(targets = "simd")]
pub(super) fn mass(a: &[f64]) -> f64 {
    fold(a, a, |a, _| a.abs(), |sum, term| sum + term)
}

/// The least factor by which `bound` covers the absolute value of `a` everywhere.
#[multiversion(targets = "simd")]
pub(super) fn cover(a: &[f64], bound: &[f64]) -> f64 {
    // Zero over zero is NaN, and so never the larger.
    fold(
        a,
        bound,
        |a, bound| a.abs() / bound,
        |most, ratio| if ratio > most { ratio } else { most },
    )
}

#[multiversion(targets = "simd")]
pub(super) fn add_scaled(sum: &mut [f64], factor: f64, term: &[f64]) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum += factor * term;
    }
}

/// Keeps a result for each lane, in an order that is the same on every processor.
#[inline(always)]
fn fold(
    a: &[f64],
    b: &[f64],
    term: impl Fn(f64, f64) -> f64,
    join: impl Fn(f64, f64) -> f64,
) -> f64 {
    let (a, a_rest) = a.as_chunks::<LANES>();
    let (b, b_rest) = b.as_chunks::<LANES>();

    let mut lanes = [0.0; LANES];
    for (a, b) in a.iter().zip(b) {
        for lane in 0..LANES {
            lanes[lane] = join(lanes[lane], term(a[lane], b[lane]));
        }
    }
    a_rest.iter().zip(b_rest).map(|(&a, &b)| term(a, b)).chain(lanes).fold(0.0, join)
}
