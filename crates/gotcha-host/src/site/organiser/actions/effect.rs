//! What an action does, in words.

use std::hash::Hash;

use spellen_web::{Fields, digest};

use crate::text::Phrase;

pub(crate) struct Effect {
    /// Names the action, as does the button.
    pub(crate) question: Phrase,
    pub(crate) button: Phrase,
    /// What will follow. If any of this changes, the organiser is asked again.
    pub(crate) will: Vec<Phrase>,
    /// Whom it is about, if those are too many for a sentence.
    pub(crate) players: Vec<String>,
    /// What is good to know, but changes with every kill elsewhere. It does not hold the action up.
    pub(crate) asides: Vec<Phrase>,
    /// What is said once it is done.
    pub(crate) receipt: Phrase,
    /// The query of the page for the next step, if that is not the one with the form.
    pub(crate) next: Option<Fields>,
    /// Whether a form that usually needs no question does so this time.
    pub(super) must_be_asked: bool,
    basis: String,
}

impl Effect {
    pub(super) fn new(question: Phrase, button: Phrase, receipt: Phrase) -> Self {
        Self {
            question,
            button,
            will: Vec::new(),
            players: Vec::new(),
            asides: Vec::new(),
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
    pub(crate) fn seal(&self) -> String {
        digest((&self.question, &self.will, &self.players, &self.basis))
    }
}
