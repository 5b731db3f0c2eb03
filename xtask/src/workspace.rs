//! What Cargo knows of the workspace.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub(crate) const CORES: [&str; 3] = ["ganzenspel-core", "ruilmarkt-core", "gotcha-core"];

pub(crate) fn metadata(sh: &Shell) -> Result<serde_json::Value> {
    Ok(serde_json::from_str(&cmd!(sh, "cargo metadata --no-deps --format-version 1").read()?)?)
}

pub(crate) fn target_dir(sh: &Shell) -> Result<PathBuf> {
    Ok(metadata(sh)?["target_directory"].as_str().context("cargo names no target folder")?.into())
}
