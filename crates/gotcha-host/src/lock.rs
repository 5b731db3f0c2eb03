//! Locking a mutex.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// No mutex of this crate guards a value that a panic could leave half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
