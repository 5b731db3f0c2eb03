//! One small number for each of the games that are played side by side.

pub(super) const LANES: usize = 128;
pub(super) type Row = [u16; LANES];
/// A mask is 0 or this.
pub(super) const YES: u16 = u16::MAX;

#[inline(always)]
pub(super) fn row(mut value: impl FnMut(usize) -> u16) -> Row {
    let mut row = [0; LANES];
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
    let bits = |part: &[u16; 16]| {
        (0..16).fold(0, |bits, lane| bits | (mask(part[lane] != 0) & (1 << lane)))
    };
    row.as_chunks().0.iter().rev().fold(0, |all, part| (all << 16) | u128::from(bits(part)))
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
