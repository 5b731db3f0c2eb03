//! What can happen on a board, as the clauses of its rule sheet. This is no part of the public API.
//!
//! The public enums may grow, so no other crate can match them in full. These two are exhaustive, and
//! are made by exhaustive matches. So a new rule does not compile until it has a clause, and a new
//! clause not until every language has a sentence for it.

mod clause;
mod explore;

pub use self::clause::{Clause, Does};
pub use self::explore::clauses;
