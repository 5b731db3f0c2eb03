//! Where an output file goes.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use spellen_text::atomic;
pub(crate) use spellen_text::atomic::Audience;

use crate::interrupt;

/// A place for an output file. It is checked before the work, so that a slip costs no long wait.
pub(crate) struct Destination(PathBuf);

impl Destination {
    /// Refuses the command's `input`, any game, and a folder that is not there.
    pub(crate) fn new(path: &Path, input: &Path) -> Result<Self> {
        let shown = path.display();
        let is_input = match (fs::canonicalize(path), fs::canonicalize(input)) {
            (Ok(output), Ok(input)) => output == input,
            _ => false,
        };

        ensure!(!is_input, "{shown} is the input of this command; write to another file");
        ensure!(
            !gotcha_host::store::is_database(path),
            "{shown} is a game or other database; write to another file"
        );
        ensure!(!path.is_dir(), "{shown} is a folder; name a file in it");
        ensure!(atomic::folder(path).is_dir(), "{shown}: there is no such folder; make it first");
        Ok(Self(path.to_owned()))
    }

    /// Writes the file wholly or not at all.
    pub(crate) fn write(&self, bytes: &[u8], audience: Audience) -> Result<()> {
        interrupt::deferred(|| atomic::replace(&self.0, bytes, audience))
            .with_context(|| format!("{}: cannot write it", self.0.display()))
    }
}
