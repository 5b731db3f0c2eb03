//! The tests of the public API.

mod forms;
mod serving;
