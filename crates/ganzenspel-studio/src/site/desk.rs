//! The files that are open, and what the pages must know of them.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use ganzenspel_core::Board;
use spellen_web::form::{FormError, Refused};
use spellen_web::{Fields, digest, unique};

use super::document::{Document, Outcome};
use super::store::{boards_beside, free_path};
use crate::words::Language;

/// So many answers to forms are kept, for the pages that show them.
const MAX_NOTES: usize = 32;

pub(super) struct Desk {
    /// The pages show this one.
    in_hand: Document,
    /// Those that were in hand before. Another tab may still have a form of one.
    others: Vec<Document>,
    /// Stands for the form that began the last new board.
    begun_by: Option<String>,
    notes: VecDeque<(String, Note)>,
    /// The one that was chosen, which goes before the browser's.
    pub(super) language: Option<Language>,
}

/// What came of a form, for the page after it.
#[derive(Clone)]
pub(super) enum Note {
    Done(String),
    Refused(Refused),
    Conflict(Refused),
}

/// The desk at one moment, so that a slow page need not hold it.
pub(super) struct Scene {
    pub(super) board: Option<Board>,
    pub(super) previous: Option<Board>,
    pub(super) can_redo: bool,
    pub(super) version: String,
    pub(super) path: PathBuf,
    pub(super) trouble: Option<String>,
    pub(super) was_changed_elsewhere: bool,
    pub(super) note: Option<Note>,
    /// The board that the note's form showed, if that has come back.
    pub(super) base: Option<Board>,
    pub(super) say: Language,
}

impl Desk {
    /// Fails with the reason why the file is no board.
    pub(super) fn open(path: &Path) -> Result<Self, String> {
        let in_hand = Document::open(path)?;
        Ok(Self {
            in_hand,
            others: Vec::new(),
            begun_by: None,
            notes: VecDeque::new(),
            language: None,
        })
    }

    /// With the note that has this number, if it is still kept.
    pub(super) fn scene(&mut self, note: &str, say: Language) -> Scene {
        let note = self.notes.iter().find(|(number, _)| number == note).map(|it| it.1.clone());
        let typed = note.as_ref().and_then(Note::refused).map(|refused| &refused.typed);
        let document = self.document_of(typed.unwrap_or(&Fields::default()));
        document.follow_the_file();
        Scene {
            board: document.board().cloned(),
            previous: document.previous().cloned(),
            can_redo: document.can_redo(),
            version: document.version.clone(),
            path: document.path().to_owned(),
            trouble: document.trouble.clone(),
            was_changed_elsewhere: document.was_changed_elsewhere,
            base: typed.and_then(|typed| document.shown_by(typed)).cloned(),
            note,
            say,
        }
    }

    /// Keeps a note, and gives its number.
    pub(super) fn note(&mut self, note: Note) -> String {
        let number = unique();
        self.notes.truncate(MAX_NOTES);
        self.notes.push_front((number.clone(), note));
        number
    }

    /// Takes in hand the document that this form showed. If it showed none, the one in hand stays.
    pub(super) fn document_of(&mut self, form: &Fields) -> &mut Document {
        if let Some(other) = self.others.iter_mut().find(|it| it.shown_by(form).is_some()) {
            std::mem::swap(other, &mut self.in_hand);
        }
        &mut self.in_hand
    }

    /// Saves a board in the file in hand if that has none yet, and else in a new file with this stem.
    pub(super) fn begin(
        &mut self,
        form: &Fields,
        stem: &str,
        board: Board,
        say: Language,
    ) -> Outcome {
        if self.begun_by == Some(digest(form)) {
            return Ok(Vec::new());
        }
        self.in_hand.follow_the_file();
        if self.in_hand.board().is_none() {
            self.in_hand.put(board, say)?;
        } else {
            let path = free_path(&self.in_hand.path().with_file_name(stem), "toml");
            let mut document =
                Document::open(&path).map_err(|_| FormError::general(say.cannot_open()))?;
            document.put(board, say)?;
            self.take_in_hand(document);
        }
        self.begun_by = Some(digest(form));
        Ok(Vec::new())
    }

    /// Takes in hand the board of the same folder that has this file name.
    pub(super) fn switch_to(&mut self, name: &str, say: Language) -> Outcome {
        let gone = || FormError::general(say.cannot_open());
        let mut boards = boards_beside(self.in_hand.path()).into_iter().map(|(path, _)| path);
        let path = boards.find(|path| path.file_name() == Some(name.as_ref())).ok_or_else(gone)?;
        if path != self.in_hand.path() {
            let document = match self.others.iter().position(|it| it.path() == path) {
                Some(known) => self.others.remove(known),
                None => Document::open(&path).map_err(|_| gone())?,
            };
            self.take_in_hand(document);
        }
        Ok(Vec::new())
    }

    fn take_in_hand(&mut self, document: Document) {
        self.others.retain(|other| other.path() != document.path());
        self.others.push(std::mem::replace(&mut self.in_hand, document));
    }
}

impl Note {
    pub(super) fn refused(&self) -> Option<&Refused> {
        match self {
            Self::Done(_) => None,
            Self::Refused(refused) | Self::Conflict(refused) => Some(refused),
        }
    }
}

impl Scene {
    /// The form that has come back, if it was the one for this action.
    pub(super) fn refusal_of(&self, action: &str) -> Option<&Refused> {
        self.note.as_ref()?.refused().filter(|refused| refused.typed.get("do") == action)
    }

    pub(super) fn is_conflict(&self) -> bool {
        matches!(self.note, Some(Note::Conflict(_)))
    }
}
