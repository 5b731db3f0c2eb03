//! The tests of the public API. Those that need the real process are the command line's.

#[cfg(feature = "site")]
mod browser;
mod sheets;
#[cfg(feature = "site")]
mod site;
mod typed;
