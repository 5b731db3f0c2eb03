//! One entry on a side of an offer.

/// At least one of a good, or of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub(crate) good: usize,
    pub(crate) count: u64,
}
