//! The tests of the sheet and the studio.

mod browser;
mod random_boards;
mod sheet;
mod studio;
