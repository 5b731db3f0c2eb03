//! Sheets that were uploaded, and wait in memory for the organiser to confirm them.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use gotcha_core::{Game, Player};
use spellen_web::{Fields, File, lock, unique};

use crate::sheet::{SheetError, SignUpOptions, SignUps};

/// For all the games of a server together. The newest is kept whatever its size.
const MAX_KEPT: usize = 100;
const MAX_BYTES: usize = 100 << 20;
/// The bytes that a player or an answer takes beside its text, roughly.
const OVERHEAD: usize = 200;

/// What came of reading a file.
pub(super) struct Upload(pub(super) Result<SignUps, SheetError>);

/// The newest first, each with its id and its size.
#[derive(Default)]
pub(super) struct Uploads(Mutex<VecDeque<(String, usize, Arc<Upload>)>>);

impl Upload {
    /// The form's `column` has headers with a `+` between them. Without any, the sheet's own decide.
    pub(super) fn read(file: &File, form: &Fields, game: &Game) -> Self {
        let headers =
            form.get("column").split('+').map(str::trim).filter(|header| !header.is_empty());
        let name: Vec<String> = headers.map(String::from).collect();
        let team = form.has("team-column").then(|| form.get("team-column"));
        let options =
            SignUpOptions { name: &name, team, show_if_there: game.shown(), ..Default::default() };
        Self(SignUps::from_bytes(&file.name, &file.bytes, &options, game.missions()))
    }

    /// Roughly the memory that it takes.
    fn size(&self) -> usize {
        let size = |(_, player): &(u32, Player)| {
            let answers =
                player.about.iter().map(|(column, text)| OVERHEAD + column.len() + text.len());
            OVERHEAD
                + player.name.len()
                + player.team.as_ref().map_or(0, String::len)
                + answers.sum::<usize>()
        };
        self.0.iter().flat_map(|sheet| &sheet.players).map(size).sum()
    }
}

impl Uploads {
    /// Gives its id.
    pub(super) fn keep(&self, upload: Upload) -> String {
        let (id, size) = (unique(), upload.size());
        let mut kept = lock(&self.0);
        let mut total = size;
        kept.truncate(MAX_KEPT - 1);
        kept.retain(|(_, size, _)| {
            total += size;
            total <= MAX_BYTES
        });
        kept.push_front((id.clone(), size, Arc::new(upload)));
        id
    }

    pub(super) fn get(&self, id: &str) -> Option<Arc<Upload>> {
        lock(&self.0).iter().find(|(known, ..)| known == id).map(|(.., upload)| upload.clone())
    }
}
