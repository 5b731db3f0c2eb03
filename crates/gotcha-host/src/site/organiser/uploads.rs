//! Sheets that were uploaded, and wait in memory for the organiser to confirm them.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use gotcha_core::Game;
use spellen_web::{File, lock, unique};

use crate::sheet::{SheetError, SignUpOptions, SignUps};

/// One for each tab that an organiser and a helper may have open.
const MAX_KEPT: usize = 4;

/// What came of reading a file.
pub(super) struct Upload(pub(super) Result<SignUps, SheetError>);

/// The newest first, each with its id.
#[derive(Default)]
pub(super) struct Uploads(Mutex<VecDeque<(String, Arc<Upload>)>>);

impl Upload {
    /// `name_columns` are headers with a `+` between them. Without any, the sheet's own decide.
    pub(super) fn read(file: &File, name_columns: &str, game: &Game) -> Self {
        let headers = name_columns.split('+').map(str::trim).filter(|header| !header.is_empty());
        let name: Vec<String> = headers.map(String::from).collect();
        let options =
            SignUpOptions { name: &name, show_if_there: game.shown(), ..Default::default() };
        Self(SignUps::from_bytes(&file.name, &file.bytes, &options, game.missions()))
    }
}

impl Uploads {
    /// Gives its id.
    pub(super) fn keep(&self, upload: Upload) -> String {
        let id = unique();
        let mut kept = lock(&self.0);
        kept.truncate(MAX_KEPT - 1);
        kept.push_front((id.clone(), Arc::new(upload)));
        id
    }

    pub(super) fn get(&self, id: &str) -> Option<Arc<Upload>> {
        lock(&self.0).iter().find(|(known, _)| known == id).map(|(_, upload)| upload.clone())
    }
}
