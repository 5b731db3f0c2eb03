//! One file's board, the boards before it, and the one way to change it.

use std::collections::VecDeque;
use std::path::Path;

use ganzenspel_core::Board;
use spellen_web::form::FormError;
use spellen_web::{Fields, digest};

use super::edit::in_words;
use super::merge::{Merged, merge};
use super::store::{Found, Store};
use crate::words::Language;

/// So many changes can be undone.
const MAX_UNDO: usize = 200;
/// A form can be saved after so many other changes.
const MAX_SHOWN: usize = 1000;

pub(super) struct Document {
    store: Store,
    /// The last is the board as it is now. It is empty until one is chosen.
    past: VecDeque<Step>,
    /// What has been undone, the latest last.
    undone: Vec<Step>,
    /// Each board that a page may have shown, with its version.
    shown: VecDeque<(String, Board)>,
    /// Stands for the file and the board as it is now.
    pub(super) version: String,
    /// Stands for the form that made it, if one did.
    made_by: Option<String>,
    /// Why the file cannot be read, if it cannot.
    pub(super) trouble: Option<String>,
    pub(super) was_changed_elsewhere: bool,
}

#[derive(Clone)]
struct Step {
    board: Board,
    /// Whether it was written outside the studio, and no copy has been kept yet.
    is_from_outside: bool,
}

/// Why a form was not carried out.
pub(super) enum Failure {
    Refused(FormError),
    /// It changes what was changed elsewhere too.
    Conflict,
}

/// What there is to tell, if a form was carried out.
pub(super) type Outcome = Result<Vec<String>, Failure>;

impl From<FormError> for Failure {
    fn from(error: FormError) -> Self {
        Self::Refused(error)
    }
}

impl Document {
    /// Fails with the reason why the file is no board.
    pub(super) fn open(path: &Path) -> Result<Self, String> {
        let store = Store::new(path);
        let mut document = Self {
            version: digest(&store.path),
            store,
            past: VecDeque::new(),
            undone: Vec::new(),
            shown: VecDeque::new(),
            made_by: None,
            trouble: None,
            was_changed_elsewhere: false,
        };
        document.follow_the_file();
        document.was_changed_elsewhere = false;
        document.trouble.take().map_or(Ok(document), Err)
    }

    pub(super) fn path(&self) -> &Path {
        &self.store.path
    }

    pub(super) fn board(&self) -> Option<&Board> {
        self.past.back().map(|step| &step.board)
    }

    pub(super) fn previous(&self) -> Option<&Board> {
        self.past.iter().rev().nth(1).map(|step| &step.board)
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The board that this form showed.
    pub(super) fn shown_by(&self, form: &Fields) -> Option<&Board> {
        self.shown
            .iter()
            .find(|(version, _)| version == form.get("version"))
            .map(|(_, board)| board)
    }

    /// Carries over what a form changes in the board that it showed. Where that was changed elsewhere
    /// too, the form's field `seen` must name the board as it is now.
    pub(super) fn change(
        &mut self,
        form: &Fields,
        say: Language,
        change: impl FnOnce(&Board) -> Result<Board, FormError>,
    ) -> Outcome {
        self.check_the_file(say)?;
        let boards = self.shown_by(form).zip(self.board());
        let (base, now) = boards.ok_or_else(|| FormError::general(say.page_is_old()))?;

        let Merged { board, has_conflict } = merge(base, &change(base)?, now);
        if has_conflict && form.get("seen") != self.version {
            return Err(Failure::Conflict);
        }
        let board = board
            .map_err(|error| FormError::general(say.does_not_go_together(in_words(&error, say))))?;
        self.put(board, say)
    }

    /// Makes this the board, whatever it was.
    pub(super) fn put(&mut self, board: Board, say: Language) -> Outcome {
        self.check_the_file(say)?;
        if Some(&board) == self.board() {
            return Ok(Vec::new());
        }
        let said = self.save(&board, say)?;
        self.undone.clear();
        self.take_up(Step { board, is_from_outside: false });
        Ok(said)
    }

    /// Does what makes sense only for the very board that the form showed. The second half of a double
    /// tap does nothing.
    pub(super) fn once(
        &mut self,
        form: &Fields,
        say: Language,
        action: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        self.check_the_file(say)?;
        if form.get("version") == self.version {
            let said = action(self)?;
            self.made_by = Some(digest(form));
            Ok(said)
        } else if self.made_by == Some(digest(form)) {
            Ok(Vec::new())
        } else {
            Err(FormError::general(say.page_is_old()).into())
        }
    }

    /// Redo lasts only until the next change, so a board that came from outside gets a file of its own.
    pub(super) fn undo(&mut self, say: Language) -> Outcome {
        let mut latest = self.past.iter().rev().cloned();
        let steps = latest.next().zip(latest.next());
        let (now, before) = steps.ok_or_else(|| FormError::general(say.nothing_to_undo()))?;

        let mut said = vec![say.undone()];
        if now.is_from_outside {
            let copy =
                self.store.keep_copy(&now.board).map_err(|error| self.cannot_write(&error, say))?;
            said.push(say.copy_of_outside_edit(copy.display()));
        }
        said.extend(self.save(&before.board, say)?);
        self.past.truncate(self.past.len() - 2);
        self.undone.push(Step { is_from_outside: false, ..now });
        self.take_up(before);
        Ok(said)
    }

    pub(super) fn redo(&mut self, say: Language) -> Outcome {
        let step =
            self.undone.last().cloned().ok_or_else(|| FormError::general(say.nothing_to_undo()))?;
        let said = self.save(&step.board, say)?;
        self.undone.pop();
        self.take_up(step);
        Ok([say.redone()].into_iter().chain(said).collect())
    }

    pub(super) fn follow_the_file(&mut self) {
        self.trouble = None;
        match self.store.look() {
            Found::Broken(reason) => self.trouble = Some(reason),
            Found::Other(board) if Some(&board) != self.board() => {
                self.undone.clear();
                self.take_up(Step { board, is_from_outside: true });
                self.was_changed_elsewhere = true;
            }
            Found::Other(_) | Found::AsItWas => {}
        }
    }

    fn check_the_file(&mut self, say: Language) -> Result<(), FormError> {
        self.follow_the_file();
        self.trouble
            .as_ref()
            .map_or(Ok(()), |_| Err(FormError::general(say.would_replace_broken_file())))
    }

    fn save(&mut self, board: &Board, say: Language) -> Result<Vec<String>, FormError> {
        let copy = self.store.save(board).map_err(|error| self.cannot_write(&error, say))?;
        self.was_changed_elsewhere = false;
        Ok(copy.iter().map(|copy| say.copy_with_comments(copy.display())).collect())
    }

    fn cannot_write(&self, error: &std::io::Error, say: Language) -> FormError {
        FormError::general(say.cannot_write(self.path().display(), error))
    }

    fn take_up(&mut self, step: Step) {
        self.version = digest((self.path(), step.board.to_toml()));
        self.made_by = None;
        self.shown.truncate(MAX_SHOWN);
        self.shown.push_front((self.version.clone(), step.board.clone()));
        self.past.push_back(step);
        if self.past.len() > MAX_UNDO {
            self.past.pop_front();
        }
    }
}
