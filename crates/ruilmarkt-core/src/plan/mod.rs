//! The exact planner: the [`questions`] that users ask, the [`search`] for their answers, and the
//! [`model`] that both share.

pub(crate) mod model;
pub(crate) mod questions;
pub(crate) mod search;

pub use self::questions::afford::{AffordOptions, Affordable};
pub use self::questions::answer::{Answer, Plan, Shortage, Stop};
pub use self::questions::bill::Bill;
pub use self::questions::error::PlanError;
pub use self::questions::options::{PlanOptions, Progress};
pub use self::questions::step::Step;
