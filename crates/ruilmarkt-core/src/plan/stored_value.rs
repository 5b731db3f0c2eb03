//! How serde stores a value, which can pass 64 bits.
//!
//! It is written as a number. Serde reads a larger one than `u64::MAX` as a float wherever it looks
//! ahead, as it does for an [`Answer`](super::Answer), so such a value also has its digits as text.

use serde::de::{Error, IgnoredAny};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serializer};

/// The field `value`.
pub(super) mod value {
    use super::*;

    #[derive(Deserialize)]
    struct Stored {
        value: Option<Number>,
        value_digits: Option<String>,
    }

    pub(crate) fn serialize<S: Serializer>(value: &u128, serializer: S) -> Result<S::Ok, S::Error> {
        write(["value", "value_digits"], Some(*value), serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<u128, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        Ok(read(stored.value, stored.value_digits)?.unwrap_or(0))
    }
}

/// The field `value_bound`.
pub(super) mod bound {
    use super::*;

    #[derive(Deserialize)]
    struct Stored {
        value_bound: Option<Number>,
        value_bound_digits: Option<String>,
    }

    pub(crate) fn serialize<S: Serializer>(
        bound: &Option<u128>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        write(["value_bound", "value_bound_digits"], *bound, serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<u128>, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        read(stored.value_bound, stored.value_bound_digits)
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Number {
    Exact(u64),
    Inexact(IgnoredAny),
}

fn write<S: Serializer>(
    [number_key, digits_key]: [&str; 2],
    value: Option<u128>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    if let Some(value) = value {
        match u64::try_from(value) {
            Ok(small) => map.serialize_entry(number_key, &small)?,
            Err(_) => {
                map.serialize_entry(number_key, &value)?;
                map.serialize_entry(digits_key, &value.to_string())?;
            }
        }
    }
    map.end()
}

fn read<E: Error>(number: Option<Number>, digits: Option<String>) -> Result<Option<u128>, E> {
    match (number, digits) {
        (_, Some(digits)) => digits.parse().map(Some).map_err(E::custom),
        (Some(Number::Exact(value)), None) => Ok(Some(value.into())),
        (Some(Number::Inexact(_)), None) => Err(E::custom("a value must be a whole number")),
        (None, None) => Ok(None),
    }
}
