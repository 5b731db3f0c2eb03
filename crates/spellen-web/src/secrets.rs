//! Comparing secrets, and short stand-ins for longer values.

use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};

use subtle::ConstantTimeEq;

/// Compares two secrets in constant time.
pub fn is_same(one: &str, other: &str) -> bool {
    one.as_bytes().ct_eq(other.as_bytes()).into()
}

/// A short text by which a later request can tell whether a value is still the same. It lasts
/// through a restart, though perhaps not through an upgrade. It proves nothing to anyone.
pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A text that sets one form apart from all others, also from those of an earlier run.
pub fn unique() -> String {
    format!("{:016x}", RandomState::new().hash_one(()))
}

/// What a form carries: a secret that no other site can know, and a number of its own.
pub fn form_key(secret: &str) -> String {
    format!("{secret}-{}", unique())
}

/// Whether a [`form_key`] was made with this secret.
pub fn is_form_key(key: &str, secret: &str) -> bool {
    key.split_once('-').is_some_and(|(carried, _)| is_same(carried, secret))
}
