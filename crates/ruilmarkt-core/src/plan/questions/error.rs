//! Why the planner can refuse a question.

use crate::GoodError;

/// A question that the planner refuses.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// The market does not know a good, or a count of one is too large.
    #[error(transparent)]
    Good(#[from] GoodError),
    /// A count in the answer would be past [`MAX_COUNT`](crate::MAX_COUNT).
    #[error("the answer is too large: its counts would pass 10^18; wish for less")]
    TooLarge,
}
