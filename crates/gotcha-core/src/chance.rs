//! All chance in a game comes from its secret, or from a seed that is given in its place.

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use crate::{Code, Game};

/// Each use has streams of its own, so that a ring says nothing about a code.
#[derive(Clone, Copy)]
pub(crate) enum Use {
    Codes,
    Ring,
}

pub(crate) fn stream(
    secret: [u8; 32],
    purpose: Use,
    number: usize,
    seed: Option<u64>,
) -> ChaCha12Rng {
    seed.map(ChaCha12Rng::seed_from_u64).unwrap_or_else(|| {
        let mut rng = ChaCha12Rng::from_seed(secret);
        rng.set_stream(2 * number as u64 + purpose as u64);
        rng
    })
}

/// The first random code that `is_free` accepts.
pub(crate) fn code(rng: &mut ChaCha12Rng, mut is_free: impl FnMut(Code) -> bool) -> Code {
    loop {
        let code = Code::random(rng);
        if is_free(code) {
            return code;
        }
    }
}

impl Game {
    /// For the next event.
    pub(crate) fn rng(&self, seed: Option<u64>) -> ChaCha12Rng {
        stream(self.saved.secret, Use::Ring, self.saved.events.len() + 1, seed)
    }

    /// One that nobody in this game has ever had.
    pub(crate) fn new_code(&self) -> Code {
        let codes = &self.state.codes;
        code(&mut stream(self.saved.secret, Use::Codes, codes.len(), None), |code| {
            !codes.contains_key(&code)
        })
    }
}
