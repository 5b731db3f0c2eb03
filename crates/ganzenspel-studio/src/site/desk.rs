//! The board in hand, the boards before it, and the one way to change it.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use ganzenspel_core::Board;
use spellen_web::form::{FormError, Refused};
use spellen_web::{Fields, digest, unique};

use super::store::{Found, Store};

/// So many changes can be undone.
const MAX_UNDO: usize = 200;
/// So many answers to forms are kept, for the pages that show them.
const MAX_NOTES: usize = 32;

pub(super) struct Desk {
    store: Store,
    /// The last is the board in hand. It is empty until one is chosen.
    boards: VecDeque<Board>,
    /// Stands for the board in hand.
    version: String,
    /// Stands for the form that made it, if one did.
    made_by: Option<String>,
    /// Why the file cannot be read, if it cannot.
    trouble: Option<String>,
    was_changed_elsewhere: bool,
    notes: VecDeque<(String, Note)>,
    pub(super) table: Table,
}

/// Who the figures are for. It is no part of the board.
#[derive(Clone, Copy)]
pub(super) struct Table {
    pub(super) players: usize,
    /// The time that a turn takes.
    pub(super) seconds: f64,
}

/// What came of a form, for the page after it.
#[derive(Clone)]
pub(super) enum Note {
    Done(String),
    Refused(Refused),
}

/// The desk at one moment, so that a slow page need not hold it.
pub(super) struct Scene {
    pub(super) board: Option<Board>,
    pub(super) previous: Option<Board>,
    pub(super) version: String,
    pub(super) table: Table,
    pub(super) path: PathBuf,
    pub(super) trouble: Option<String>,
    pub(super) was_changed_elsewhere: bool,
    pub(super) note: Option<Note>,
}

impl Desk {
    /// Fails with the reason why the file is no board.
    pub(super) fn open(path: &Path) -> Result<Self, String> {
        let mut desk = Self {
            store: Store::new(path),
            boards: VecDeque::new(),
            version: String::new(),
            made_by: None,
            trouble: None,
            was_changed_elsewhere: false,
            notes: VecDeque::new(),
            table: Table { players: 4, seconds: 10.0 },
        };
        desk.follow_the_file();
        desk.was_changed_elsewhere = false;
        desk.trouble.take().map_or(Ok(desk), Err)
    }

    /// With the note that has this number, if it is still kept.
    pub(super) fn scene(&mut self, note: &str) -> Scene {
        self.follow_the_file();
        Scene {
            board: self.boards.back().cloned(),
            previous: self.previous().cloned(),
            version: self.version.clone(),
            table: self.table,
            path: self.store.path.clone(),
            trouble: self.trouble.clone(),
            was_changed_elsewhere: self.was_changed_elsewhere,
            note: self.notes.iter().find(|(number, _)| number == note).map(|it| it.1.clone()),
        }
    }

    /// Keeps a note, and gives its number.
    pub(super) fn note(&mut self, note: Note) -> String {
        let number = unique();
        self.notes.truncate(MAX_NOTES);
        self.notes.push_front((number.clone(), note));
        number
    }

    /// Saves the board that a form makes of the one that it showed. Gives what there is to tell.
    pub(super) fn change(
        &mut self,
        form: &Fields,
        make: impl FnOnce(Option<&Board>) -> Result<Board, FormError>,
    ) -> Result<Option<String>, FormError> {
        if !self.is_still_to_do(form)? {
            return Ok(None);
        }
        let board = make(self.boards.back())?;
        if Some(&board) == self.boards.back() {
            return Ok(None);
        }
        let said = self.save(&board)?;
        self.take_up(board);
        self.made_by = Some(digest(form));
        Ok(said)
    }

    pub(super) fn undo(&mut self, form: &Fields) -> Result<Option<String>, FormError> {
        if !self.is_still_to_do(form)? {
            return Ok(None);
        }
        let board = self
            .previous()
            .cloned()
            .ok_or_else(|| FormError::general("There is nothing to undo."))?;
        let said = self.save(&board)?;
        self.boards.truncate(self.boards.len() - 2);
        self.take_up(board);
        self.made_by = Some(digest(form));
        Ok(said.or_else(|| Some("The last change is undone.".into())))
    }

    /// False for the second half of a double tap. Fails if the form showed another board.
    fn is_still_to_do(&mut self, form: &Fields) -> Result<bool, FormError> {
        self.follow_the_file();
        if self.trouble.is_some() {
            return Err(FormError::general(
                "This was not saved, since it would replace a file that cannot be read.",
            ));
        }
        if form.get("version") == self.version {
            return Ok(true);
        }
        if self.made_by == Some(digest(form)) {
            return Ok(false);
        }
        Err(FormError::general(
            "This was not saved, since the board has changed after that page was shown, perhaps in another \
             tab. Here is the board as it is now. Try again if you still want this.",
        ))
    }

    fn save(&mut self, board: &Board) -> Result<Option<String>, FormError> {
        let copy = self.store.save(board).map_err(|error| {
            let path = self.store.path.display();
            FormError::general(format!(
                "This change was not saved, and the board is as it was. {path} cannot be written: {error}. \
                 Make room or allow writing there, and try again."
            ))
        })?;
        self.was_changed_elsewhere = false;
        Ok(copy.map(|copy| {
            format!("Saved. Your file with its comments is kept as {}.", copy.display())
        }))
    }

    fn follow_the_file(&mut self) {
        self.trouble = None;
        match self.store.look() {
            Found::Broken(reason) => self.trouble = Some(reason),
            Found::Other(board) if Some(&board) != self.boards.back() => {
                self.take_up(board);
                (self.made_by, self.was_changed_elsewhere) = (None, true);
            }
            Found::Other(_) | Found::AsItWas => {}
        }
    }

    fn take_up(&mut self, board: Board) {
        self.version = digest(board.to_toml());
        self.boards.push_back(board);
        if self.boards.len() > MAX_UNDO {
            self.boards.pop_front();
        }
    }

    fn previous(&self) -> Option<&Board> {
        self.boards.iter().rev().nth(1)
    }
}

impl Scene {
    /// The form that was refused, if it was the one for this action.
    pub(super) fn refusal_of(&self, action: &str) -> Option<&Refused> {
        match &self.note {
            Some(Note::Refused(refusal)) if refusal.typed.get("do") == action => Some(refusal),
            _ => None,
        }
    }
}
