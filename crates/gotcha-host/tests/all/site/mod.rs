//! The site, served on loopback by this process, with a clock that the test sets.

mod any_question;
mod guards;
mod organiser;
mod player;
mod questions;
mod served;
