//! The fields of a form. After a refusal each keeps what was typed, and one says what is wrong.

use std::cell::Cell;

use maud::{Markup, Render, html};

use super::layout::bad_news;
use super::refusal::Complaint;
use crate::text::{Part, Words};
use crate::web::Fields;

/// A form that has come back.
pub(super) struct Refused {
    pub(super) typed: Fields,
    field: Option<String>,
    complaint: Markup,
    has_found_its_field: Cell<bool>,
}

/// Makes the fields of one form.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'a>(pub(super) Option<&'a Refused>);

pub(super) struct Input<'a> {
    refused: Option<&'a Refused>,
    name: String,
    label: Part,
    kind: &'static str,
    value: String,
    is_required: bool,
    is_edit: bool,
}

impl Refused {
    /// A suggestion is a link to the same form, as a query, with that in the field.
    pub(super) fn new(typed: Fields, complaint: Complaint, words: &Words) -> Self {
        let Complaint { field, why, suggestions } = complaint;
        let complaint = html! {
            (why)
            @if let (Some(field), [_, ..]) = (&field, &suggestions[..]) {
                " " (words.did_you_mean())
                @for name in &suggestions {
                    a.button href=(typed.clone().with(field, name).link()) { bdi { (name) } }
                }
            }
        };
        Self { typed, field, complaint, has_found_its_field: Cell::new(false) }
    }

    /// For the top of the page, once its fields are made: what none of those has said.
    pub(super) fn rest(&self) -> Option<&Markup> {
        (!self.has_found_its_field.get()).then_some(&self.complaint)
    }
}

impl<'a> Inputs<'a> {
    pub(super) fn text(self, name: impl Into<String>, label: impl Into<Part>) -> Input<'a> {
        Input {
            refused: self.0,
            name: name.into(),
            label: label.into(),
            kind: "text",
            value: String::new(),
            is_required: false,
            is_edit: false,
        }
    }

    pub(super) fn checkbox(self, name: &str, label: impl Render) -> Markup {
        let is_ticked = self.0.is_some_and(|refused| refused.typed.has(name));
        html! { label.check { input type="checkbox" name=(name) checked[is_ticked]; (label) } }
    }
}

impl Input<'_> {
    /// Its `type`, such as `email` or `date`.
    pub(super) fn kind(self, kind: &'static str) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub(super) fn value(self, value: &str) -> Self {
        Self { value: value.to_owned(), ..self }
    }

    /// Lets it change this stored value. The form also sends the value that it showed, so that only
    /// what was changed in it is stored.
    pub(super) fn editing(self, stored: &str) -> Self {
        Self { is_edit: true, ..self.value(stored) }
    }

    fn typed(&self, name: &str) -> &str {
        self.refused.and_then(|refused| refused.typed.find(name)).unwrap_or(&self.value)
    }
}

impl Render for Input<'_> {
    fn render(&self) -> Markup {
        let at_fault = self.refused.filter(|refused| refused.field.as_ref() == Some(&self.name));
        if let Some(refused) = at_fault {
            refused.has_found_its_field.set(true);
        }

        let was = was(&self.name);
        html! {
            label {
                (self.label)
                input type=(self.kind) name=(self.name) value=(self.typed(&self.name))
                    required[self.is_required] autofocus[at_fault.is_some()]
                    aria-invalid=[at_fault.map(|_| "true")];
            }
            @if let Some(refused) = at_fault { (bad_news(&refused.complaint)) }
            @if self.is_edit { (hidden(&was, self.typed(&was))) }
        }
    }
}

/// The field that holds what this one showed at first; see [`Input::editing`].
pub(super) fn was(field: &str) -> String {
    format!("was-{field}")
}

/// The field for a [shown](gotcha_core::Game::shown) column, by its place among those.
pub(super) fn asked(place: usize) -> String {
    format!("ask{}", place + 1)
}

pub(super) fn hidden(name: &str, value: &str) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}
