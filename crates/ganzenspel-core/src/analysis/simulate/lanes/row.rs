//! One small number for each of the games that are played side by side.

use std::ops::{Deref, DerefMut};

pub(super) const LANES: usize = 128;
/// A mask is 0 or this.
pub(super) const YES: u16 = u16::MAX;

/// It starts on a cache line, also on the stack, so that no wide load or store straddles two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row([u16; LANES]);

pub(super) const ZEROS: Row = Row([0; LANES]);

impl Deref for Row {
    type Target = [u16; LANES];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Row {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

#[inline(always)]
pub(super) fn row(mut value: impl FnMut(usize) -> u16) -> Row {
    let mut row = ZEROS;
    for (lane, slot) in row.iter_mut().enumerate() {
        *slot = value(lane);
    }
    row
}

#[inline(always)]
pub(super) fn mask(holds: bool) -> u16 {
    if holds { YES } else { 0 }
}

/// An `if` without a branch.
#[inline(always)]
pub(super) fn select(mask: u16, then: u16, otherwise: u16) -> u16 {
    (then & mask) | (otherwise & !mask)
}

/// A bit for each lane that is not 0.
#[inline(always)]
pub(super) fn bits(row: &Row) -> u128 {
    /// Multiplying by it gathers the lowest bit of each of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; LANES];
    for (flag, &lane) in flags.iter_mut().zip(row.iter()) {
        *flag = u8::from(lane != 0);
    }
    let mut bytes = [0; LANES / 8];
    for (byte, &flags) in bytes.iter_mut().zip(flags.as_chunks().0) {
        *byte = (u64::from_le_bytes(flags).wrapping_mul(GATHER) >> 56) as u8;
    }
    u128::from_le_bytes(bytes)
}

/// The lanes that have a bit, in order.
#[inline(always)]
pub(super) fn each(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lane)
    })
}
