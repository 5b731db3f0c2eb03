//! All chance in a game comes from its secret, or from a seed that is given in its place.
//!
//! Each purpose has ChaCha streams of its own, so that a ring says nothing about a code.

use rand::rngs::ChaCha12Rng;
use rand::{Rng, SeedableRng};

use crate::{Code, PlayerId};

/// Five bits a character.
const TOKEN_ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const TOKEN_LENGTH: usize = 26;

/// For the codes that are dealt when `dealt` codes exist.
pub(super) fn for_codes(secret: [u8; 32], dealt: usize) -> ChaCha12Rng {
    stream(secret, 2 * dealt as u64)
}

/// For the event with this id, or with 0 for the draw.
pub(super) fn for_event(secret: [u8; 32], event: usize, seed: Option<u64>) -> ChaCha12Rng {
    match seed {
        Some(seed) => ChaCha12Rng::seed_from_u64(seed),
        None => stream(secret, 2 * event as u64 + 1),
    }
}

/// The first random code that `is_free` accepts.
pub(super) fn free_code(rng: &mut ChaCha12Rng, mut is_free: impl FnMut(Code) -> bool) -> Code {
    loop {
        let code = Code::random(rng);
        if is_free(code) {
            return code;
        }
    }
}

/// A player's token, or without one the organiser's, after so many renewals.
///
/// Tokens are not stored, and are printed on cards, so this must give the same for ever. It reads
/// the cipher's bytes as they are, since `rand` may change how it draws from a range.
pub(super) fn token(secret: [u8; 32], player: Option<PlayerId>, renewals: u32) -> String {
    let owner = player.map_or(0, |player| 1 + player.index() as u64);
    let mut bytes = [0; TOKEN_LENGTH];
    stream(secret, 1 << 63 | owner << 32 | u64::from(renewals)).fill_bytes(&mut bytes);
    bytes.iter().map(|byte| char::from(TOKEN_ALPHABET[usize::from(byte % 32)])).collect()
}

fn stream(secret: [u8; 32], number: u64) -> ChaCha12Rng {
    let mut rng = ChaCha12Rng::from_seed(secret);
    rng.set_stream(number);
    rng
}
