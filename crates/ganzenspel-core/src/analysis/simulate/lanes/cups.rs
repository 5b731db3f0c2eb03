//! A random throw for each of the games that are played side by side.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::row::{LANES, Row, row};

#[repr(C, align(64))]
pub(super) struct Cups {
    /// The states of a xoshiro256++ generator for every four lanes.
    generators: [[u64; LANES / 4]; 4],
    /// For a chance card, and for the rare throw that must be drawn again.
    spare: Xoshiro256PlusPlus,
    throws: u16,
    surplus: u16,
}

impl Cups {
    pub(super) fn new(seed: u64, throws: u16) -> Self {
        let mut spare = Xoshiro256PlusPlus::seed_from_u64(seed);
        let generators = [(); 4].map(|()| std::array::from_fn(|_| spare.next_u64()));
        Self { generators, spare, throws, surplus: surplus(throws) }
    }

    /// A number below `throws` for each lane. Rejecting a few of 65,536 values makes it exactly fair.
    #[inline(always)]
    pub(super) fn throw(&mut self) -> Row {
        let [a, b, c, d] = &mut self.generators;
        let mut bytes = [0; 2 * LANES];
        for (at, word) in bytes.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            *word = a[at].wrapping_add(d[at]).rotate_left(23).wrapping_add(a[at]).to_le_bytes();
            let shifted = b[at] << 17;
            c[at] ^= a[at];
            d[at] ^= b[at];
            b[at] ^= c[at];
            a[at] ^= d[at];
            c[at] ^= shifted;
            d[at] = d[at].rotate_left(45);
        }

        let mut bits = row(|lane| u16::from_le_bytes([bytes[2 * lane], bytes[2 * lane + 1]]));
        let Self { throws, surplus, .. } = *self;
        let is_unfair = |bits: u16| bits.wrapping_mul(throws) < surplus;
        if bits.iter().fold(false, |any, &bits| any | is_unfair(bits)) {
            for bits in bits.iter_mut() {
                while is_unfair(*bits) {
                    *bits = (self.spare.next_u64() >> 48) as u16;
                }
            }
        }
        row(|lane| scaled(bits[lane], throws))
    }

    /// One number below `cards`, which is as fair.
    #[inline(always)]
    pub(super) fn draw(&mut self, cards: u16) -> u16 {
        loop {
            let bits = (self.spare.next_u64() >> 48) as u16;
            if bits.wrapping_mul(cards) >= surplus(cards) {
                return scaled(bits, cards);
            }
        }
    }
}

/// How many of the 65,536 values are left over if each number gets as many.
#[inline(always)]
fn surplus(numbers: u16) -> u16 {
    numbers.wrapping_neg() % numbers
}

#[inline(always)]
fn scaled(bits: u16, numbers: u16) -> u16 {
    ((u32::from(bits) * u32::from(numbers)) >> 16) as u16
}
