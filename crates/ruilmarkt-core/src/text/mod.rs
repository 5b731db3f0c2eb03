//! Reading what people type, and telling them the answers in English.

#[cfg(feature = "lists")]
pub(crate) mod lists;
#[cfg(feature = "lists")]
mod names;
#[cfg(feature = "plan")]
pub(crate) mod route;
#[cfg(feature = "plan")]
mod sentences;
