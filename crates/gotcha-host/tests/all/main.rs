//! The tests of the public API. Those that need the real process are the command line's.

#[cfg(feature = "site")]
mod browser;
#[cfg(feature = "mail")]
mod mail;
#[cfg(feature = "mail")]
mod mail_server;
mod sheets;
#[cfg(feature = "site")]
mod site;
mod store;
mod typed;
