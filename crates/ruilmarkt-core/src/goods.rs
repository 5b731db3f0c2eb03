//! The goods of a market: names outside, dense numbers inside.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use spellen_text::{Brief, Hint, closest};

use crate::MAX_COUNT;

/// One of a market's goods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Good<'m> {
    index: usize,
    name: &'m str,
}

/// Why a list of goods was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum GoodError {
    /// The market does not know this good.
    #[error("the market has no good {}; {}", Brief(name), Hint(suggestion, "name one that it has"))]
    Unknown { name: String, suggestion: Option<String> },
    /// The market has no price for this good.
    #[error(
        "{} is not for sale; {}",
        Brief(name),
        Hint(suggestion, "name a good that has a price")
    )]
    NotForSale { name: String, suggestion: Option<String> },
    /// A count is past [`MAX_COUNT`].
    #[error("the count of {} is too large; counts go up to 10^18", Brief(name))]
    TooLarge { name: String },
    /// A group stands where only a good can.
    #[error("{} is a group, and here only a good will do; name one of its members", Brief(name))]
    Group { name: String },
}

/// Names in sorted order, so that no result depends on the order in which they were met.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Goods(pub(crate) Arc<[Arc<str>]>);

impl<'m> Good<'m> {
    /// The name.
    pub fn name(self) -> &'m str {
        self.name
    }

    /// Its place in [`Ruilmarkt::goods`](crate::Ruilmarkt::goods), for tables of your own.
    pub fn index(self) -> usize {
        self.index
    }
}

impl AsRef<str> for Good<'_> {
    fn as_ref(&self) -> &str {
        self.name
    }
}

impl Display for Good<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl Goods {
    pub(crate) fn get(&self, index: usize) -> Good<'_> {
        Good { index, name: &self.0[index] }
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.0.binary_search_by(|known| (**known).cmp(name)).ok()
    }

    pub(crate) fn index(&self, name: &str) -> Result<usize, GoodError> {
        self.find(name).ok_or_else(|| GoodError::Unknown {
            name: name.to_owned(),
            suggestion: closest(name, self.0.iter()),
        })
    }
}

/// `held + count * times`, if that is within the limit.
pub(crate) fn add_up(name: &str, held: u64, count: u64, times: u64) -> Result<u64, GoodError> {
    let sum = u128::from(held) + u128::from(count) * u128::from(times);
    let sum = u64::try_from(sum).ok().filter(|&sum| sum <= MAX_COUNT);
    sum.ok_or_else(|| GoodError::TooLarge { name: name.to_owned() })
}
