//! The ring of hunters and targets: by number, and with names.

mod links;
mod names;

#[cfg(feature = "game")]
pub(crate) use links::Links;
pub use links::PlayerId;
pub use names::{Ring, RingError, Takeover, Who};
