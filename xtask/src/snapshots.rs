//! `cargo xtask snapshots`, and the tests of `cargo xtask ci`. Neither needs cargo-insta.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use similar::TextDiff;
use xshell::{Shell, cmd};

use crate::target_dir;

/// Runs all tests. A snapshot that is changed, new or unused is a failure.
pub(crate) fn test_strictly(sh: &Shell) -> Result<()> {
    let unused = test(sh, &[("INSTA_UPDATE", "no"), ("INSTA_FORCE_PASS", "0")])?;
    ensure!(unused.is_empty(), "no test uses {unused:#?}; run `cargo xtask snapshots --accept`");
    Ok(())
}

pub(crate) fn review(sh: &Shell, accept: bool) -> Result<()> {
    let crates = sh.current_dir().join("crates");
    files(&crates, ".snap.new")?.iter().try_for_each(fs::remove_file)?;
    let unused =
        test(sh, &[("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")])?;
    let pending = files(&crates, ".snap.new")?;
    for new in &pending {
        let old = new.with_extension("");
        let (before, after) =
            (fs::read_to_string(&old).unwrap_or_default(), fs::read_to_string(new)?);
        let diff = TextDiff::from_lines(body(&before), body(&after));
        println!("{}", diff.unified_diff().header(&old.display().to_string(), "the new output"));
        if accept {
            // The line number would make every later move of the test a change.
            let line = after.lines().find(|line| line.starts_with("assertion_line:"));
            fs::write(
                old,
                line.map_or(after.clone(), |line| after.replacen(&format!("{line}\n"), "", 1)),
            )?;
            fs::remove_file(new)?;
        }
    }
    for path in &unused {
        println!("No test uses {}", path.display());
        if accept {
            fs::remove_file(path)?;
        }
    }
    match (pending.len(), unused.len()) {
        (0, 0) => println!("The output matches every snapshot."),
        (new, unused) if accept => println!("Accepted {new} snapshots and deleted {unused}."),
        (new, unused) => bail!(
            "{new} snapshots are changed or new, and {unused} unused; \
             if they are right, run `cargo xtask snapshots --accept` or `cargo insta review`"
        ),
    }
    Ok(())
}

/// Runs all tests, and gives the snapshots that none of them used.
fn test(sh: &Shell, insta: &[(&str, &str)]) -> Result<Vec<PathBuf>> {
    let references = target_dir(sh)?.join("snapshot-references");
    sh.write_file(&references, "")?;
    cmd!(sh, "cargo test --locked --workspace --all-features --no-fail-fast")
        .envs(insta.iter().copied())
        .env("INSTA_SNAPSHOT_REFERENCES_FILE", &references)
        .run()?;
    let used: BTreeSet<PathBuf> =
        sh.read_file(references)?.lines().flat_map(fs::canonicalize).collect();
    let mut all = files(&sh.current_dir().join("crates"), ".snap")?;
    all.retain(|path| !fs::canonicalize(path).is_ok_and(|path| used.contains(&path)));
    Ok(all)
}

fn files(folder: &Path, ending: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(&path, ending)?);
        } else if path.to_string_lossy().ends_with(ending) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// A snapshot without its header.
fn body(snapshot: &str) -> &str {
    snapshot.split_once("\n---\n").map_or(snapshot, |(_, body)| body)
}
