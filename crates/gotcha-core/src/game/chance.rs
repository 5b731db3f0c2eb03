//! All chance in a game comes from its secret, or from a seed that is given in its place.
//!
//! The codes and links that are dealt later also depend on whom they are for and when; see [`Chance`].
//!
//! Each purpose has ChaCha streams of its own, so that a ring says nothing about a code.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::rngs::ChaCha12Rng;
use rand::{Rng, SeedableRng};

use crate::{Code, PlayerId};

/// Five bits a character.
const TOKEN_ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const TOKEN_LENGTH: usize = 26;
const HASH_LENGTH: usize = 13;
/// The most tickets that a game can deal. Their streams lie between the players' and the forms'.
pub(super) const TICKETS: u32 = 1 << 29;

/// The stream of the secret with which a [`Chance`] begins. No code, event or token has it.
const MIXING: u64 = 1 << 62;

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

/// The key for the secrets that one call deals to one player.
///
/// It follows from the game's secret, the player's name and the time. With the secret alone, a
/// restored backup would deal the same codes and links again, perhaps to other people.
#[derive(Clone, Copy)]
pub(super) struct Chance(pub(super) [u8; 32]);

impl Chance {
    /// Each eight bytes of the input pick a stream of the key so far, which gives the next key. The
    /// name's length goes in first, so no input is the start of another.
    pub(super) fn new(secret: [u8; 32], name: &str, now: SystemTime) -> Self {
        let time = now.duration_since(UNIX_EPOCH).unwrap_or_default();
        let head = [MIXING, time.as_secs(), time.subsec_nanos().into(), name.len() as u64];
        let as_word =
            |bytes: &[u8]| bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));

        let mut key = secret;
        for word in head.into_iter().chain(name.as_bytes().chunks(8).map(as_word)) {
            stream(key, word).fill_bytes(&mut key);
        }
        Self(key)
    }

    /// For the codes that are dealt when `dealt` codes exist.
    pub(super) fn for_codes(self, dealt: usize) -> ChaCha12Rng {
        stream(self.0, 2 * dealt as u64)
    }

    /// The edition of a token that replaces this edition, or with 0 the first of a new player. It
    /// is a random number, since counting on would repeat itself after a restore.
    pub(super) fn next_edition(self, holder: Holder, edition: u32) -> u32 {
        let step = stream(self.0, holder.stream(edition)).next_u32().max(1);
        edition.wrapping_add(step)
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

/// Stands for a text, which cannot be read from it. It is stored, so it must stay the same for ever.
pub(super) fn keyed_hash(secret: [u8; 32], text: &str) -> String {
    keyed_token(secret, text)[..HASH_LENGTH].to_owned()
}

/// A token that follows from a text.
pub(super) fn keyed_token(secret: [u8; 32], text: &str) -> String {
    token(Chance::new(secret, text, UNIX_EPOCH).0, Holder::Forms, 0)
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
