//! All chance in a game comes from its secret, or from a seed that is given in its place.
//!
//! The codes and links that are dealt after the draw also take [fresh](Chance) randomness.
//!
//! Each purpose has ChaCha streams of its own, so that a ring says nothing about a code.

use rand::rngs::ChaCha12Rng;
use rand::{Rng, SeedableRng};

use crate::{Code, PlayerId};

/// Five bits a character.
const TOKEN_ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const TOKEN_LENGTH: usize = 26;
/// The most tickets that a game can deal. Their streams lie between the players' and the forms'.
pub(super) const TICKETS: u32 = 1 << 29;

/// Whose token it is.
#[derive(Clone, Copy)]
pub(super) enum Holder {
    Organiser,
    Player(PlayerId),
    /// The organiser's forms.
    Forms,
    /// A player who signed up before the draw.
    Ticket(u32),
    SignUpForm,
}

/// A game's secret, and the randomness that was added since the game was read, if any.
#[derive(Clone, Copy)]
pub(super) struct Chance {
    pub(super) secret: [u8; 32],
    pub(super) fresh: Option<[u8; 32]>,
}

impl Chance {
    /// For the codes that are dealt when `dealt` codes exist.
    pub(super) fn for_codes(self, dealt: usize) -> ChaCha12Rng {
        stream(self.key(), 2 * dealt as u64)
    }

    /// The edition of the token of a player who comes after the draw.
    pub(super) fn first_edition(self, holder: Holder) -> u32 {
        if self.fresh.is_some() { self.next_edition(holder, 0) } else { 0 }
    }

    /// The edition that replaces this one. Counting on would give a restored backup the very
    /// tokens that were dealt after it was made, so with fresh randomness it is a random number.
    pub(super) fn next_edition(self, holder: Holder, edition: u32) -> u32 {
        let step = match self.fresh {
            Some(_) => stream(self.key(), holder.stream(edition)).next_u32().max(1),
            None => 1,
        };
        edition.wrapping_add(step)
    }

    pub(super) fn key(self) -> [u8; 32] {
        let fresh = self.fresh.unwrap_or_default();
        std::array::from_fn(|at| self.secret[at] ^ fresh[at])
    }
}

impl Holder {
    /// The top bit sets tokens apart from codes and events. The next 31 are the holder's.
    fn stream(self, edition: u32) -> u64 {
        let number = match self {
            Self::Organiser => 0,
            Self::Player(player) => 1 + player.index() as u64,
            Self::Ticket(ticket) => (1 << 30) + u64::from(ticket),
            Self::SignUpForm => (1 << 31) - 2,
            Self::Forms => (1 << 31) - 1,
        };
        1 << 63 | number << 32 | u64::from(edition)
    }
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

/// One edition of a holder's token.
///
/// Tokens are not stored, and are printed on cards, so this must give the same for ever. It reads
/// the cipher's bytes as they are, since `rand` may change how it draws from a range.
pub(super) fn token(secret: [u8; 32], holder: Holder, edition: u32) -> String {
    let mut bytes = [0; TOKEN_LENGTH];
    stream(secret, holder.stream(edition)).fill_bytes(&mut bytes);
    bytes.iter().map(|byte| char::from(TOKEN_ALPHABET[usize::from(byte % 32)])).collect()
}

fn stream(secret: [u8; 32], number: u64) -> ChaCha12Rng {
    let mut rng = ChaCha12Rng::from_seed(secret);
    rng.set_stream(number);
    rng
}
