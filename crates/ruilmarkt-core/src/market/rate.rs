//! The rates of the bank and the harbours.

use serde::{Deserialize, Serialize};

/// Some of one resource for one of any other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rate {
    /// 4 of any one resource.
    Bank,
    /// 3 of any one resource.
    AnyHarbour,
    /// 2 of this resource.
    Harbour(String),
}
