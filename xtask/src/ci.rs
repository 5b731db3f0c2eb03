//! `cargo xtask ci`

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::workspace::{CORES, metadata};
use crate::{browser, snapshots};

pub(crate) fn run(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo fmt --check --manifest-path").arg(browser::MANIFEST).run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings")
        .run()?;
    each_feature_alone(sh)?;
    snapshots::test_strictly(sh)?;
    let docs = cmd!(sh, "cargo doc --locked --workspace --all-features --no-deps");
    docs.env("RUSTDOCFLAGS", "-D warnings").run()?;
    println!("All checks pass.");
    Ok(())
}

/// In a workspace build, one crate's features hide what another forgot to ask for.
fn each_feature_alone(sh: &Shell) -> Result<()> {
    let metadata = metadata(sh)?;
    let packages = metadata["packages"].as_array().context("cargo lists no packages")?;
    for name in CORES.into_iter().chain(["spellen", "spellen-web", "gotcha-host"]) {
        let package = packages.iter().find(|package| package["name"] == name);
        let features = package.and_then(|package| package["features"].as_object());
        let features = features.with_context(|| format!("cargo does not list {name}"))?.keys();
        for feature in
            [""].into_iter().chain(features.map(String::as_str).filter(|&name| name != "default"))
        {
            cmd!(sh, "cargo clippy --locked -p {name} --no-default-features --features={feature} -- -D warnings").run()?;
        }
    }
    Ok(())
}
