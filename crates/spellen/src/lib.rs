#![doc = include_str!("../README.md")]

#[cfg(feature = "ganzenspel")]
pub use ganzenspel_core as ganzenspel;
#[cfg(feature = "gotcha")]
pub use gotcha_core as gotcha;
#[cfg(feature = "ruilmarkt")]
pub use ruilmarkt_core as ruilmarkt;

/// Compiles and runs the examples in the repository's README.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct RepositoryReadme;
