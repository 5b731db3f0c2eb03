//! Locking a mutex.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks it even after a panic. No mutex of a site guards a value that a panic could leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
