#![doc = include_str!("../README.md")]

#[cfg(feature = "serde")]
mod entries;
#[cfg(feature = "fold")]
mod fold;
mod quote;
#[cfg(any(feature = "json", feature = "toml"))]
pub mod read;
mod suggest;
#[cfg(feature = "toml")]
pub mod toml_text;

#[cfg(feature = "serde")]
pub use entries::{Entries, Whole};
#[cfg(feature = "fold")]
pub use fold::{alphabetical, fold, tidy};
pub use quote::{Brief, Repr, joined};
pub use suggest::{Hint, closest};
