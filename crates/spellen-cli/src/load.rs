//! Reading a board or a market.

use std::path::Path;

use anyhow::{Context, Result, bail};
use spellen_text::input::{self, has_extension};

/// The ways in which a library makes a board or a market.
pub(crate) struct Readers<T, E> {
    pub(crate) max_mib: u64,
    pub(crate) builtin: fn(&str) -> Result<T, E>,
    pub(crate) toml: fn(&str) -> Result<T, E>,
    pub(crate) json: fn(&str) -> Result<T, E>,
}

impl<T, E: std::error::Error + Send + Sync + 'static> Readers<T, E> {
    /// A built-in by its name, or else a file.
    pub(crate) fn load(&self, source: &Path) -> Result<T> {
        match (self.builtin)(&source.to_string_lossy()) {
            Ok(builtin) => Ok(builtin),
            Err(unknown) if is_bare_word(source) => {
                bail!("{unknown} (or name a .toml or .json file)")
            }
            Err(_) => self.read(source).with_context(|| source.display().to_string()),
        }
    }

    fn read(&self, path: &Path) -> Result<T> {
        let bytes = input::bytes(path, self.max_mib)?;
        let text = input::decode(&bytes, None)?.text;

        // TOML cannot start with a brace, so a wrong or doubled extension does no harm.
        let is_json = text.trim_start().starts_with('{') || has_extension(path, "json");
        let read = if is_json { self.json } else { self.toml };
        Ok(read(&text)?)
    }
}

fn is_bare_word(path: &Path) -> bool {
    path.extension().is_none() && path.components().count() <= 1 && !path.exists()
}
