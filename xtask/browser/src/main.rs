//! Whole jobs on both sites and on the page of a bill, in a real browser. Run them with `cargo xtask browser`.

mod bill;
mod chromium;
mod gotcha;
mod program;
mod studio;
mod tab;
