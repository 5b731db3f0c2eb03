#![doc = include_str!("../README.md")]

#[cfg(feature = "files")]
pub mod atomic;
#[cfg(feature = "serde")]
mod entries;
mod figures;
#[cfg(feature = "fold")]
mod fold;
mod harmless;
#[cfg(feature = "files")]
pub mod input;
mod list;
#[cfg(feature = "mangle")]
pub mod mangle;
#[cfg(feature = "fold")]
mod name_list;
mod numbers;
mod quote;
#[cfg(any(feature = "json", feature = "toml"))]
pub mod read;
mod suggest;
mod thousands;
#[cfg(feature = "toml")]
pub mod toml_text;

#[cfg(feature = "serde")]
pub use entries::{Entries, Whole};
pub use figures::{mean_figure, minutes, plus_or_minus, points};
#[cfg(feature = "fold")]
pub use fold::{alphabetical, fold, has_visible_letter, name_key, tidy};
pub use harmless::{harmless, steers_a_terminal};
pub use list::{WordList, alternatives, listed};
#[cfg(feature = "fold")]
pub use name_list::NameList;
pub use numbers::{counted, grouped};
pub use quote::{Brief, Repr, joined};
pub use suggest::{Hint, closest};
pub use thousands::ambiguous_thousand;
