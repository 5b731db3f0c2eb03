//! A name in a market file.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// Borrowed from the text where it can be: most of a large market is names.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> From<&'a str> for Name<'a> {
    fn from(name: &'a str) -> Self {
        Self(name.into())
    }
}

impl AsRef<str> for Name<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}
