//! `cargo xtask snapshots`, and the tests of `cargo xtask ci`. Neither needs cargo-insta.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};
use similar::TextDiff;
use xshell::{Cmd, Shell, cmd};

use crate::workspace::target_dir;

/// Runs all tests. A snapshot that is changed, new or unused is a failure.
pub(crate) fn test_strictly(sh: &Shell) -> Result<()> {
    let references = empty_reference_list(sh)?;
    all_tests(sh, &references).env("INSTA_UPDATE", "no").env("INSTA_FORCE_PASS", "0").run()?;

    let unused = unused_snapshots(&sh.current_dir().join("crates"), &read_used(&references)?)?;
    ensure!(unused.is_empty(), "no test uses {unused:#?}; run `cargo xtask snapshots --accept`");
    Ok(())
}

/// Runs all tests, and shows or accepts each change of output, even if other tests fail.
pub(crate) fn review(sh: &Shell, accept: bool) -> Result<()> {
    let crates = sh.current_dir().join("crates");
    for stale in files(&crates, ".snap.new")? {
        fs::remove_file(stale)?;
    }

    let references = empty_reference_list(sh)?;
    let tests = all_tests(sh, &references)
        .env("INSTA_UPDATE", "new")
        .env("INSTA_FORCE_PASS", "1")
        .env("INSTA_OUTPUT", "none");
    let output = Command::from(tests).stderr(Stdio::inherit()).output()?;

    let run = if output.status.success() {
        TestRun::Passed { used: read_used(&references)? }
    } else {
        TestRun::Failed { log: String::from_utf8_lossy(&output.stdout).into_owned() }
    };
    review_folder(&crates, &run, accept)
}

/// How the tests ended, apart from their snapshots.
enum TestRun {
    Passed {
        used: BTreeSet<PathBuf>,
    },
    /// A test that fails may not reach its snapshots, so this run cannot tell which are unused.
    Failed {
        log: String,
    },
}

fn review_folder(folder: &Path, run: &TestRun, accept: bool) -> Result<()> {
    let pending = files(folder, ".snap.new")?;
    for new in &pending {
        show_change(new)?;
        if accept {
            accept_change(new)?;
        }
    }

    let unused = match run {
        TestRun::Passed { used } => unused_snapshots(folder, used)?,
        TestRun::Failed { .. } => Vec::new(),
    };
    for path in &unused {
        println!("No test uses {}", path.display());
        if accept {
            fs::remove_file(path)?;
        }
    }

    let changed = pending.len();
    let unused = unused.len();
    let is_unchanged = changed + unused == 0;
    let summary = if is_unchanged {
        "No snapshot has changed.".to_owned()
    } else if accept {
        format!("Accepted {changed} snapshots and deleted {unused}.")
    } else {
        format!(
            "{changed} snapshots are changed or new, and {unused} unused. \
             If they are right, run `cargo xtask snapshots --accept` or `cargo insta review`."
        )
    };

    if let TestRun::Failed { log } = run {
        println!("{}", failures(log));
        bail!(
            "{summary}\nOther tests failed or did not build, as shown above, \
             so unused snapshots were not looked for."
        );
    }
    ensure!(is_unchanged || accept, summary);
    println!("{summary}");
    Ok(())
}

fn all_tests<'sh>(sh: &'sh Shell, references: &Path) -> Cmd<'sh> {
    cmd!(sh, "cargo test --locked --workspace --all-features --no-fail-fast")
        .env("INSTA_SNAPSHOT_REFERENCES_FILE", references)
}

/// The file in which insta lists each snapshot that a test uses.
fn empty_reference_list(sh: &Shell) -> Result<PathBuf> {
    let references = target_dir(sh)?.join("snapshot-references");
    sh.write_file(&references, "")?;
    Ok(references)
}

fn read_used(references: &Path) -> Result<BTreeSet<PathBuf>> {
    Ok(fs::read_to_string(references)?.lines().map(PathBuf::from).collect())
}

fn unused_snapshots(folder: &Path, used: &BTreeSet<PathBuf>) -> Result<Vec<PathBuf>> {
    let used: BTreeSet<PathBuf> = used.iter().flat_map(fs::canonicalize).collect();
    let mut snapshots = files(folder, ".snap")?;
    snapshots.retain(|path| !fs::canonicalize(path).is_ok_and(|path| used.contains(&path)));
    Ok(snapshots)
}

fn show_change(new: &Path) -> Result<()> {
    let old = new.with_extension("");
    let before = fs::read_to_string(&old).unwrap_or_default();
    let after = fs::read_to_string(new)?;

    let diff = TextDiff::from_lines(body(&before), body(&after));
    println!("{}", diff.unified_diff().header(&old.display().to_string(), "the new output"));
    Ok(())
}

fn accept_change(new: &Path) -> Result<()> {
    let mut snapshot = fs::read_to_string(new)?;

    // The line number would make every later move of the test a change.
    if let Some(line) = snapshot.lines().find(|line| line.starts_with("assertion_line:")) {
        snapshot = snapshot.replacen(&format!("{line}\n"), "", 1);
    }

    fs::write(new.with_extension(""), snapshot)?;
    Ok(fs::remove_file(new)?)
}

/// The parts of a test log that tell of failures.
fn failures(log: &str) -> String {
    let reports = log.split("\ntest result: ").filter_map(|run| run.split_once("\nfailures:\n"));
    reports.map(|(_, report)| report).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Accepts a changed snapshot beside one that no test reached. Returns whether the review
    /// succeeded, and whether the second snapshot is still there.
    fn accept_after(run: impl FnOnce(PathBuf) -> TestRun) -> (bool, bool) {
        let sh = Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        sh.change_dir(folder.path());
        sh.write_file("changed.snap", "---\n---\nold\n").unwrap();
        sh.write_file("changed.snap.new", "---\nassertion_line: 7\n---\nnew\n").unwrap();
        sh.write_file("unreached.snap", "---\n---\nkept\n").unwrap();

        let review = review_folder(folder.path(), &run(folder.path().join("changed.snap")), true);

        assert_eq!(sh.read_file("changed.snap").unwrap(), "---\n---\nnew\n");
        (review.is_ok(), sh.path_exists("unreached.snap"))
    }

    #[test]
    fn a_failed_run_accepts_changes_but_deletes_nothing() {
        assert_eq!(accept_after(|_| TestRun::Failed { log: String::new() }), (false, true));
    }

    #[test]
    fn a_passed_run_deletes_what_no_test_uses() {
        assert_eq!(accept_after(|used| TestRun::Passed { used: [used].into() }), (true, false));
    }

    #[test]
    fn only_the_failures_of_a_log_are_reported() {
        let log = "test a ... ok\n\ntest result: ok.\ntest b ... FAILED\n\nfailures:\n    b\n\
                   \ntest result: FAILED.\n";
        assert_eq!(failures(log), "    b\n");
    }
}
