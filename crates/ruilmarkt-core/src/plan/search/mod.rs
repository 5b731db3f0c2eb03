//! The searches.
//!
//! A [`problem`] gets a first answer by [`expansion`]. Then the searches take turns to improve the
//! [`incumbent`] or to prove it the best: [`counting`], [`guided`], [`beam`], [`forward`], [`backward`]
//! and [`coverability`]. [`shares`] says who gets how much of the time.

mod backward;
mod beam;
mod counting;
pub(crate) mod coverability;
pub(crate) mod direct;
mod expansion;
mod forward;
mod guided;
mod incumbent;
mod order;
pub(crate) mod problem;
mod relaxation;
pub(crate) mod shares;
pub(crate) mod sparse_hand;
#[cfg(test)]
mod survey;
#[cfg(test)]
mod tests;
pub(crate) mod trim;
