//! The tests of the sheet and the studio.

mod browser;
mod classroom;
mod keeping;
mod random_boards;
mod sheet;
mod studio;
