//! What the exact odds and the simulation share.

mod landings;
mod lengths;
mod progress;
mod step;

pub use lengths::Lengths;
pub use progress::Progress;
pub(crate) use progress::{Cancelled, Meter};
pub(crate) use step::Contact;
