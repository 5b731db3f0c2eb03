//! Goods counted by name.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use spellen_text::{Entries, Repr, Whole, joined};

use crate::GoodError;
use crate::goods::add_up;

/// Goods with their counts, in the order first met. Equality ignores that order.
///
/// It displays as `{'wol': 1, 'steen': 3}`, and serde gives it that shape too.
///
/// ```
/// use ruilmarkt_core::Ruilmarkt;
///
/// let cost = Ruilmarkt::builtin("catan-en")?.cost([("city", 2)])?;
/// assert_eq!(cost.count("ore"), 6);
/// assert_eq!(cost.total(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cost(pub(crate) IndexMap<Arc<str>, u64, foldhash::fast::RandomState>);

impl Cost {
    /// How many of this good it holds.
    pub fn count(&self, good: impl AsRef<str>) -> u64 {
        self.0.get(good.as_ref()).copied().unwrap_or(0)
    }

    /// Each good with its count, which is at least 1.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, u64)> {
        self.0.iter().map(|(name, &count)| (&**name, count))
    }

    /// The number of items, all goods together.
    pub fn total(&self) -> u128 {
        self.0.values().map(|&count| u128::from(count)).sum()
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn add(&mut self, name: &Arc<str>, count: u64, times: u64) -> Result<(), GoodError> {
        match self.0.get_mut(name) {
            Some(held) => *held = add_up(name, *held, count, times)?,
            None if count == 0 || times == 0 => {}
            None => _ = self.0.insert(name.clone(), add_up(name, 0, count, times)?),
        }
        Ok(())
    }
}

impl Display for Cost {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_counts(f, self.iter())
    }
}

impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Cost {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut cost = Self::default();
        for (name, Whole(count)) in Entries::<String, Whole<u64>>::deserialize(deserializer)?.0 {
            cost.add(&name.into(), count, 1).map_err(D::Error::custom)?;
        }
        Ok(cost)
    }
}

pub(crate) fn write_counts(
    f: &mut Formatter<'_>,
    counts: impl Iterator<Item = (impl AsRef<str>, u64)>,
) -> fmt::Result {
    f.write_str("{")?;
    joined(f, counts, |f, (name, count)| write!(f, "{}: {count}", Repr(name.as_ref())))?;
    f.write_str("}")
}
