//! The words of a board file, which are read whatever their letter case and outer spaces.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

pub(super) fn any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::deserialize(String::deserialize(deserializer)?.trim().to_lowercase().into_deserializer())
}

pub(super) fn some_in_any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    any_case(deserializer).map(Some)
}
