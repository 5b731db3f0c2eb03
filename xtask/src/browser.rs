//! `cargo xtask browser`: the tests in `xtask/browser`, which drive both sites in Chromium.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::target_dir;

pub(crate) const MANIFEST: &str = "xtask/browser/Cargo.toml";

const NAMES: [&str; 5] =
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

pub(crate) fn run(sh: &Shell, filter: Option<String>) -> Result<()> {
    let _browser = sh.push_env("CHROME", find_browser()?);

    // This builds the binary just as `cargo xtask ci` does, so after that it builds nothing.
    cmd!(sh, "cargo test --locked --workspace --all-features --no-run").run()?;
    let target = target_dir(sh)?;
    let _binary =
        sh.push_env("SPELLEN", target.join(format!("debug/spellen{}", env::consts::EXE_SUFFIX)));

    let _target = sh.push_env("CARGO_TARGET_DIR", target.join("browser"));
    cmd!(sh, "cargo clippy --locked --manifest-path {MANIFEST} --all-targets -- -D warnings")
        .run()?;
    Ok(cmd!(sh, "cargo test --locked --manifest-path {MANIFEST} -- {filter...}").run()?)
}

/// The program that `CHROME` names, or else the first Chromium or Chrome on the `PATH`.
fn find_browser() -> Result<PathBuf> {
    if let Some(path) = env::var_os("CHROME").map(PathBuf::from) {
        ensure!(
            path.is_file(),
            "CHROME is {}, which is no file; give the browser's full path",
            path.display()
        );
        return Ok(path);
    }

    let folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let file_names = NAMES.map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    let mut candidates =
        file_names.iter().flat_map(|name| folders.iter().map(move |it| it.join(name)));
    candidates.find(|path| path.is_file()).context(
        "found no Chromium or Chrome on the PATH; install one (on Debian: apt-get install chromium), \
         or set CHROME to its full path",
    )
}
