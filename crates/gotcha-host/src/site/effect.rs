//! What an action does, in words.

use std::hash::Hash;

use spellen_web::{Fields, digest};

use crate::text::Phrase;

pub(super) struct Effect {
    /// Names the action, as does the button.
    pub(super) question: Phrase,
    pub(super) button: Phrase,
    /// What will follow. If any of this changes, the organiser is asked again.
    pub(super) will: Vec<Phrase>,
    /// Whom it is about, if those are too many for a sentence.
    pub(super) players: Vec<String>,
    /// Further lists of names, each under its heading.
    pub(super) groups: Vec<(Phrase, Vec<String>)>,
    /// What is good to know, but changes with every kill elsewhere. It does not hold the action up.
    pub(super) asides: Vec<Phrase>,
    /// What is said once it is done.
    pub(super) receipt: Phrase,
    /// The query of the page for the next step, if that is not the one with the form.
    pub(super) next: Option<Fields>,
    /// Whether a form that usually needs no question does so this time.
    pub(super) must_be_asked: bool,
    /// The query that downloads a backup, if the question should offer one.
    pub(super) backup: Option<Fields>,
    pub(super) on_files: Option<OnFiles>,
    basis: String,
}

/// What an action does to all the files of a game, its copies included.
pub(super) enum OnFiles {
    /// The player with this name.
    Erase(String),
    Delete,
}

impl Effect {
    pub(super) fn new(question: Phrase, button: Phrase, receipt: Phrase) -> Self {
        Self {
            question,
            button,
            will: Vec::new(),
            players: Vec::new(),
            groups: Vec::new(),
            asides: Vec::new(),
            backup: None,
            on_files: None,
            receipt,
            next: None,
            must_be_asked: false,
            basis: String::new(),
        }
    }

    pub(super) fn will(mut self, sentence: Phrase) -> Self {
        self.will.push(sentence);
        self
    }

    pub(super) fn then_show(self, view: Fields) -> Self {
        Self { next: Some(view), ..self }
    }

    /// Ties it to something that the words do not show, such as the link that it replaces. An action
    /// that would read the same a second time needs this, or two tabs would do it twice.
    pub(super) fn based_on(self, basis: impl Hash) -> Self {
        Self { basis: digest(basis), ..self }
    }

    /// Stands for all that the organiser agrees to.
    pub(super) fn seal(&self) -> String {
        digest((&self.question, &self.will, &self.players, &self.groups, &self.basis))
    }
}
