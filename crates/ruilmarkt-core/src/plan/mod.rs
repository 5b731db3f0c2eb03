//! The planner.
//!
//! A [`question`] has an objective, and is cut down to a [`net`]. As a [`problem`] it gets a first
//! answer by [`expansion`], which the searches take turns to improve or prove: [`counting`],
//! [`guided`], [`forward`], [`backward`] and [`coverability`]. [`ask`] and [`shortage`] decide
//! which questions to put, [`tidy`] breaks ties, and [`replay`] checks the result on the market's own
//! offers. [`shares`] says who gets how much of the time.

mod afford;
mod answer;
mod ask;
mod backward;
mod best;
mod counting;
mod coverability;
mod direct;
mod error;
mod expansion;
mod forward;
mod guided;
mod moves;
mod net;
mod options;
mod order;
mod overflow;
mod problem;
mod prune;
mod question;
mod replay;
mod shares;
mod shortage;
mod sparse_hand;
mod stored_value;
#[cfg(test)]
mod survey;
#[cfg(test)]
mod tests;
mod tidy;
mod trim;

pub use self::afford::{AffordOptions, Affordable};
pub use self::answer::{Answer, Plan, Shortage, Step, Stop};
pub use self::error::PlanError;
pub use self::options::{PlanOptions, Progress};
