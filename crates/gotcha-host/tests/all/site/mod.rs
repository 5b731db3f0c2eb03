//! The site, served on loopback by this process, with a clock that the test sets.

mod any_question;
mod clock;
mod custody;
mod fairness;
mod files;
mod guards;
mod hosted;
mod hosting;
mod organiser;
mod player;
mod questions;
mod served;
mod signing_up;
mod teams;
