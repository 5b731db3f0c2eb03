//! `host.json`: the secret of the host's link, and where the folder was last served.

use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use spellen_text::atomic::{self, Audience};

use super::FolderError;

pub(super) const FILE: &str = "host.json";
const TOKEN_BYTES: usize = 16;

#[derive(Serialize, Deserialize)]
pub(super) struct Key {
    pub(super) token: String,
    /// For the host's form to carry. It is in no link.
    pub(super) form_token: String,
    pub(super) url: Option<String>,
}

impl Key {
    /// Two programs that make it at once end up with the same.
    pub(super) fn read_or_make(folder: &Path) -> Result<Self, FolderError> {
        let path = folder.join(FILE);
        let make = || {
            let key = Self { token: token()?, form_token: token()?, url: None };
            atomic::create(&path, &serde_json::to_vec(&key)?)
        };

        let made = if path.exists() { Ok(()) } else { make() };
        let bytes = fs::read(&path).map_err(|error| FolderError::Io {
            path: path.clone(),
            error: made.err().unwrap_or(error),
        })?;
        let key = serde_json::from_slice::<Self>(&bytes).ok();
        key.filter(Self::is_sound).ok_or(FolderError::DamagedKey(path))
    }

    pub(super) fn remember_url(&mut self, url: &str, folder: &Path) -> Result<(), FolderError> {
        if self.url.as_deref() == Some(url) {
            return Ok(());
        }
        self.url = Some(url.to_owned());

        let path = folder.join(FILE);
        let write = || atomic::replace(&path, &serde_json::to_vec(self)?, Audience::Owner);
        write().map_err(|error| FolderError::Io { path: path.clone(), error })
    }

    fn is_sound(&self) -> bool {
        let is_token = |text: &String| {
            text.len() == 2 * TOKEN_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        is_token(&self.token) && is_token(&self.form_token)
    }
}

fn token() -> io::Result<String> {
    let mut bytes = [0; TOKEN_BYTES];
    getrandom::fill(&mut bytes)?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}
