//! `cargo xtask package`: builds the packages, and uses the project as a stranger would.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::{CORES, metadata, target_dir};

const LIBRARIES: [&str; 9] = [
    "spellen-text",
    CORES[0],
    CORES[1],
    CORES[2],
    "spellen",
    "spellen-web",
    "gotcha-host",
    "ganzenspel-studio",
    "ruilmarkt-workshop",
];
/// By core: its example, and what that needs besides.
const EXAMPLES: [(&str, &str); 3] =
    [("balancer", ""), ("trading_bot", ""), ("chat_bot", "getrandom = '0.4'\nserde_json = '1'")];

pub(crate) fn run(sh: &Shell) -> Result<()> {
    let root = sh.current_dir();
    let temporary = sh.create_temp_dir()?;
    let outside = temporary.path();

    let metadata = metadata(sh)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let version = packages
        .find(|package| package["name"] == "spellen")
        .and_then(|package| package["version"].as_str());
    let version = version.context("cargo lists no spellen")?;

    // A fresh target folder, or Cargo could take a stale core for the one that it just packed.
    // Installing the binary below builds every package, so Cargo need not do so here.
    let target = outside.join("target");
    cmd!(sh, "cargo package --locked --no-verify --workspace --exclude xtask --exclude spellen-benches --target-dir {target}").run()?;
    let kept = sh.create_dir(target_dir(sh)?.join("package"))?;

    let _folder = sh.push_dir(outside);
    let _target = sh.push_env("CARGO_TARGET_DIR", &target);
    for name in LIBRARIES.into_iter().chain(["spellen-cli"]) {
        let package = target.join(format!("package/{name}-{version}.crate"));
        cmd!(sh, "tar -xzf {package}").run()?;
        sh.copy_file(package, &kept)?;
    }
    let patches =
        LIBRARIES.map(|name| format!("--config=patch.crates-io.{name}.path='{name}-{version}'"));
    cmd!(
        sh,
        "cargo install --debug --root from-packages --path spellen-cli-{version} {patches...}"
    )
    .run()?;
    plays(sh, &outside.join("from-packages"))?;

    let url = format!("file://{}", root.display());
    cmd!(sh, "cargo install --debug --root from-git --locked --git {url} spellen-cli").run()?;
    plays(sh, &outside.join("from-git"))?;

    for (core, (example, others)) in CORES.into_iter().zip(EXAMPLES) {
        let manifest = format!(
            "[package]\nname = '{example}'\nedition = '2024'\n[dependencies]\n{core}.git = '{url}'\n{others}"
        );
        sh.write_file(format!("{example}/Cargo.toml"), manifest)?;
        sh.write_file(
            format!("{example}/src/main.rs"),
            sh.read_file(root.join(format!("crates/{core}/examples/{example}.rs")))?,
        )?;
        cmd!(sh, "cargo run --quiet --release --manifest-path {example}/Cargo.toml")
            .stdin("An: target\nEls: join\n")
            .run()?;
    }
    println!("The packages are in {}.", kept.display());
    Ok(())
}

fn plays(sh: &Shell, installed: &Path) -> Result<()> {
    let binary = installed.join("bin/spellen");
    let game = cmd!(sh, "{binary} ganzenspel play voorbeeld --players Jan --rolls Jan:3").read()?;
    ensure!(game.ends_with("[20,[('Jan', 6)]]"), "the installed binary says: {game}");
    Ok(())
}
