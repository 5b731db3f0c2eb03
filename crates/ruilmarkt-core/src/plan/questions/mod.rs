//! What users ask, and what they get back.
//!
//! [`shortest`], [`bill`] and [`afford`] each decide which problems to solve, and in what order.
//! [`tidy`] breaks ties, and [`replay`] checks the result on the market's own offers.

pub(crate) mod afford;
pub(crate) mod answer;
pub(crate) mod bill;
pub(crate) mod error;
mod least_cost;
mod mixes;
pub(crate) mod options;
pub(crate) mod replay;
mod shortest;
mod stations;
pub(crate) mod step;
mod tidy;
