//! Reporting a file's failure once, and not for every request or every second.

use std::collections::HashMap;
use std::fmt::{self, Formatter};
use std::path::PathBuf;
use std::sync::Mutex;

use spellen_web::lock;

use super::error::StoreError;

/// Passes an error on unless it is the same as the last one of its file.
pub(crate) struct Failures {
    on_error: Box<dyn Fn(&StoreError) + Send + Sync>,
    last: Mutex<HashMap<PathBuf, String>>,
}

impl Failures {
    pub(crate) fn new(on_error: impl Fn(&StoreError) + Send + Sync + 'static) -> Self {
        Self { on_error: Box::new(on_error), last: Mutex::default() }
    }

    pub(crate) fn report(&self, error: &StoreError) {
        let message = error.to_string();
        if lock(&self.last).insert(error.path.clone(), message.clone()) != Some(message) {
            (self.on_error)(error);
        }
    }
}

impl fmt::Debug for Failures {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Failures").finish_non_exhaustive()
    }
}
