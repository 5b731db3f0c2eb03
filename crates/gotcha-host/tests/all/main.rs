//! The tests of the public API. The command line's tests cover the sheets, the site and the mail.

mod sheets;
mod typed;
