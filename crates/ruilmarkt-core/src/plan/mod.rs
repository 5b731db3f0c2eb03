//! The planner.
//!
//! A [`question`] has an objective, and is cut down to a [`net`]. As a [`problem`] it gets a first
//! answer by [`expansion`], which the searches take turns to improve or prove: [`counting`],
//! [`guided`], [`beam`], [`forward`], [`backward`] and [`coverability`]. [`ask`], [`shortage`] and [`bill`] decide
//! which questions to put, [`tidy`] breaks ties, and [`replay`] checks the result on the market's own
//! offers. [`shares`] says who gets how much of the time.

mod afford;
mod answer;
mod ask;
mod backward;
mod beam;
mod best;
mod bill;
mod counting;
mod coverability;
mod direct;
mod error;
mod expansion;
mod forward;
mod guided;
mod mixes;
mod moves;
mod net;
mod options;
mod order;
mod overflow;
mod problem;
mod program;
mod prune;
mod question;
mod replay;
mod shares;
mod shortage;
mod sparse_hand;
mod step;
#[cfg(test)]
mod survey;
#[cfg(test)]
mod tests;
mod tidy;
mod trim;

pub use self::afford::{AffordOptions, Affordable};
pub use self::answer::{Answer, Plan, Shortage, Stop};
pub use self::bill::Bill;
pub use self::error::PlanError;
pub use self::options::{PlanOptions, Progress};
pub use self::step::Step;
