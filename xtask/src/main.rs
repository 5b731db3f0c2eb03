//! `cargo xtask`: the project's own commands.

#![allow(clippy::print_stdout, reason = "it reports to whoever runs it")]

mod archive;
mod bench;
mod browser;
mod ci;
mod package;
mod snapshots;
mod workspace;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use xshell::Shell;

/// The project's own commands
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check formatting, lints, features, tests, snapshots and docs
    Ci,
    /// Drive both sites in headless Chromium, which is found on the PATH or in CHROME
    Browser {
        /// Run only the tests whose name holds this
        filter: Option<String>,
    },
    /// Show how the output differs from the snapshots
    Snapshots {
        /// Take the new output, and delete the snapshots that no test uses
        #[arg(long)]
        accept: bool,
    },
    /// Run the benchmarks, and print their ratios beside the targets
    Bench {
        /// Run only the benchmarks whose name matches this pattern
        filter: Option<String>,
    },
    /// Build the packages, and try them and the last commit outside the checkout
    Package,
    /// Make the folder of a release: the binary, its launchers and the manuals
    Archive {
        /// The system that the binary is for
        system: archive::System,
        /// The binary, relative to the checkout
        binary: PathBuf,
        /// The folder to fill, relative to the checkout
        folder: PathBuf,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    // `cargo run` sets this, so it stays right when checkouts share a target folder.
    let xtask = sh.var("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    sh.change_dir(Path::new(&xtask).parent().context("xtask has no parent folder")?);
    match task {
        Task::Ci => ci::run(&sh),
        Task::Browser { filter } => browser::run(&sh, filter),
        Task::Snapshots { accept } => snapshots::review(&sh, accept),
        Task::Bench { filter } => bench::run(&sh, filter),
        Task::Package => package::run(&sh),
        Task::Archive { system, binary, folder } => archive::run(&sh, &binary, system, &folder),
    }
}
