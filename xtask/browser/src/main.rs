//! Whole jobs on both sites, in a real browser. Run them with `cargo xtask browser`.

mod chromium;
mod gotcha;
mod program;
mod studio;
mod tab;
