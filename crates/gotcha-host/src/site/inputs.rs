//! The fields of a form. After a refusal each keeps what was typed, and one says what is wrong.

use std::cell::Cell;
use std::time::SystemTime;

use gotcha_core::Language;
use maud::{Markup, Render, html};
use spellen_web::Fields;

use super::layout::bad_news;
use super::refusal::Complaint;
use crate::text::{Part, Phrase, Words};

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
    hint: Option<Phrase>,
    control: Control,
    value: String,
    is_required: bool,
    is_edit: bool,
}

enum Control {
    /// With its `type`, and the `autocomplete` by which a browser can fill it in.
    Line {
        kind: &'static str,
        autocomplete: &'static str,
    },
    Lines {
        rows: usize,
    },
    /// Each value, with its label.
    Choice(Vec<(String, Part)>),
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

    /// A form as it was typed, in which nothing is wrong.
    pub(super) fn only_typed(typed: Fields) -> Self {
        Self { typed, field: None, complaint: html! {}, has_found_its_field: Cell::new(true) }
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
            hint: None,
            control: Control::Line { kind: "text", autocomplete: "off" },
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
        Self { control: Control::Line { kind, autocomplete: "off" }, ..self }
    }

    /// Makes it the visitor's own `name` or `email`, which their browser may know.
    pub(super) fn own(self, autocomplete: &'static str) -> Self {
        let kind = if autocomplete == "email" { "email" } else { "text" };
        Self { control: Control::Line { kind, autocomplete }, ..self }
    }

    pub(super) fn lines(self, rows: usize) -> Self {
        Self { control: Control::Lines { rows }, ..self }
    }

    /// Each value, with its label.
    pub(super) fn one_of(
        self,
        options: impl IntoIterator<Item = (impl Into<String>, impl Into<Part>)>,
    ) -> Self {
        let options = options.into_iter().map(|(value, label)| (value.into(), label.into()));
        Self { control: Control::Choice(options.collect()), ..self }
    }

    pub(super) fn one_of_the_languages(self) -> Self {
        self.one_of(Language::ALL.iter().map(|&it| (it.tag(), Words::new(it).own_language())))
    }

    pub(super) fn hint(self, hint: Phrase) -> Self {
        Self { hint: Some(hint), ..self }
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

        let (name, was) = (&self.name, was(&self.name));
        let value = self.typed(name);
        let (focus, invalid) = (at_fault.is_some(), at_fault.map(|_| "true"));
        html! {
            label {
                (self.label)
                @if let Some(hint) = &self.hint { small { (hint) } }
                @match &self.control {
                    Control::Line { kind, autocomplete } => {
                        input type=(kind) name=(name) value=(value) autocomplete=(autocomplete)
                            required[self.is_required] autofocus[focus] aria-invalid=[invalid];
                    }
                    Control::Lines { rows } => {
                        textarea name=(name) rows=(rows) autofocus[focus] aria-invalid=[invalid] { (value) }
                    }
                    Control::Choice(options) => {
                        select name=(name) autofocus[focus] aria-invalid=[invalid] {
                            @for (known, label) in options {
                                option value=(known) selected[known == value] { (label.to_string()) }
                            }
                        }
                    }
                }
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

/// A time as a field of the kind `datetime-local` holds it.
pub(super) fn time_value(time: Option<SystemTime>, words: &Words) -> String {
    time.map(|time| words.zone.minute(time).replace(' ', "T")).unwrap_or_default()
}

pub(super) fn hidden(name: &str, value: &str) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}
