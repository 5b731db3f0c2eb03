//! The exercise's two functions, on a list in which each name hunts the next.

use std::collections::HashSet;

use crate::RingError;

/// `name` has killed their target. Gives their new target, and the list without the victim.
///
/// A player who is alone is their own target, and stays.
///
/// ```
/// let (target, ring) = gotcha_core::ik_heb_gemoord(&["jan", "piet", "joris"], "jan")?;
/// assert_eq!((target, ring), ("joris", vec!["jan", "joris"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `name` is not in the list, or a name appears in it twice.
pub fn ik_heb_gemoord<S: AsRef<str> + Clone>(
    ring: &[S],
    name: &str,
) -> Result<(S, Vec<S>), RingError> {
    Ok(without(ring, (place(ring, name)? + 1) % ring.len()))
}

/// `name` has been killed. Gives their killer's new target, and the list without `name`.
///
/// A player who is alone is their own target, and stays.
///
/// ```
/// let (target, ring) = gotcha_core::ik_ben_vermoord(&["jan", "piet", "joris"], "jan")?;
/// assert_eq!((target, ring), ("piet", vec!["piet", "joris"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `name` is not in the list, or a name appears in it twice.
pub fn ik_ben_vermoord<S: AsRef<str> + Clone>(
    ring: &[S],
    name: &str,
) -> Result<(S, Vec<S>), RingError> {
    Ok(without(ring, place(ring, name)?))
}

fn place<S: AsRef<str>>(ring: &[S], name: &str) -> Result<usize, RingError> {
    let names = ring.iter().map(S::as_ref);
    let mut seen =
        HashSet::with_capacity_and_hasher(ring.len(), foldhash::fast::RandomState::default());
    if let Some(twice) = names.clone().find(|&name| !seen.insert(name)) {
        return Err(RingError::NameTwice { name: twice.to_owned() });
    }
    names.clone().position(|known| known == name).ok_or_else(|| RingError::unknown(name, names))
}

fn without<S: Clone>(ring: &[S], victim: usize) -> (S, Vec<S>) {
    let rest = if ring.len() == 1 {
        ring.to_vec()
    } else {
        [&ring[..victim], &ring[victim + 1..]].concat()
    };
    (ring[(victim + 1) % ring.len()].clone(), rest)
}
