//! The ring of hunters and targets: by number, and with names.

mod links;
mod names;

pub use links::PlayerId;
#[cfg(feature = "game")]
pub(crate) use links::{Link, Links};
pub use names::{Ring, RingError, Takeover, Who};
